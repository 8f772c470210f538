import { meets, preference, rerollsTies, survivors, type Die, type CheckedModifier } from './die';
import type { RollMode } from './expression';
import { EXTREMES, floor, order, type Fraction } from './fraction';

export interface RolledDie {
  readonly sides: number;
  /** As drawn, from 1 to `sides`. */
  readonly face: number;
  readonly kept: boolean;
  /** What it counts as, where that is not its face: a Fate die, or one moved by `min` or `max`. */
  readonly value?: number;
  readonly fate?: true;
  readonly exploded?: true;
  readonly rerolled?: true;
  /** Whether it met the target, where dice are counted. */
  readonly success?: boolean;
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

export function countSuccesses(pool: readonly PoolMember[], modifier: CheckedModifier): number {
  for (const { dice, value } of pool) {
    const last = dice.findLast((die) => die.kept);
    if (last) last.success = meets(modifier, value);
  }
  return pool.filter((member) => meets(modifier, member.value)).length;
}

/** Applies one modifier to the dice still kept. Each die is finished with before the next. */
export function modify(
  pool: readonly PoolMember[],
  modifier: CheckedModifier,
  die: Die,
  draw: () => PoolMember,
): PoolMember[] {
  switch (modifier.kind) {
    case 'keep':
    case 'drop':
      return keepOrDrop(pool, modifier);
    case 'count':
      return [...pool];
    case 'min':
    case 'max':
      return pool.map((member) => clamp(member, modifier));
    case 'mode':
      return pool.map((member) => choose(member, modifier.mode, die, draw));
    case 'reroll':
      return pool.map((member) => {
        const run = runFrom(member, modifier, draw);
        const last = run.pop() ?? member;
        for (const earlier of run) mark(earlier, { kept: false, rerolled: true });
        return last;
      });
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

/** A member, and after it a fresh die for as long as the last one meets the modifier. */
function runFrom(
  member: PoolMember,
  modifier: CheckedModifier,
  draw: () => PoolMember,
): PoolMember[] {
  const run = [member];
  for (let last = member; meets(modifier, last.value);) {
    run.push((last = draw()));
    if ('once' in modifier && modifier.once) break;
  }
  return run;
}

function explode(
  member: PoolMember,
  modifier: CheckedModifier,
  draw: () => PoolMember,
): PoolMember[] {
  const run = runFrom(member, modifier, draw);
  for (const earlier of run.slice(0, -1)) mark(earlier, { exploded: true });
  return run;
}

function clamp(member: PoolMember, modifier: CheckedModifier): PoolMember {
  const value = EXTREMES[modifier.kind === 'min' ? 'max' : 'min'](member.value, modifier.amount);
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
