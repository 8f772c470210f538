import * as v from 'valibot';
import type { Play } from '../contract';
import { done, fail, type Done } from '../data/result';
import { check, flag, IdSchema, JsonSchema, text, whole } from '../data/schema';
import { changeHitPoints, hitPointsLeft } from '../mechanics';
import { apply, difference, type Effect } from '../model';
import { checkThing } from './edit';
import { rule } from './rule';
import { PathSchema } from './sheet';

const OVERRULES_REMEMBERED = 200;

const ReversalSchema = v.array(
  v.variant('op', [
    v.object({ op: v.literal('set'), path: PathSchema, value: JsonSchema }),
    v.object({ op: v.literal('remove'), path: PathSchema }),
    v.object({ op: v.literal('add'), path: PathSchema, by: whole(-1e9, 1e9) }),
  ]),
);

const ChangesSchema = v.pipe(
  v.array(v.object({ token: IdSchema, by: whole(-1e6, 1e6), fire: flag() })),
  v.maxLength(200),
);

function putBack(play: Play, reversal: readonly Effect[]): Done {
  const effects = check(ReversalSchema, reversal, 'That reversal');
  if (!effects.ok) return effects;
  const { tokens } = apply(play.state, effects.value);
  for (const id of new Set(effects.value.map(({ path }) => path[1]))) {
    const [now, reversed] = [play.actor(id), tokens[id ?? '']];
    if (!now || !reversed) continue;
    const token = checkThing(play, 'tokens', {
      ...reversed,
      id,
      damage: Math.max(0, reversed.damage),
    });
    if (!token.ok) return token;
    play.emit(difference(['tokens', now.id], play.state.tokens[now.id], token.value));
    play.say(`${now.name} is put back${hitPointsLeft(play, now)}.`);
  }
  return done;
}

/**
 * Sends back an outcome's `reversal`, then makes the changes to hit points that stand `instead`.
 * The roll stays in the log, and so does this.
 */
const overrule = rule(
  'overrule',
  'gm',
  {
    action: IdSchema,
    title: text(300),
    reversal: v.custom<readonly Effect[]>(Array.isArray),
    instead: v.optional(ChangesSchema, () => []),
    ruling: v.optional(text(1000), ''),
  },
  (play, { action, title, reversal, instead, ruling }) => {
    if (play.state.overruled.includes(action)) return fail('That has been overruled already.');
    const verb = reversal.length > 0 && instead.length === 0 ? 'reverses' : 'overrules';
    play.title(`The GM ${verb}: ${title}`, undefined, 'overrule');
    if (ruling.trim()) play.say(ruling.trim());
    const reversed = putBack(play, reversal);
    if (!reversed.ok) return reversed;
    for (const { token, ...change } of instead) {
      const actor = play.actor(token);
      if (!actor) return fail('That token is no longer on the table.');
      changeHitPoints(play, actor, change);
    }
    play.set(['overruled'], [...play.state.overruled, action].slice(-OVERRULES_REMEMBERED));
    return done;
  },
);

export const OVERRULE_RULES = [overrule] as const;
