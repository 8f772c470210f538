import type { Modifier, RollMode, ModifierKind } from './expression';
import { DICE_LIMITS, DiceFault, grouped } from './fault';
import { compare, floor, ROUNDINGS, type Comparison, type Fraction } from './fraction';

/** A kind of die. It shows every whole number from `least` to `most`. */
export interface Die {
  readonly sides: number;
  readonly least: number;
  readonly most: number;
}

export const FATE_DIE: Die = { sides: 3, least: -1, most: 1 };

export const plainDie = (sides: number): Die => ({ sides, least: 1, most: sides });

/** A modifier whose number is known and has been checked against its die. */
export type CheckedModifier = ModifierKind & { readonly at: number; readonly amount: Fraction };

function whole(value: Fraction, subject: string, at: number): number {
  if (typeof value === 'number') return value;
  throw new DiceFault(`${subject} must be a whole number, and this is ${value}.`, at);
}

export function checkCount(value: Fraction, at: number): number {
  const count = whole(value, 'The number of dice', at);
  if (count < 0) throw new DiceFault(`The number of dice cannot be negative: it is ${count}.`, at);
  if (count > DICE_LIMITS.dice) {
    throw new DiceFault(`Too many dice: the limit is ${grouped(DICE_LIMITS.dice)} in a term.`, at);
  }
  return count;
}

export function checkDie(value: Fraction, at: number): Die {
  const sides = whole(value, 'The number of sides', at);
  if (sides < 1) throw new DiceFault(`A die needs at least 1 side, and this has ${sides}.`, at);
  if (sides > DICE_LIMITS.sides) {
    throw new DiceFault(`Too many sides: the limit is ${grouped(DICE_LIMITS.sides)}.`, at);
  }
  return plainDie(sides);
}

export function facesThatMeet(die: Die, when: Comparison, target: Fraction): number {
  const clamp = (count: number) => Math.min(die.sides, Math.max(0, count));
  const below = clamp(ROUNDINGS.ceil(target) - die.least);
  const above = clamp(die.most - floor(target));
  const counts = { '<': below, '=': die.sides - below - above, '>': above };
  return Object.entries(counts).reduce((sum, [sign, n]) => sum + (when.includes(sign) ? n : 0), 0);
}

/** The members of a group are no die, and take only keeping, dropping and counting. */
export function checkModifier(
  modifier: Modifier,
  given: Fraction | undefined,
  die?: Die,
): CheckedModifier {
  const { at, kind } = modifier;
  const topFace = kind === 'explode' || kind === 'compound' || kind === 'count';
  const amount = given ?? (topFace ? die?.most : kind === 'reroll' ? die?.least : 1) ?? 1;

  if (kind === 'keep' || kind === 'drop') {
    if (whole(amount, `The number to ${kind}`, at) < 0) {
      throw new DiceFault(`The number to ${kind} cannot be negative.`, at);
    }
  } else if (kind === 'min' || kind === 'max') {
    whole(amount, `A die's ${kind}imum`, at);
  } else if (kind === 'mode') {
    if (die?.sides === 1 && rerollsTies(modifier.mode)) {
      throw new DiceFault('Two d1 always tie, so they would be rerolled for ever.', at);
    }
  } else if (kind === 'compound' || ('once' in modifier && !modifier.once)) {
    if (die && facesThatMeet(die, modifier.when, amount) === die.sides) {
      const verb = kind === 'reroll' ? 'be rerolled' : 'explode';
      throw new DiceFault(`Every face of this die would ${verb}, so it would never stop.`, at);
    }
  }
  return { ...modifier, amount };
}

export const meets = (checked: CheckedModifier, value: Fraction): boolean =>
  'when' in checked && compare(value, checked.when, checked.amount);

export const rerollsTies = (mode: RollMode): boolean =>
  mode === 'emphasis' || mode === 'neutralise';

/** Above 0 where a mode keeps `first`, below 0 where it keeps `second`, and 0 on a tie. */
export function preference(mode: RollMode, die: Die, first: number, second: number): number {
  const centre = die === FATE_DIE ? 0 : Math.floor(die.sides / 2);
  const farther = Math.abs(first - centre) - Math.abs(second - centre);
  switch (mode) {
    case 'advantage':
      return first - second;
    case 'disadvantage':
      return second - first;
    case 'emphasis':
      return farther;
    case 'neutralise':
      return -farther;
  }
}

/** Restates a keep or a drop among `size` things as how many stay, from which end. */
export function survivors(checked: CheckedModifier & { kind: 'keep' | 'drop' }, size: number) {
  const amount = Math.min(size, floor(checked.amount));
  const keeps = checked.kind === 'keep';
  return { count: keeps ? amount : size - amount, highest: keeps === (checked.end === 'highest') };
}
