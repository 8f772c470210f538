import type { Dice, Draw } from '../../../dice';

/** The dice to roll, once bonus and penalty dice have cancelled. */
export interface Pool {
  readonly sides: readonly number[];
  readonly edge: 'advantage' | 'disadvantage' | 'none';
  readonly keep: number;
}

/** All that the rules need to know of the kept dice. */
export interface Reading {
  readonly sum: number;
  readonly sun: number;
  readonly moon: number;
}

export const CRITICAL_DIE = 4;

const largestFirst = (sides: readonly number[]) => sides.toSorted((a, b) => b - a);

/** Bonus and penalty dice cancel one for one, the smallest first. */
export function poolOf(bonus: readonly number[], penalty: readonly number[], extraKept = 0): Pool {
  const net = bonus.length - penalty.length;
  const left = largestFirst(net > 0 ? bonus : penalty).slice(0, Math.abs(net));
  return {
    sides: [6, 6, ...left],
    edge: net > 0 ? 'advantage' : net < 0 ? 'disadvantage' : 'none',
    keep: 2 + Math.min(extraKept, Math.max(0, net)),
  };
}

export const draw = (pool: Pool, dice: Dice): Draw[] =>
  pool.sides.map((sides) => ({ sides, face: dice.roll(sides) }));

/** A d4 never starts or lengthens a critical chain, and nor does anything smaller. */
export const isTop = ({ sides, face }: Draw): boolean => face === sides && sides > CRITICAL_DIE;

/** In the order of keeping. Of two equal faces the smaller die leads, since it may be at its top. */
export const ranked = (pool: Pool, dice: readonly Draw[]): Draw[] =>
  dice.toSorted(
    (a, b) =>
      (pool.edge === 'disadvantage' ? a.face - b.face : b.face - a.face) ||
      Number(isTop(b)) - Number(isTop(a)) ||
      a.sides - b.sides,
  );

/** Keeps the leading dice, and one more for as long as all that are kept show their top face. */
export function keep(pool: Pool, inOrder: readonly Draw[]): { kept: Draw[]; addsD4: boolean } {
  const addsD4 = inOrder.every(isTop);
  if (addsD4) return { kept: [...inOrder], addsD4 };
  const chain = pool.edge === 'disadvantage' ? 0 : inOrder.findIndex((die) => !isTop(die)) + 1;
  return { kept: inOrder.slice(0, Math.max(pool.keep, chain)), addsD4 };
}

export function readingOf(kept: readonly Draw[]): Reading {
  const [sun = 0, moon = 0] = largestFirst(kept.map((die) => die.face));
  return { sum: kept.reduce((sum, die) => sum + die.face, 0), sun, moon };
}

export interface PoolRoll {
  /** Every die in the order drawn, a critical's d4 included. */
  readonly dice: readonly Draw[];
  readonly kept: readonly Draw[];
}

/** `chosen` dice are kept ahead of the rest. */
export const withChosenFirst = (pool: Pool, rolled: readonly Draw[], chosen: readonly Draw[]) => [
  ...chosen,
  ...ranked(pool, rolled).filter((die) => !chosen.includes(die)),
];

/** Settles which dice count, and rolls a critical's d4 where it has run out of dice to keep. */
export function keepDice(
  pool: Pool,
  rolled: readonly Draw[],
  dice: Dice,
  chosen: readonly Draw[] = [],
): PoolRoll {
  const { kept, addsD4 } = keep(pool, withChosenFirst(pool, rolled, chosen));
  const added = addsD4 ? [{ sides: CRITICAL_DIE, face: dice.roll(CRITICAL_DIE) }] : [];
  return { dice: [...rolled, ...added], kept: [...kept, ...added] };
}
