import { meets, preference, rerollsTies, type Die, type Step } from '../dice/die';
import type { RollMode } from '../dice/expression';
import { EXTREMES, floor, type Fraction } from '../dice/fraction';
import {
  add,
  chain,
  combine,
  COST,
  map,
  massOf,
  partition,
  pour,
  type Budget,
  type Spread,
} from './spread';

/** What working out one term of dice needs at every step. */
export interface Bench {
  readonly die: Die;
  /** The odds of a newly drawn die. Shared, so never changed. */
  readonly fresh: Spread;
  readonly budget: Budget;
  /** Each die's share of the chance that may be lost to explosions. */
  readonly cutoff: number;
}

export function freshDie(die: Die, budget: Budget): Spread {
  budget.spend(die.sides * COST.entry);
  return new Map(Array.from({ length: die.sides }, (_, i) => [die.least + i, 1 / die.sides]));
}

export const bound = (step: Step, value: Fraction): Fraction =>
  EXTREMES[step.kind === 'min' ? 'max' : 'min'](value, step.amount);

/** One die after a modifier that leaves it one die. */
export function modified(shown: Spread, step: Step, bench: Bench): Spread {
  const { fresh, budget } = bench;
  if (step.kind === 'mode') return chosen(shown, step.mode, bench);
  if (step.kind === 'min' || step.kind === 'max') {
    return map(shown, (value) => bound(step, value), budget);
  }
  budget.spend((shown.size + fresh.size * 2) * COST.entry);
  const { met, unmet } = partition(shown, (value) => meets(step, value));
  const next = partition(fresh, (value) => meets(step, value));
  if (step.kind === 'reroll') {
    const replacement = step.once ? fresh : next.unmet;
    return pour(unmet, replacement, massOf(met) / massOf(replacement));
  }
  const extra = chain(next.met, next.unmet, (a, b) => add(a, b, budget), bench.cutoff);
  return pour(unmet, add(met, extra, budget));
}

function chosen(shown: Spread, mode: RollMode, { die, fresh, budget }: Bench): Spread {
  // Ties land on null, and their chance is shared out as two fresh dice would share it.
  const pick = (first: Fraction, second: Fraction) => {
    const lead = preference(mode, die, floor(first), floor(second));
    return lead === 0 && rerollsTies(mode) ? null : lead < 0 ? second : first;
  };
  const decided = (first: Spread): Spread => {
    const picks: Spread = new Map();
    combine(first, fresh, pick, budget).forEach(
      (p, value) => value !== null && picks.set(value, p),
    );
    return picks;
  };
  const atOnce = decided(shown);
  if (!rerollsTies(mode)) return atOnce;
  const later = decided(fresh);
  return pour(atOnce, later, (massOf(shown) - massOf(atOnce)) / massOf(later));
}

/** What one die, and all that explodes from it, adds to a term in which nothing is dropped. */
export function worth(
  shown: Spread,
  [step, ...later]: readonly Step[],
  score: (value: Fraction) => Fraction,
  bench: Bench,
): Spread {
  const { fresh, budget, cutoff } = bench;
  if (!step) return map(shown, score, budget);
  const onward = (spread: Spread) => worth(spread, later, score, bench);
  if (step.kind !== 'explode') return onward(modified(shown, step, bench));

  budget.spend((shown.size + fresh.size) * COST.entry);
  const { met, unmet } = partition(shown, (value) => meets(step, value));
  const next = partition(fresh, (value) => meets(step, value));
  const extra = step.once
    ? onward(fresh)
    : chain(onward(next.met), onward(next.unmet), (a, b) => add(a, b, budget), cutoff);
  return pour(onward(unmet), add(onward(met), extra, budget));
}
