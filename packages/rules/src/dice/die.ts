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

/** `0d0` is how Roll20 lets a plain number into a group of dice. */
export const isNoDice = (count?: Fraction, sides?: Fraction): boolean => count === 0 && sides === 0;

export function checkDie(value: Fraction, at: number): Die {
  const sides = whole(value, 'The number of sides', at);
  if (sides < 1) throw new DiceFault(`A die needs at least 1 side, and this has ${sides}.`, at);
  if (sides > DICE_LIMITS.sides) {
    throw new DiceFault(`Too many sides: the limit is ${grouped(DICE_LIMITS.sides)}.`, at);
  }
  return plainDie(sides);
}

/** Empty, with `most` below `least`, where no face meets the target. */
export function rangeThatMeets(die: Die, when: Comparison, target: Fraction) {
  const [below, above] = [floor(target), ROUNDINGS.ceil(target)];
  const least = when.includes('<') ? die.least : when === '>' ? below + 1 : above;
  const most = when.includes('>') ? die.most : when === '<' ? above - 1 : below;
  return { least: Math.max(least, die.least), most: Math.min(most, die.most) };
}

export function facesThatMeet(die: Die, when: Comparison, target: Fraction): number {
  const { least, most } = rangeThatMeets(die, when, target);
  return Math.max(0, most - least + 1);
}

/** The members of a group are no die, and take only keeping, dropping and counting. */
export function checkModifier(
  modifier: Modifier,
  given: Fraction | undefined,
  die?: Die,
): CheckedModifier {
  const { at, kind } = modifier;
  const topFace = kind === 'explode' || kind === 'compound' || kind === 'count';
  const lowestFace = kind === 'reroll' || kind === 'failure';
  const amount = given ?? (topFace ? die?.most : lowestFace ? die?.least : 1) ?? 1;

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
  } else if (kind === 'compound' || (kind === 'explode' && !modifier.once)) {
    if (die && facesThatMeet(die, modifier.when, amount) === die.sides) {
      throw new DiceFault('Every face of this die would explode, so it would never stop.', at);
    }
  }
  return { ...modifier, amount };
}

export const meets = (checked: CheckedModifier, value: Fraction): boolean =>
  'when' in checked && compare(value, checked.when, checked.amount);

/** What one die or member adds to a count: 1 for a success, less 1 for a failure. */
export function successes(counts: readonly CheckedModifier[], value: Fraction): number {
  const met = (kind: 'count' | 'failure') =>
    Number(counts.some((count) => count.kind === kind && meets(count, value)));
  return met('count') - met('failure');
}

/** What an explosion's extra die counts as. */
export const extraValue = (explosion: CheckedModifier, value: Fraction): Fraction =>
  'penetrates' in explosion ? floor(value) - 1 : value;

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
