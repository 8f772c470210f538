import * as v from 'valibot';
import { flag, IdSchema, text, whole } from '../../../data/schema';
import { BonusSchema, totalOf } from '../../../mechanics';
import { WeaponSchema } from '../combat/weapons';
import { PHASE_RULES, phaseAt, stepped, type Phase } from './phase';
import { poolOf, type Pool, type Reading } from './pool';

const bonuses = v.optional(v.array(BonusSchema), () => []);
const number = whole(-1e6, 1e6);

const AttackSchema = v.object({
  kind: v.literal('attack'),
  target: IdSchema,
  weapon: WeaponSchema,
  /** Two-handed and dual-wielded attacks add half the moon die. */
  bothHands: flag(),
  slowBlade: flag(),
  extraDamage: bonuses,
  trips: flag(),
  slows: flag(),
});
export type Attack = v.InferOutput<typeof AttackSchema>;

export const makeAttack = (attack: v.InferInput<typeof AttackSchema>): Attack =>
  v.parse(AttackSchema, attack);

/** A roll about to be made. It is plain data, so that it can wait while its dice are chosen. */
export const TrialSchema = v.object({
  label: text(200),
  /** The value of a bonus or penalty die is its number of sides. */
  bonusDice: bonuses,
  penaltyDice: bonuses,
  extraKept: bonuses,
  modifiers: bonuses,
  /** Steps of the phase, up or down. */
  steps: bonuses,
  difficulty: number,
  threshold: number,
  bestEffort: flag(),
  aim: v.variant('kind', [
    AttackSchema,
    v.object({ kind: v.literal('check') }),
    v.object({ kind: v.literal('footing') }),
    v.object({ kind: v.literal('turning'), foes: v.array(IdSchema) }),
  ]),
});
export type Trial = v.InferOutput<typeof TrialSchema>;

export const makeTrial = (trial: v.InferInput<typeof TrialSchema>): Trial =>
  v.parse(TrialSchema, trial);

export const ReadingSchema = v.object({ sum: number, sun: number, moon: number });

export const poolFor = ({ bonusDice, penaltyDice, extraKept }: Trial): Pool =>
  poolOf(
    bonusDice.map((die) => die.value),
    penaltyDice.map((die) => die.value),
    totalOf(extraKept),
  );

export interface Verdict {
  readonly total: number;
  readonly success: boolean;
  /** The phase that the total earned, before any step. */
  readonly earned: Phase;
  readonly phase: Phase;
  readonly celestial: number;
}

export function judge(trial: Trial, reading: Reading): Verdict {
  const total = reading.sum + totalOf(trial.modifiers);
  const earned = phaseAt(total - trial.difficulty, trial.threshold);
  const phase = stepped(earned, totalOf(trial.steps));
  const success = trial.bestEffort || total >= trial.difficulty;
  return { total, success, earned, phase, celestial: PHASE_RULES[phase].celestial(reading) };
}
