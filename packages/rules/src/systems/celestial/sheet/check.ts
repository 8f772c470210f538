import * as v from 'valibot';
import { flag, IdSchema, text, whole } from '../../../data/schema';
import { BonusSchema } from '../../../mechanics';
import { WeaponSchema } from './weapons';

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
export const CheckSchema = v.object({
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

export type Check = v.InferOutput<typeof CheckSchema>;

export const makeCheck = (check: v.InferInput<typeof CheckSchema>): Check =>
  v.parse(CheckSchema, check);

export const ReadingSchema = v.object({ sum: number, sun: number, moon: number });
