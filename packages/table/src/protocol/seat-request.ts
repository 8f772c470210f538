import { IdSchema, text } from '@darklantern/rules';
import * as v from 'valibot';

/** The header that carries an invite, beside the key of the seat that is asked for. */
export const INVITE_HEADER = 'darklantern-invite';

/** What a relay knows of a seat's key. `asked`: it has no such seat, and a GM is yet to answer. */
export const SeatStandingSchema = v.picklist(['seated', 'removed', 'asked', 'unknown']);
export type SeatStanding = v.InferOutput<typeof SeatStandingSchema>;

const RoleSchema = v.picklist(['gm', 'player']);

/** What a browser holds of a seat that its relay has lost. The rules check the tokens when they are put. */
export const HeldSeatSchema = v.object({
  name: v.pipe(text(60), v.trim(), v.nonEmpty()),
  role: RoleSchema,
  tokens: v.pipe(v.array(v.looseObject({ id: IdSchema, name: text(200) })), v.maxLength(50)),
});
export type HeldSeat = v.InferOutput<typeof HeldSeatSchema>;

export const SeatRequestSchema = v.object({
  seat: IdSchema,
  name: v.string(),
  role: RoleSchema,
  /** The names of the characters that would come back with it. */
  characters: v.array(v.string()),
});

/** Somebody who asks for their seat back, as a GM is shown it. */
export type SeatRequest = Readonly<v.InferOutput<typeof SeatRequestSchema>>;
