import * as v from 'valibot';
import type { Actor, Play } from '../contract';
import { fail, ok, type Done, type Result } from '../data/result';
import type { Id } from '../data/schema';
import { controls } from '../model';

/**
 * Who may take an action. `players` is every seat, but only the GM while the table is paused;
 * `anyone` is every seat at any time; `relay` is no seat at all.
 */
export type Who = 'gm' | 'players' | 'anyone' | 'relay';

/** One kind of action: its shape, who may take it and what it does, in one place. */
export function rule<const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  who: Who,
  entries: Entries,
  run: (play: Play, action: v.InferOutput<v.ObjectSchema<Entries, undefined>>) => Done,
) {
  return { type, who, schema: v.object(entries), run };
}

/** The token, if it is still there and the acting seat may play it. */
export function ownActor(play: Play, id: Id): Result<Actor> {
  const actor = play.actor(id);
  if (!actor) return fail('That token is no longer on the table.');
  return controls(play.seat, actor) ? ok(actor) : fail(`${actor.name} is not yours to play.`);
}
