import * as v from 'valibot';
import { flag } from '../../../data/schema';
import { recordField, textField } from './fields';
import { ABILITIES } from './sheet';

const MoveSchema = v.object({
  name: textField(80, 'Move'),
  when: textField(1000),
  ability: v.optional(v.picklist(ABILITIES), 'cha'),
  full: textField(1000, 'It works.'),
  partial: textField(1000, 'It works, with a complication.'),
  miss: textField(1000, 'It fails, and things get worse.'),
  available: flag(true),
  once: flag(),
});
export type Move = v.InferOutput<typeof MoveSchema>;

export const BookSchema = v.object({
  initiative: v.optional(v.picklist(['each', 'sides']), 'each'),
  skills: flag(true),
  knives: flag(true),
  reach: flag(true),
  emptyHands: flag(true),
  quickBows: flag(true),
  quickThrows: flag(),
  splinteredLimbs: flag(true),
  exactlyZero: flag(true),
  encumbrance: flag(),
  moves: recordField(MoveSchema),
  /** The pairs that have met in melee in this fight. */
  met: v.optional(v.array(v.string()), []),
});
export type Book = v.InferOutput<typeof BookSchema>;
