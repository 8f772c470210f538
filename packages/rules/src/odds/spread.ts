import { DICE_LIMITS } from '../dice/fault';
import { calculate, type Fraction } from '../dice/fraction';

/** Chances by value. They may come to less than 1, where this is one branch of a roll. */
export type Spread<Value = Fraction> = Map<Value, number>;

/** Explosions are followed until the chance of another is below this. */
export const CUTOFF = 1e-12;

/** Rough prices, in multiplications over a typed array. */
export const COST = { entry: 40, fraction: 800, pool: 100 } as const;

export class TooLong extends Error {}

/** An allowance of work. It counts steps, not time, so that every machine gives the same answer. */
export class Budget {
  constructor(private left: number) {}

  spend(steps: number): void {
    if ((this.left -= steps) < 0) throw new TooLong();
  }
}

export const certain = <Value>(value: Value): Spread<Value> => new Map([[value, 1]]);

export function put<Value>(spread: Spread<Value>, value: Value, chance: number): void {
  if (chance > 0) spread.set(value, (spread.get(value) ?? 0) + chance);
}

export function massOf(spread: Spread<unknown>): number {
  let mass = 0;
  for (const chance of spread.values()) mass += chance;
  return mass;
}

/** Adds a branch, weighted by its chance, to `into`. */
export function pour<Value>(into: Spread<Value>, branch: Spread<Value>, weight = 1): Spread<Value> {
  for (const [value, chance] of branch) put(into, value, chance * weight);
  return into;
}

export function partition<Value>(spread: Spread<Value>, test: (value: Value) => boolean) {
  const [met, unmet]: [Spread<Value>, Spread<Value>] = [new Map(), new Map()];
  for (const [value, chance] of spread) (test(value) ? met : unmet).set(value, chance);
  return { met, unmet };
}

export function map<From, To>(spread: Spread<From>, change: (value: From) => To, budget: Budget) {
  const mapped: Spread<To> = new Map();
  for (const [value, chance] of spread) {
    budget.spend(typeof value === 'number' ? COST.entry : COST.fraction);
    put(mapped, change(value), chance);
  }
  return mapped;
}

/** The spread of a roll that depends on how an earlier one fell. */
export function branch<From, To>(
  spread: Spread<From>,
  next: (value: From) => Spread<To>,
  budget: Budget,
): Spread<To> {
  const all: Spread<To> = new Map();
  for (const [value, chance] of spread) {
    const outcomes = next(value);
    if (spread.size === 1 && chance === 1) return outcomes;
    budget.spend((outcomes.size + 10) * COST.entry);
    pour(all, outcomes, chance);
  }
  return all;
}

export function combine<Left, Right, To>(
  a: Spread<Left>,
  b: Spread<Right>,
  join: (left: Left, right: Right) => To,
  budget: Budget,
): Spread<To> {
  budget.spend((a.size * b.size + 10) * COST.entry);
  const joined: Spread<To> = new Map();
  for (const [left, p] of a) {
    for (const [right, q] of b) {
      const value = join(left, right);
      const whole = typeof left === 'number' && typeof right === 'number';
      if (!whole || typeof value === 'string') budget.spend(COST.fraction);
      put(joined, value, p * q);
    }
  }
  return joined;
}

/** Whole values with few gaps, as an array that starts at the least of them. */
function packed(spread: Spread): { least: number; chances: Float64Array } | undefined {
  let [least, most] = [Infinity, -Infinity];
  for (const value of spread.keys()) {
    if (typeof value !== 'number' || Math.abs(value) > DICE_LIMITS.magnitude / 2) return undefined;
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  if (!spread.size || most - least > spread.size * 4) return undefined;
  const chances = new Float64Array(most - least + 1);
  for (const [value, chance] of spread) chances[Number(value) - least] = chance;
  return { least, chances };
}

/** Adds `weight` times `from` to `into`, starting `shift` places along. */
export function addShifted(into: Float64Array, from: Float64Array, shift: number, weight: number) {
  for (let i = 0; i < from.length; i++) {
    into[i + shift] = (into[i + shift] ?? 0) + (from[i] ?? 0) * weight;
  }
}

export function unpacked(least: number, chances: Float64Array): Spread {
  const spread: Spread = new Map();
  chances.forEach((chance, i) => chance > 0 && spread.set(least + i, chance));
  return spread;
}

export function add(a: Spread, b: Spread, budget: Budget, at = 0): Spread {
  const [short, long] = (a.size < b.size ? [a, b] : [b, a]).map(packed);
  if (!short || !long) return combine(a, b, (x, y) => calculate(x, '+', y, at), budget);
  const length = short.chances.length + long.chances.length - 1;
  budget.spend(short.chances.length * long.chances.length + (length + 10) * 2 * COST.entry);
  const sums = new Float64Array(length);
  short.chances.forEach((chance, shift) => addShifted(sums, long.chances, shift, chance));
  return unpacked(short.least + long.least, sums);
}

/** Leaves out values so unlikely that a million of them stay under the cutoff. */
function trimmed<Value>(spread: Spread<Value>): Spread<Value> {
  return new Map([...spread].filter(([, chance]) => chance > CUTOFF * 1e-6));
}

/** The sum of `count` independent rolls, by doubling. */
export function repeat(one: Spread, count: number, budget: Budget, endless = false): Spread {
  if (count <= 1) return count ? one : certain(0);
  const half = repeat(one, Math.floor(count / 2), budget, endless);
  const even = add(half, half, budget);
  const sum = count % 2 ? add(even, one, budget) : even;
  return endless ? trimmed(sum) : sum;
}

/** Any number of rolls from `again` and then one from `stop`, joined. */
export function chain<Value>(
  again: Spread<Value>,
  stop: Spread<Value>,
  join: (a: Spread<Value>, b: Spread<Value>) => Spread<Value>,
  cutoff: number,
): Spread<Value> {
  const all = new Map(stop);
  let run = again;
  for (; massOf(run) >= cutoff; run = trimmed(join(run, again))) pour(all, join(run, stop));
  return all;
}
