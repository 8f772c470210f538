import * as v from 'valibot';
import type { Actor, Play } from '../contract';
import { fail, ok, type Done, type Result } from '../data/result';
import type { Id } from '../data/schema';
import { controls } from '../model';
import { checkExpected, forgetGround, UndoSchema, type Undo } from './undo';

/**
 * Who may take an action. `players` is every seat, but only the GM while the table is paused;
 * `anyone` is every seat at any time; `relay` is no seat at all.
 */
export type Who = 'gm' | 'players' | 'anyone' | 'relay';

/** One kind of action: its shape, who may take it and what it does, in one place. Any action may be an undo. */
export function rule<const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  who: Who,
  entries: Entries,
  run: (play: Play, action: v.InferOutput<v.ObjectSchema<Entries, undefined>>) => Done,
) {
  type Input = Parameters<typeof run>[1];
  return {
    type,
    who,
    schema: v.object({ ...entries, undo: v.optional(UndoSchema) }),
    run(play: Play, input: Input & { readonly undo?: Undo }): Done {
      const { undo, ...action } = input;
      if (!undo) return run(play, input);
      const expected = checkExpected(play.state, undo);
      const ran = expected.ok ? run(play, action as Input) : expected;
      if (ran.ok) forgetGround(play, undo);
      return ran;
    },
  };
}

/** The token, if it is still there and the acting seat may play it. */
export function ownActor(play: Play, id: Id): Result<Actor> {
  const actor = play.actor(id);
  if (!actor) return fail('That token is no longer on the table.');
  return controls(play.seat, actor) ? ok(actor) : fail(`${actor.name} is not yours to play.`);
}
