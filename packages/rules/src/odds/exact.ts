import { FATE_DIE, settleCount, settleDie, settleStep, type Die, type Step } from '../dice/die';
import type { Modifier, Term } from '../dice/expression';
import { calculate, compare, EXTREMES, negate, ROUNDINGS, type Fraction } from '../dice/fraction';
import { add, branch, certain, combine, map, type Budget, type Spread } from './spread';
import { diceSpread, groupSpread } from './term';

export function spreadOf(term: Term, budget: Budget): Spread {
  const inner = (next: Term) => spreadOf(next, budget);
  switch (term.kind) {
    case 'number':
      return certain(term.value);
    case 'brackets':
      return inner(term.inner);
    case 'negate':
      return map(inner(term.inner), negate, budget);
    case 'rounding':
      return map(inner(term.inner), ROUNDINGS[term.name], budget);
    case 'extreme':
      return term.members.map(inner).reduce((a, b) => combine(a, b, EXTREMES[term.name], budget));
    case 'test': {
      const test = (a: Fraction, b: Fraction) => Number(compare(a, term.comparison, b));
      return combine(inner(term.left), inner(term.right), test, budget);
    }
    case 'sum':
    case 'product':
      return term.rest.reduce((left, { operator, term: next }) => {
        const right = inner(next);
        if (operator === '+') return add(left, right, budget, next.at);
        if (operator === '-') return add(left, map(right, negate, budget), budget, next.at);
        return combine(left, right, (a, b) => calculate(a, operator, b, next.at), budget);
      }, inner(term.first));
    case 'group': {
      const members = term.members.map(inner);
      return withSteps(term.modifiers, undefined, budget, (steps) =>
        groupSpread(members, steps, budget),
      );
    }
    case 'dice': {
      const { count, sides, modifiers } = term;
      const counts = map(inner(count), (value) => settleCount(value, count.at), budget);
      const ofDie = (die: Die) =>
        withSteps(modifiers, die, budget, (steps) =>
          branch(counts, (n) => diceSpread(n, die, steps, budget), budget),
        );
      if (sides === 'fate') return ofDie(FATE_DIE);
      return branch(inner(sides), (value) => ofDie(settleDie(value, sides.at)), budget);
    }
  }
}

/** Branches on every way that the modifiers' own numbers, which may be rolled, can fall. */
function withSteps(
  [modifier, ...later]: readonly Modifier[],
  die: Die | undefined,
  budget: Budget,
  finish: (steps: readonly Step[]) => Spread,
): Spread {
  if (!modifier) return finish([]);
  const onward = (amount?: Fraction) => {
    const step = settleStep(modifier, amount, die);
    return withSteps(later, die, budget, (steps) => finish([step, ...steps]));
  };
  return modifier.amount ? branch(spreadOf(modifier.amount, budget), onward, budget) : onward();
}
