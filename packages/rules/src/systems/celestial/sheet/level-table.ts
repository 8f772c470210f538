import type { Category, Kind } from './boons/boon';

/** Something that the builder must ask. A boon of one `only` kind is a bonus boon. */
export type Due =
  | { readonly kind: 'boon'; readonly category: Category; readonly only?: Kind }
  | { readonly kind: 'raise' | 'skill' | 'enemy' | 'hit-points' };

const boon = (category: Category): Due => ({ kind: 'boon', category });
const raise: Due = { kind: 'raise' };

/** What each level brings to choose, from the first. Skills and hit points follow every one. */
export const BENEFITS: readonly (readonly Due[])[] = [
  [boon('starting'), boon('starting')],
  [raise],
  [boon('class')],
  [raise],
  [boon('utility')],
  [raise],
  [boon('class')],
  [raise],
  [boon('utility')],
  [raise, boon('capstone')],
];

export const LAST_LEVEL = BENEFITS.length;

export const hitDiceAt = (level: number): number => 1 + Math.floor(level / 2);

/** A roll that is no better still gives one more, unless the dice could give no more. */
export const hitPointsAfter = (current: number, rolled: number, most: number): number =>
  rolled > current ? rolled : current < most ? current + 1 : current;
