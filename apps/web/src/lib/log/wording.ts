import type { Card } from '@darklantern/rules';
import { numeral } from '$lib/dice/wording';

/** A part that is only a number, such as the 1 of 2d6+1, has no name to show. */
export function partName(label: string): string {
  if (/^[\d.]+$/.test(label)) return '';
  return /^@\{?([\w.]+)\}?$/.exec(label)?.[1]?.toUpperCase() ?? label;
}

/** A few words by which a card can be named. */
export function gistOf(card: Card | undefined): string {
  const [line] = card?.lines ?? [];
  const opening =
    line?.kind === 'roll' ? `${line.label || line.expression}, ${numeral(line.total)}` : line?.text;
  return (card?.title || opening || 'an earlier result').slice(0, 200);
}
