import { meets, survivors, type Step } from '../dice/die';
import { order, type Fraction } from '../dice/fraction';
import { modified, type Bench } from './single';
import {
  branch,
  certain,
  chain,
  COST,
  map,
  partition,
  pour,
  put,
  type Budget,
  type Spread,
} from './spread';

/** The values still kept, lowest first, with commas between so that equal pools share a key. */
type Pool = string;

const isFraction = (text: string): text is Fraction & string => text.includes('/');

export const valuesOf = (pool: Pool): Fraction[] =>
  pool ? pool.split(',').map((text) => (isFraction(text) ? text : Number(text))) : [];

export const poolsOf = (spread: Spread, budget: Budget): Spread<Pool> =>
  map(spread, String, budget);

export const isCut = (step?: Step): step is Step & { kind: 'keep' | 'drop' } =>
  step?.kind === 'keep' || step?.kind === 'drop';

function cut(values: Fraction[], step: Step & { kind: 'keep' | 'drop' }): Fraction[] {
  const { count, highest } = survivors(step, values.length);
  return highest ? values.slice(values.length - count) : values.slice(0, count);
}

function join(a: Spread<Pool>, b: Spread<Pool>, budget: Budget, next?: Step): Spread<Pool> {
  const joined: Spread<Pool> = new Map();
  const others = Array.from(b, ([pool, chance]) => ({ values: valuesOf(pool), chance }));
  for (const [pool, chance] of a) {
    const values = valuesOf(pool);
    for (const other of others) {
      const all = values.concat(other.values).sort(order);
      budget.spend((all.length + 2) * COST.pool);
      // What a coming keep would lose now, it would lose later too: this keeps the list short.
      const kept = isCut(next) && next.kind === 'keep' ? cut(all, next) : all;
      put(joined, kept.join(), chance * other.chance);
    }
  }
  return joined;
}

/** Throws independent pools together, ahead of the step `next`. */
export const gather = (pools: readonly Spread<Pool>[], budget: Budget, next?: Step): Spread<Pool> =>
  pools.reduce((all, pool) => join(all, pool, budget, next), certain(''));

export const cutPools = (
  pools: Spread<Pool>,
  step: Step & { kind: 'keep' | 'drop' },
  budget: Budget,
) => map(pools, (pool) => cut(valuesOf(pool), step).join(), budget);

/** Follows every pool through one modifier. It suits any order of modifiers, but only small pools. */
export function stepPools(pools: Spread<Pool>, step: Step, bench: Bench): Spread<Pool> {
  const { budget } = bench;
  if (isCut(step)) return cutPools(pools, step, budget);
  const extra = step.kind === 'explode' ? explosion(step, bench) : undefined;
  const outcomes = (value: Fraction): Spread<Pool> => {
    if (!extra) return poolsOf(modified(certain(value), step, bench), budget);
    const alone = certain(String(value));
    return meets(step, value) ? join(alone, extra, budget) : alone;
  };
  return branch(pools, (pool) => gather(valuesOf(pool).map(outcomes), budget), budget);
}

function explosion(step: Step, { fresh, budget, cutoff }: Bench): Spread<Pool> {
  const { met, unmet } = partition(fresh, (value) => meets(step, value));
  const [again, stop] = [poolsOf(met, budget), poolsOf(unmet, budget)];
  if ('once' in step && step.once) return pour(again, stop);
  return chain(again, stop, (a, b) => join(a, b, budget), cutoff);
}
