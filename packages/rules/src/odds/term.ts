import { meets, survivors, type Die, type Step } from '../dice/die';
import { calculate, type Fraction } from '../dice/fraction';
import { cutPools, gather, isCut, poolsOf, stepPools, valuesOf } from './pools';
import { ranked, type Ranks } from './ranked';
import { bound, freshDie, modified, worth, type Bench } from './single';
import {
  add,
  certain,
  CUTOFF,
  map,
  massOf,
  partition,
  pour,
  repeat,
  type Budget,
  type Spread,
} from './spread';

/** Counting comes last wherever it is written, so it is set apart from the other steps. */
function scoring(all: readonly Step[]) {
  const counting = all.find(({ kind }) => kind === 'count');
  const score = (value: Fraction) => (counting ? Number(meets(counting, value)) : value);
  const total = (pool: string) =>
    valuesOf(pool).reduce<Fraction>((sum, value) => calculate(sum, '+', score(value), 0), 0);
  return { steps: all.filter((step) => step !== counting), score, total };
}

export function groupSpread(
  members: readonly Spread[],
  all: readonly Step[],
  budget: Budget,
): Spread {
  const { steps, score, total } = scoring(all);
  if (!steps.length) {
    return members.map((member) => map(member, score, budget)).reduce((a, b) => add(a, b, budget));
  }
  const singles = members.map((member) => poolsOf(member, budget));
  const pools = steps
    .filter(isCut)
    .reduce((kept, step) => cutPools(kept, step, budget), gather(singles, budget, steps[0]));
  return map(pools, total, budget);
}

/** Picks the cheapest method that is exact for this order of modifiers. */
export function diceSpread(count: number, die: Die, all: readonly Step[], budget: Budget): Spread {
  if (count === 0) return certain(0);
  const { steps, score, total } = scoring(all);
  const bench: Bench = { die, fresh: freshDie(die, budget), budget, cutoff: CUTOFF / count };

  const firstCut = steps.findIndex(isCut);
  if (firstCut < 0) {
    const endless = steps.some(({ kind }) => kind === 'explode' || kind === 'compound');
    return repeat(worth(bench.fresh, steps, score, bench), count, budget, endless);
  }

  const [before, after] = [steps.slice(0, firstCut), steps.slice(firstCut)];
  const bounds = after.filter(({ kind }) => kind === 'min' || kind === 'max');
  const cuts = after.filter(isCut);
  if (bounds.length + cuts.length === after.length) {
    const keeping: Keeping = {
      ranks: (size) => cuts.reduce(narrow, { from: 0, to: size }),
      score: (value) => score(bounds.reduce((held, step) => bound(step, held), value)),
    };
    const explosion = before.find(({ kind }) => kind === 'explode');
    if (!explosion) {
      const one = before.reduce((shown, step) => modified(shown, step, bench), bench.fresh);
      return ranked(one, count, keeping.ranks(count), keeping.score, budget);
    }
    if (before.length === 1 && explodesHigh(explosion, die)) {
      return explodedAndKept(count, explosion, keeping, bench);
    }
  }

  const follow = (pools: Spread<string>, step: Step) => stepPools(pools, step, bench);
  const one = before.reduce(follow, poolsOf(bench.fresh, budget));
  const thrown = gather(
    Array.from({ length: count }, () => one),
    budget,
    after[0],
  );
  return map(after.reduce(follow, thrown), total, budget);
}

/** Which of some number of sorted dice count, and for how much each. */
interface Keeping {
  ranks(size: number): Ranks;
  score(value: Fraction): Fraction;
}

function narrow({ from, to }: Ranks, step: Step & { kind: 'keep' | 'drop' }): Ranks {
  const { count, highest } = survivors(step, to - from);
  return highest ? { from, to: from + count } : { from: to - count, to };
}

const explodesHigh = (step: Step, die: Die): boolean =>
  step.kind === 'explode' && !step.once && meets(step, die.most);

/**
 * Every run ends in one die that did not explode, and all that did rank above those. So for each
 * number of explosions, the two kinds can be ranked apart.
 */
function explodedAndKept(
  count: number,
  step: Step,
  { ranks, score }: Keeping,
  bench: Bench,
): Spread {
  const { fresh, budget } = bench;
  const { met, unmet } = partition(fresh, (value) => meets(step, value));
  const again = massOf(met);
  const all: Spread = new Map();
  // A negative binomial, in logarithms since 1,000 dice would underflow.
  let log = count * Math.log1p(-again);
  const likeliest = (count * again) / (1 - again);
  for (
    let extra = 0;
    extra <= likeliest || Math.exp(log) > (CUTOFF * (1 - again)) / count;
    extra++
  ) {
    const { from, to } = ranks(count + extra);
    const high = { from: Math.min(from, extra), to: Math.min(to, extra) };
    const low = { from: Math.max(from - extra, 0), to: Math.max(to - extra, 0) };
    const sum = add(
      ranked(met, extra, high, score, budget),
      ranked(unmet, count, low, score, budget),
      budget,
    );
    pour(all, sum, Math.exp(log));
    log += Math.log((again * (count + extra)) / (extra + 1));
  }
  return all;
}
