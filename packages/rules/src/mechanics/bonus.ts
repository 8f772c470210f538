import * as v from 'valibot';
import type { Field } from '../contract';
import { text, whole } from '../data/schema';
import { signed } from './wording';

/** A number that names its source. */
export const BonusSchema = v.object({ label: text(200), value: whole(-1e6, 1e6) });
export type Bonus = Readonly<v.InferOutput<typeof BonusSchema>>;

export const BONUS_FIELD: Field = {
  id: 'bonus',
  label: 'Other bonus',
  kind: 'number',
  value: 0,
  min: -50,
  max: 50,
};

export const totalOf = (bonuses: readonly Bonus[]): number =>
  bonuses.reduce((sum, bonus) => sum + bonus.value, 0);

/** A list of one, or of none where the bonus does not apply or is worth nothing. */
export const bonus = (label: string, value: number, applies = true): Bonus[] =>
  applies && value !== 0 ? [{ label, value }] : [];

export const itemised = (bonuses: readonly Bonus[]): string[] =>
  bonuses.map(({ label, value }) => `${signed(value)} ${label}`);

/** With those from one source added together. */
export const merged = (bonuses: readonly Bonus[]): Bonus[] =>
  [...new Set(bonuses.map(({ label }) => label))].map((label) => ({
    label,
    value: totalOf(bonuses.filter((bonus) => bonus.label === label)),
  }));
