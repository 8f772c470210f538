import type { Result } from '../data/result';
import { FATE_DIE, settleCount, settleDie, settleStep, type Die, type Step } from './die';
import { createDice, type Dice } from './draw';
import type { Expression, Link, Modifier, Term } from './expression';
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
  type Entry,
  type LiveDie,
  type RolledDie,
} from './pool';

export interface RollPart {
  readonly label: string;
  readonly value: number;
}

export interface Roll {
  readonly total: number;
  /** Every die, in the order drawn. */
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
interface Hand {
  readonly dice: Dice;
  readonly rolled: LiveDie[];
}

export function rollDice({ root, text }: Expression, dice: Dice): Result<Roll> {
  return attempt(() => {
    const hand: Hand = { dice, rolled: [] };
    const parts: RollPart[] = [];
    let sum: Fraction = 0;
    for (const { operator, term } of addedTerms(root.kind === 'test' ? root.left : root)) {
      const value = calculate(0, operator, evaluate(term, hand), term.at);
      const named = term.kind === 'negate' ? term.inner : term;
      parts.push({ label: named.label ?? text.slice(named.at, named.end), value: toNumber(value) });
      sum = calculate(sum, '+', value, term.at);
    }
    if (root.kind !== 'test') return { total: floor(sum), dice: hand.rolled, parts };

    const target = evaluate(root.right, hand);
    const test = { value: toNumber(sum), comparison: root.comparison, target: toNumber(target) };
    return { total: Number(compare(sum, root.comparison, target)), dice: hand.rolled, parts, test };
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

function evaluate(term: Term, hand: Hand): Fraction {
  switch (term.kind) {
    case 'number':
      return term.value;
    case 'brackets':
      return evaluate(term.inner, hand);
    case 'negate':
      return negate(evaluate(term.inner, hand));
    case 'rounding':
      return ROUNDINGS[term.name](evaluate(term.inner, hand));
    case 'extreme':
      return term.members.map((member) => evaluate(member, hand)).reduce(EXTREMES[term.name]);
    case 'test':
      return Number(
        compare(evaluate(term.left, hand), term.comparison, evaluate(term.right, hand)),
      );
    case 'sum':
    case 'product':
      return term.rest.reduce(
        (value, link) => calculate(value, link.operator, evaluate(link.term, hand), link.term.at),
        evaluate(term.first, hand),
      );
    case 'dice': {
      const count = settleCount(evaluate(term.count, hand), term.count.at);
      const { sides } = term;
      const die = sides === 'fate' ? FATE_DIE : settleDie(evaluate(sides, hand), sides.at);
      const pool = Array.from({ length: count }, () => draw(die, hand, term.at));
      return score(pool, term, hand, die);
    }
    case 'group': {
      const pool = term.members.map((member): Entry => {
        const before = hand.rolled.length;
        return { value: evaluate(member, hand), dice: hand.rolled.slice(before) };
      });
      return score(pool, term, hand);
    }
  }
}

function score(
  first: Entry[],
  { modifiers, at }: { modifiers: readonly Modifier[]; at: number },
  hand: Hand,
  die?: Die,
): Fraction {
  let pool = first;
  let counting: Step | undefined;
  for (const modifier of modifiers) {
    const step = settleStep(modifier, modifier.amount && evaluate(modifier.amount, hand), die);
    if (step.kind === 'count') counting = step;
    else if (step.kind === 'keep' || step.kind === 'drop') pool = keepOrDrop(pool, step);
    else if (die) pool = modify(pool, step, die, () => draw(die, hand, step.at));
  }
  if (counting) return countSuccesses(pool, counting);
  return pool.reduce<Fraction>((sum, entry) => calculate(sum, '+', entry.value, at), 0);
}

function draw(die: Die, hand: Hand, at: number): Entry {
  if (hand.rolled.length === DICE_LIMITS.draws) {
    const limit = `the limit of ${grouped(DICE_LIMITS.draws)} dice`;
    throw new DiceFault(`This roll passed ${limit}, explosions and rerolls included.`, at);
  }
  const face = hand.dice.roll(die.sides);
  const value = face - 1 + die.least;
  const rolled: LiveDie = { sides: die.sides, face, kept: true };
  if (die === FATE_DIE) Object.assign(rolled, { value, fate: true });
  hand.rolled.push(rolled);
  return { value, dice: [rolled] };
}
