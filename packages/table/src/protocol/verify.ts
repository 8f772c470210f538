import { deepEqual, resolve, RULES_VERSION, type TableState } from '@darklantern/rules';
import { createDice } from '@darklantern/rules/dice';
import type { Row } from './row';

export const sameOutcome = (a: Pick<Row, 'outcome'>, b: Pick<Row, 'outcome'>): boolean =>
  deepEqual(a.outcome, b.outcome);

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
