import {
  AudienceSchema,
  check,
  done,
  fail,
  MOST_SAVED_ROLLS,
  SavedRollSchema,
  type Done,
} from '@darklantern/rules';
import * as v from 'valibot';
import type * as Y from 'yjs';

const PrivateRollSchema = v.object({ ...SavedRollSchema.entries, to: AudienceSchema });

/** A saved roll that only its seat, and those in `to`, see when it is made. */
export type PrivateRoll = Readonly<v.InferOutput<typeof PrivateRollSchema>>;

/** By name, so that a roll saved under one name on two devices is one roll. */
export const privateRollsOf = (mailbox: Y.Doc): Y.Map<unknown> => mailbox.getMap('privateRolls');

/**
 * These are kept in the seat's mailbox, and not with its other saved rolls in the table's state.
 * Every seat can read the state, and release 1 makes any roll that it finds there in public.
 */
export class PrivateRolls {
  readonly #stored: Y.Map<unknown>;

  constructor(mailbox: Y.Doc) {
    this.#stored = privateRollsOf(mailbox);
  }

  /** One whose audience cannot be read is left out. */
  list(): PrivateRoll[] {
    return [...this.#stored.values()].filter((roll) => v.is(PrivateRollSchema, roll));
  }

  /** Replaces any of the same name. */
  save(roll: PrivateRoll): Done {
    const checked = check(PrivateRollSchema, roll, 'That roll');
    if (!checked.ok) return checked;
    if (!this.#stored.has(roll.name) && this.#stored.size >= MOST_SAVED_ROLLS)
      return fail(`A seat may save at most ${MOST_SAVED_ROLLS} private rolls.`);
    this.#stored.set(roll.name, checked.value);
    return done;
  }

  forget(name: string): void {
    this.#stored.delete(name);
  }

  subscribe(listener: () => void): () => void {
    this.#stored.observe(listener);
    return () => this.#stored.unobserve(listener);
  }
}
