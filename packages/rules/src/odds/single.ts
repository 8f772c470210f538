import { meets, preference, rerollsTies, type Die, type CheckedModifier } from '../dice/die';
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
  addWeighted,
  type Budget,
  type Distribution,
} from './distribution';

/** What working out one term of dice needs at every step. */
export interface TermContext {
  readonly die: Die;
  /** The odds of a newly drawn die. Shared, so never changed. */
  readonly fresh: Distribution;
  readonly budget: Budget;
  /** Each die's share of the chance that may be lost to explosions. */
  readonly cutoff: number;
}

export function freshDie(die: Die, budget: Budget): Distribution {
  budget.spend(die.sides * COST.entry);
  return new Map(Array.from({ length: die.sides }, (_, i) => [die.least + i, 1 / die.sides]));
}

export const bound = (modifier: CheckedModifier, value: Fraction): Fraction =>
  EXTREMES[modifier.kind === 'min' ? 'max' : 'min'](value, modifier.amount);

/** One die after a modifier that leaves it one die. */
export function modified(
  shown: Distribution,
  modifier: CheckedModifier,
  context: TermContext,
): Distribution {
  const { fresh, budget } = context;
  if (modifier.kind === 'mode') return chosen(shown, modifier.mode, context);
  if (modifier.kind === 'min' || modifier.kind === 'max') {
    return map(shown, (value) => bound(modifier, value), budget);
  }
  budget.spend((shown.size + fresh.size * 2) * COST.entry);
  const { met, unmet } = partition(shown, (value) => meets(modifier, value));
  const next = partition(fresh, (value) => meets(modifier, value));
  if (modifier.kind === 'reroll') {
    const replacement = modifier.once ? fresh : next.unmet;
    return addWeighted(unmet, replacement, massOf(met) / massOf(replacement));
  }
  const extra = chain(next.met, next.unmet, (a, b) => add(a, b, budget), context.cutoff);
  return addWeighted(unmet, add(met, extra, budget));
}

function chosen(
  shown: Distribution,
  mode: RollMode,
  { die, fresh, budget }: TermContext,
): Distribution {
  // Ties land on null, and their chance is shared out as two fresh dice would share it.
  const pick = (first: Fraction, second: Fraction) => {
    const lead = preference(mode, die, floor(first), floor(second));
    return lead === 0 && rerollsTies(mode) ? null : lead < 0 ? second : first;
  };
  const decided = (first: Distribution): Distribution => {
    const picks: Distribution = new Map();
    combine(first, fresh, pick, budget).forEach(
      (p, value) => value !== null && picks.set(value, p),
    );
    return picks;
  };
  const atOnce = decided(shown);
  if (!rerollsTies(mode)) return atOnce;
  const later = decided(fresh);
  return addWeighted(atOnce, later, (massOf(shown) - massOf(atOnce)) / massOf(later));
}

/** What one die, and all that explodes from it, adds to a term in which nothing is dropped. */
export function worth(
  shown: Distribution,
  [modifier, ...later]: readonly CheckedModifier[],
  score: (value: Fraction) => Fraction,
  context: TermContext,
): Distribution {
  const { fresh, budget, cutoff } = context;
  if (!modifier) return map(shown, score, budget);
  const onward = (distribution: Distribution) => worth(distribution, later, score, context);
  if (modifier.kind !== 'explode') return onward(modified(shown, modifier, context));

  budget.spend((shown.size + fresh.size) * COST.entry);
  const { met, unmet } = partition(shown, (value) => meets(modifier, value));
  const next = partition(fresh, (value) => meets(modifier, value));
  const extra = modifier.once
    ? onward(fresh)
    : chain(onward(next.met), onward(next.unmet), (a, b) => add(a, b, budget), cutoff);
  return addWeighted(onward(unmet), add(onward(met), extra, budget));
}
