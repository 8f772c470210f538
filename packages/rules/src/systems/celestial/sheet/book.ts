import * as v from 'valibot';
import { flag, IdSchema, text } from '../../../data/schema';
import { UNWRITTEN_IDS } from './boons/catalogue';
import { HOUSE_SPELLS, SpellSchema } from './spells';

const UnwrittenSchema = v.optional(
  v.object({ allowed: flag(), text: v.optional(text(2000), '') }),
  {},
);

export const BookSchema = v.object({
  spells: v.optional(v.record(IdSchema, SpellSchema), () => HOUSE_SPELLS),
  /** What the GM has made of the class boons that have no rules. */
  unwritten: v.optional(v.object(v.entriesFromList(UNWRITTEN_IDS, UnwrittenSchema)), {}),
});
export type Book = v.InferOutput<typeof BookSchema>;
