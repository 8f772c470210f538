import {
  extraValue,
  meets,
  preference,
  rerollsTies,
  successes,
  survivors,
  type Die,
  type CheckedModifier,
} from './die';
import type { RollMode } from './expression';
import { EXTREMES, floor, order, type Fraction } from './fraction';
import { meetsAny, type Rerolls, type Step } from './steps';

export interface RolledDie {
  readonly sides: number;
  /** As drawn, from 1 to `sides`. */
  readonly face: number;
  readonly kept: boolean;
  /** What it counts as, where that is not its face: a Fate die, a penetrating one, or one moved by `min` or `max`. */
  readonly value?: number;
  readonly fate?: true;
  readonly exploded?: true;
  readonly rerolled?: true;
  /** Whether it met the target, where dice are counted. */
  readonly success?: boolean;
  /** It takes a success away. */
  readonly failure?: true;
}

export type LiveDie = { -readonly [Key in keyof RolledDie]: RolledDie[Key] };

/** One thing that can be kept or dropped: a die, a compounded run of dice, or a group's member. */
export interface PoolMember {
  value: Fraction;
  readonly dice: LiveDie[];
}

function mark(member: PoolMember, marks: Partial<RolledDie>): void {
  for (const die of member.dice) Object.assign(die, marks);
}

/** Of equal entries, the earlier stays. */
export function keepOrDrop(
  pool: readonly PoolMember[],
  modifier: CheckedModifier & { kind: 'keep' | 'drop' },
): PoolMember[] {
  const { count, highest } = survivors(modifier, pool.length);
  const ranked = pool.toSorted((a, b) => order(a.value, b.value) * (highest ? -1 : 1));
  const dropped = new Set(ranked.slice(count));
  for (const member of dropped) mark(member, { kept: false });
  return pool.filter((member) => !dropped.has(member));
}

export function countSuccesses(
  pool: readonly PoolMember[],
  counts: readonly CheckedModifier[],
): number {
  let total = 0;
  for (const { dice, value } of pool) {
    const worth = successes(counts, value);
    const last = dice.findLast((die) => die.kept);
    if (last) Object.assign(last, { success: worth > 0 }, worth < 0 && { failure: true });
    total += worth;
  }
  return total;
}

/** Applies one modifier to the dice still kept. Each die is finished with before the next. */
export function modify(
  pool: readonly PoolMember[],
  modifier: Step,
  die: Die,
  draw: () => PoolMember,
): PoolMember[] {
  switch (modifier.kind) {
    case 'keep':
    case 'drop':
      return keepOrDrop(pool, modifier);
    case 'count':
    case 'failure':
    case 'sort':
      return [...pool];
    case 'min':
    case 'max':
      return pool.map((member) => clamp(member, modifier));
    case 'mode':
      return pool.map((member) => choose(member, modifier.mode, die, draw));
    case 'rerolls':
      return pool.map((member) => reroll(member, modifier, draw));
    case 'explode':
      return pool.flatMap((member) => explode(member, modifier, draw));
    case 'compound':
      return pool.map((member) => {
        const run = explode(member, modifier, draw);
        const value = run.reduce((sum, next) => sum + floor(next.value), 0);
        return { value, dice: run.flatMap((next) => next.dice) };
      });
  }
}

function reroll(member: PoolMember, { always, once }: Rerolls, draw: () => PoolMember): PoolMember {
  for (let [last, onceLeft] = [member, true]; ; last = draw()) {
    if (!meetsAny(always, last.value)) {
      if (!onceLeft || !meetsAny(once, last.value)) return last;
      onceLeft = false;
    }
    mark(last, { kept: false, rerolled: true });
  }
}

/** A member, and after it a fresh die for as long as the last one meets the modifier. */
function explode(
  member: PoolMember,
  modifier: CheckedModifier,
  draw: () => PoolMember,
): PoolMember[] {
  const run = [member];
  for (let last = member; meets(modifier, last.value);) {
    mark(last, { exploded: true });
    last = draw();
    run.push(countedAs(last, extraValue(modifier, last.value)));
    if ('once' in modifier && modifier.once) break;
  }
  return run;
}

const clamp = (member: PoolMember, { kind, amount }: CheckedModifier): PoolMember =>
  countedAs(member, EXTREMES[kind === 'min' ? 'max' : 'min'](member.value, amount));

function countedAs(member: PoolMember, value: Fraction): PoolMember {
  const change = floor(value) - floor(member.value);
  const last = member.dice.at(-1);
  if (last && change) last.value = (last.value ?? last.face) + change;
  return { value, dice: member.dice };
}

function choose(member: PoolMember, mode: RollMode, die: Die, draw: () => PoolMember): PoolMember {
  for (let first = member; ; first = draw()) {
    const second = draw();
    const lead = preference(mode, die, floor(first.value), floor(second.value));
    if (lead !== 0 || !rerollsTies(mode)) {
      mark(lead < 0 ? first : second, { kept: false });
      return lead < 0 ? second : first;
    }
    for (const tied of [first, second]) mark(tied, { kept: false, rerolled: true });
  }
}
