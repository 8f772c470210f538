import type { Draw } from '../../../dice';
import { oddsFrom, type Odds } from '../../../odds';
import { CRITICAL_DIE, isTop, keep, ranked, readingOf, type Pool, type Reading } from './pool';

export type Chances = readonly (readonly [Reading, chance: number])[];

const facesOf = (sides: number): Draw[] =>
  Array.from({ length: sides }, (_, i) => ({ sides, face: i + 1 }));

/** No die that ranks after these can ever be kept, whatever else is rolled. */
function keepable(pool: Pool, dice: readonly Draw[]): Draw[] {
  const inOrder = ranked(pool, dice);
  const chainEnd = inOrder.findIndex((die) => !isTop(die));
  return chainEnd < 0 ? inOrder : inOrder.slice(0, Math.max(pool.keep, chainEnd + 1));
}

/** Every way that dice in keeping order can end: one, or four where a critical adds its d4. */
export function finalReadings(pool: Pool, inOrder: readonly Draw[], chance = 1): Chances {
  const { kept, addsD4 } = keep(pool, inOrder);
  return addsD4
    ? facesOf(CRITICAL_DIE).map((d4) => [readingOf([...kept, d4]), chance / CRITICAL_DIE])
    : [[readingOf(kept), chance]];
}

/** Exact. Dice join one at a time and only the keepable ones are remembered, so big pools stay cheap. */
export function chancesOf(pool: Pool): Chances {
  let partials = [{ dice: [] as Draw[], chance: 1 }];
  for (const sides of pool.sides) {
    const next = new Map<string, (typeof partials)[number]>();
    for (const partial of partials)
      for (const die of facesOf(sides)) {
        const dice = keepable(pool, [...partial.dice, die]);
        const key = dice.map((other) => (isTop(other) ? -other.face : other.face)).join();
        next.set(key, { dice, chance: (next.get(key)?.chance ?? 0) + partial.chance / sides });
      }
    partials = [...next.values()];
  }
  return partials.flatMap(({ dice, chance }) => finalReadings(pool, dice, chance));
}

/** With one more die added to the total, which is never the sun or the moon. */
export const plusDie = (chances: Chances, sides: number): Chances =>
  chances.flatMap(([reading, chance]) =>
    facesOf(sides).map(
      ({ face }) => [{ ...reading, sum: reading.sum + face }, chance / sides] as const,
    ),
  );

export const oddsOver = (chances: Chances, value: (reading: Reading) => number): Odds =>
  oddsFrom(chances.map(([reading, chance]) => [value(reading), chance] as const));

export const chanceThat = (chances: Chances, test: (reading: Reading) => boolean): number =>
  chances.reduce((sum, [reading, chance]) => sum + (test(reading) ? chance : 0), 0);
