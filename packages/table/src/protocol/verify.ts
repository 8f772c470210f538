import { resolve, RULES_VERSION, type TableState } from '@darklantern/rules';
import { createDice } from '@darklantern/rules/dice';
import type { Row } from './row';

/** Whether two values would read back from JSON alike, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b)
    return JSON.stringify(a) === JSON.stringify(b);
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  return (
    Object.keys(left).every((key) => isSame(left[key], right[key])) &&
    Object.keys(right).every((key) => Object.hasOwn(left, key) || right[key] === undefined)
  );
}

export const sameOutcome = (a: Pick<Row, 'outcome'>, b: Pick<Row, 'outcome'>): boolean =>
  isSame(a.outcome, b.outcome);

/** Holds under every version of the rules. */
export function facesFollowSeed({ seed, outcome }: Row): boolean {
  const dice = createDice(seed);
  return outcome.dice.every(({ sides, face }) => dice.roll(sides) === face);
}

export type Verification = 'verified' | 'mismatch' | 'unchecked';

/** Resolves a row again. Under other rules only its faces can be checked. */
export function verifyRow(before: TableState, row: Row): Verification {
  if (row.rules !== RULES_VERSION) return facesFollowSeed(row) ? 'unchecked' : 'mismatch';
  const again = resolve(before, row);
  return again.ok && sameOutcome(row, { outcome: again.value }) ? 'verified' : 'mismatch';
}
