import { totalOf } from '../../../mechanics';
import type { Check } from '../sheet/check';
import { PHASE_RULES, phaseAt, stepped, type MoonPhase } from './phase';
import { poolOf, type Pool, type Reading } from './pool';

export const poolFor = ({ bonusDice, penaltyDice, extraKept }: Check): Pool =>
  poolOf(
    bonusDice.map((die) => die.value),
    penaltyDice.map((die) => die.value),
    totalOf(extraKept),
  );

export interface CheckResult {
  readonly total: number;
  readonly success: boolean;
  /** The phase that the total earned, before any step. */
  readonly earned: MoonPhase;
  readonly phase: MoonPhase;
  readonly celestial: number;
}

export function resultOf(check: Check, reading: Reading): CheckResult {
  const total = reading.sum + totalOf(check.modifiers);
  const earned = phaseAt(total - check.difficulty, check.threshold);
  const phase = stepped(earned, totalOf(check.steps));
  const success = check.bestEffort || total >= check.difficulty;
  return { total, success, earned, phase, celestial: PHASE_RULES[phase].celestial(reading) };
}
