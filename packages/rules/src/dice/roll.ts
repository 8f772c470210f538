import type { Result } from '../data/result';
import {
  FATE_DIE,
  checkCount,
  checkDie,
  checkModifier,
  isNoDice,
  type Die,
  type CheckedModifier,
} from './die';
import { createDice, type Dice } from './draw';
import type { DiceShape, Expression, Link, Modifier, Term } from './expression';
import { attempt, DICE_LIMITS, DiceFault, grouped } from './fault';
import {
  calculate,
  compare,
  EXTREMES,
  floor,
  negate,
  ROUNDINGS,
  toNumber,
  type Comparison,
  type Fraction,
} from './fraction';
import {
  countSuccesses,
  keepOrDrop,
  modify,
  type PoolMember,
  type LiveDie,
  type RolledDie,
} from './pool';
import { stepsOf } from './steps';

export interface RollPart {
  readonly label: string;
  readonly value: number;
}

export interface Roll {
  readonly total: number;
  /** Every die, in the order drawn, but for a term that asks for its dice sorted. */
  readonly dice: RolledDie[];
  /** The added terms. They come to the total before it is rounded down, or to `test.value`. */
  readonly parts: RollPart[];
  /** Where the whole roll is a comparison, and so its total is 1 or 0. */
  readonly test?: {
    readonly value: number;
    readonly comparison: Comparison;
    readonly target: number;
  };
}

/** The generator, and what this roll has drawn from it. */
interface RollContext {
  readonly dice: Dice;
  readonly rolled: LiveDie[];
}

export function rollDice({ root, text }: Expression, dice: Dice): Result<Roll> {
  return attempt(() => {
    const context: RollContext = { dice, rolled: [] };
    const parts: RollPart[] = [];
    let sum: Fraction = 0;
    for (const { operator, term } of addedTerms(root.kind === 'test' ? root.left : root)) {
      const value = calculate(0, operator, evaluate(term, context), term.at);
      const named = term.kind === 'negate' ? term.inner : term;
      parts.push({ label: named.label ?? text.slice(named.at, named.end), value: toNumber(value) });
      sum = calculate(sum, '+', value, term.at);
    }
    if (root.kind !== 'test') return { total: floor(sum), dice: context.rolled, parts };

    const target = evaluate(root.right, context);
    const test = { value: toNumber(sum), comparison: root.comparison, target: toNumber(target) };
    return {
      total: Number(compare(sum, root.comparison, target)),
      dice: context.rolled,
      parts,
      test,
    };
  });
}

function addedTerms(term: Term): readonly Link[] {
  if (term.kind === 'brackets' && !term.label) return addedTerms(term.inner);
  if (term.kind === 'sum') return [{ operator: '+', term: term.first }, ...term.rest];
  return [{ operator: '+', term }];
}

/** The value of a term that holds no dice. */
export const fixedValue = (term: Term): Fraction =>
  evaluate(term, { dice: createDice(''), rolled: [] });

function evaluate(term: Term, context: RollContext): Fraction {
  switch (term.kind) {
    case 'number':
      return term.value;
    case 'brackets':
      return evaluate(term.inner, context);
    case 'negate':
      return negate(evaluate(term.inner, context));
    case 'rounding':
      return ROUNDINGS[term.name](evaluate(term.inner, context));
    case 'extreme':
      return term.members.map((member) => evaluate(member, context)).reduce(EXTREMES[term.name]);
    case 'test':
      return Number(
        compare(evaluate(term.left, context), term.comparison, evaluate(term.right, context)),
      );
    case 'sum':
    case 'product':
      return term.rest.reduce(
        (value, link) =>
          calculate(value, link.operator, evaluate(link.term, context), link.term.at),
        evaluate(term.first, context),
      );
    case 'dice':
      return rollTerm(term, context);
    case 'group': {
      const pool = term.members.map((member): PoolMember => {
        const before = context.rolled.length;
        return { value: evaluate(member, context), dice: context.rolled.slice(before) };
      });
      return score(pool, term, context);
    }
  }
}

function rollTerm(term: Term & DiceShape, context: RollContext): Fraction {
  const count = checkCount(evaluate(term.count, context), term.count.at);
  let die = FATE_DIE;
  if (term.sides !== 'fate') {
    const sides = evaluate(term.sides, context);
    if (isNoDice(count, sides)) return 0;
    die = checkDie(sides, term.sides.at);
  }
  // Dice in a modifier's target may be drawn among this term's own.
  const places: number[] = [];
  const drawOne = (at: number) => {
    places.push(context.rolled.length);
    return draw(die, context, at);
  };
  const pool = Array.from({ length: count }, () => drawOne(term.at));
  const total = score(pool, term, context, { die, drawOne });
  const sort = term.modifiers.findLast((modifier) => modifier.kind === 'sort');
  if (sort) sortPlaces(context.rolled, places, sort.descending);
  return total;
}

function sortPlaces(rolled: LiveDie[], places: readonly number[], descending: boolean): void {
  const rank = ({ face, value = face }: LiveDie) => (descending ? -value : value);
  const sorted = places.flatMap((place) => rolled[place] ?? []).sort((a, b) => rank(a) - rank(b));
  sorted.forEach((die, i) => (rolled[places[i] ?? i] = die));
}

/** A group's members are no kind of die, so a group has no `source`. */
function score(
  first: PoolMember[],
  { modifiers, at }: { modifiers: readonly Modifier[]; at: number },
  context: RollContext,
  source?: { die: Die; drawOne: (at: number) => PoolMember },
): Fraction {
  const check = (modifier: Modifier) =>
    checkModifier(modifier, modifier.amount && evaluate(modifier.amount, context), source?.die);
  let pool = first;
  const counts: CheckedModifier[] = [];
  for (const step of stepsOf(modifiers, source?.die, check)) {
    if (step.kind === 'count' || step.kind === 'failure') counts.push(step);
    else if (step.kind === 'keep' || step.kind === 'drop') pool = keepOrDrop(pool, step);
    else if (source) pool = modify(pool, step, source.die, () => source.drawOne(step.at));
  }
  if (counts.length > 0) return countSuccesses(pool, counts);
  return pool.reduce<Fraction>((sum, entry) => calculate(sum, '+', entry.value, at), 0);
}

function draw(die: Die, context: RollContext, at: number): PoolMember {
  if (context.rolled.length === DICE_LIMITS.draws) {
    const limit = `the limit of ${grouped(DICE_LIMITS.draws)} dice`;
    throw new DiceFault(`This roll passed ${limit}, explosions and rerolls included.`, at);
  }
  const face = context.dice.roll(die.sides);
  const value = face - 1 + die.least;
  const rolled: LiveDie = { sides: die.sides, face, kept: true };
  if (die === FATE_DIE) Object.assign(rolled, { value, fate: true });
  context.rolled.push(rolled);
  return { value, dice: [rolled] };
}
