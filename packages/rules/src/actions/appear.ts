import * as v from 'valibot';
import { done, fail } from '../data/result';
import { flag, whole } from '../data/schema';
import { harm } from '../mechanics';
import type { Token } from '../model';
import { checkLimits, checkThing } from './edit';
import { enter } from './fight';
import { rule } from './rule';

/**
 * A token comes out of prep. Every GM's browser may send this for the same token, so all that
 * follows from it happens in this one action, and only the first time.
 */
export const appear = rule(
  'appear',
  'gm',
  {
    token: v.custom<Token>((token) => typeof token === 'object'),
    /** It was in the fight while hidden, and keeps the initiative that it rolled there. */
    fighting: flag(),
    score: v.optional(v.nullable(whole(-1000, 1000)), null),
    /** Its share of the burning oil that found it, in points. */
    fire: v.optional(whole(0, 1e6)),
  },
  (play, { fighting, score, fire, ...action }) => {
    const read = checkThing(play, 'tokens', action.token);
    if (!read.ok) return read;
    const token = read.value as Token;
    if (play.state.tokens[token.id]) return done;
    const scene = token.scene === null ? null : play.state.scenes[token.scene];
    if (scene === undefined) return fail('That scene is no longer at the table.');
    play.set(['tokens', token.id], token);

    if (fire !== undefined) {
      play.title(`The fire finds ${token.name}`, token);
      harm(play, token, { amount: fire, kind: 'fire', oil: true, area: true });
    }
    if (fighting && play.state.fight && token.kind === 'creature') {
      play.say(`${token.name} is in the fight.`);
      const entered = enter(play, [token.id], score === null ? {} : { [token.id]: score });
      if (!entered.ok) return entered;
    }
    return scene ? checkLimits(play, scene) : done;
  },
);
