import type { Choice } from '../../../contract';
import { itemised, totalOf, type Bonus } from '../../../mechanics';
import { capitalised } from '../sheet/names';
import type { Entry, Offer } from '../sheet/sheet';

export const stat = (label: string, value: string, sources: readonly string[] = []): Entry => ({
  kind: 'stat',
  label,
  value,
  sources,
});

export const summed = (
  label: string,
  bonuses: readonly Bonus[],
  write: (total: number) => string = String,
): Entry => stat(label, write(totalOf(bonuses)), itemised(bonuses));

export const offered = (offer: Offer): Entry => ({ kind: 'offer', offer });

export const warnings = (text: string | undefined): Entry[] =>
  text ? [{ kind: 'warning', text }] : [];

export const choicesOf = (values: readonly string[]): Choice[] =>
  values.map((value) => ({ value, label: capitalised(value) }));
