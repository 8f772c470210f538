import * as v from 'valibot';
import type { Play } from '../contract';
import { done, fail, type Done } from '../data/result';
import { IdSchema, whole, type Id } from '../data/schema';
import {
  beginTurn,
  DUNGEON_TURN_SECONDS,
  endTurn,
  leaveFight,
  passTime,
  ROUND_SECONDS,
  updateFight,
  upNext,
} from '../mechanics';
import type { Fight } from '../model';
import { rejoin, RejoinSchema } from './rejoin';
import { ownActor, rule } from './rule';

const NO_FIGHT = fail('There is no fight going on.');

const IdsSchema = v.pipe(v.array(IdSchema), v.maxLength(500));
/** Initiative that the GM has already, as for a monster that rolled it while hidden. */
const ScoresSchema = v.optional(v.record(IdSchema, whole(-1000, 1000)), () => ({}));

export function enter(play: Play, ids: readonly Id[], given: Record<Id, number>): Done {
  const { fight } = play.state;
  if (!fight) return NO_FIGHT;
  const entrants = [...new Set(ids)]
    .flatMap((id) => play.actor(id) ?? [])
    .filter((actor) => actor.kind === 'creature' && !fight.order.includes(actor.id));
  if (entrants.length === 0)
    return fail('Pick at least one creature that is not in the fight yet.');
  const unrolled = entrants.filter(({ id }) => given[id] === undefined);
  const rolled = unrolled.length > 0 ? play.system.turns.initiative?.(play, unrolled) : {};
  const scores = { ...fight.scores };
  const order = [...fight.order];
  for (const { id } of entrants) {
    const score = given[id] ?? rolled?.[id];
    if (score !== undefined) scores[id] = score;
    // Placed among the others rather than sorted with them, which would undo the GM's reordering.
    const place = order.findIndex((other) => (scores[other] ?? 0) < (score ?? 0));
    order.splice(place < 0 ? order.length : place, 0, id);
  }
  updateFight(play, { order, scores });
  return done;
}

const startFight = rule(
  'start-fight',
  'gm',
  { tokens: IdsSchema, scores: ScoresSchema },
  (play, { tokens, scores }) => {
    if (play.state.fight) return fail('A fight is going on already.');
    const fight: Fight = {
      round: 1,
      turn: play.state.turns,
      order: [],
      scores: {},
      active: null,
      acted: [],
      closing: false,
    };
    play.title('A fight begins');
    play.set(['fight'], fight);
    play.system.turns.fightBegan?.(play);
    const entered = enter(play, tokens, scores);
    if (entered.ok) play.system.turns.roundBegan?.(play);
    return entered;
  },
);

const joinFight = rule(
  'join-fight',
  'gm',
  { tokens: IdsSchema, scores: ScoresSchema, back: v.optional(RejoinSchema) },
  (play, { tokens, scores, back }) => {
    if (back) return rejoin(play, tokens, back);
    play.title('More join the fight');
    return enter(play, tokens, scores);
  },
);

const quitFight = rule('leave-fight', 'gm', { token: IdSchema }, (play, { token }) => {
  if (!play.state.fight) return NO_FIGHT;
  leaveFight(play, { id: token });
  return done;
});

const reorder = rule(
  'reorder',
  'gm',
  { token: IdSchema, to: whole(0, 1000) },
  (play, { token, to }) => {
    const { fight } = play.state;
    if (!fight?.order.includes(token)) return fail('That token is not in the fight.');
    updateFight(play, { order: fight.order.filter((id) => id !== token).toSpliced(to, 0, token) });
    return done;
  },
);

const takeTurn = rule('take-turn', 'players', { token: IdSchema }, (play, { token }) => {
  const own = ownActor(play, token);
  if (!own.ok) return own;
  if (Object.keys(play.state.prompts).length > 0) return fail('A question must be answered first.');
  if (!upNext(play).some(({ id }) => id === token)) return fail(`${own.value.name} cannot go now.`);
  beginTurn(play, own.value);
  return done;
});

/** It names the turn, so that two people ending it at once end it once. */
const finishTurn = rule('end-turn', 'players', { turn: whole(0, 1e9) }, (play, { turn }) => {
  const { fight } = play.state;
  if (!fight) return NO_FIGHT;
  if (fight.turn !== turn || fight.active === null) return fail('That turn has ended already.');
  const own = ownActor(play, fight.active);
  if (!own.ok) return own;
  endTurn(play, own.value);
  return done;
});

/** Passes over a combatant's turn in the round that is named. It still burns. */
const skip = rule(
  'skip-turn',
  'gm',
  { token: IdSchema, round: whole(1, 1e9) },
  (play, { token, round }) => {
    const { fight } = play.state;
    const actor = play.actor(token);
    if (!actor || !fight?.order.includes(token)) return fail('That token is not in the fight.');
    if (fight.round !== round || fight.acted.includes(token))
      return fail(`${actor.name} has had that turn already.`);
    play.say(`${actor.name}'s turn is skipped.`, 'quiet');
    endTurn(play, actor);
    return done;
  },
);

const endFight = rule('end-fight', 'gm', {}, (play) => {
  if (!play.state.fight) return NO_FIGHT;
  play.title('The fight ends');
  play.system.turns.fightEnded?.(play);
  play.set(['fight'], null);
  return done;
});

/** It names the time that it starts from, so that two GMs pressing at once move the clock once. */
const wait = rule(
  'wait',
  'gm',
  { span: v.picklist(['round', 'dungeon-turn']), from: whole(0, 1e12) },
  (play, { span, from }) => {
    if (play.state.fight) return fail('During a fight the rounds move the clock.');
    if (play.state.clock !== from) return fail('The clock has moved on since then.');
    play.title(span === 'round' ? 'A round passes' : 'Ten minutes pass');
    passTime(play, span === 'round' ? ROUND_SECONDS : DUNGEON_TURN_SECONDS);
    return done;
  },
);

export const FIGHT_RULES = [
  startFight,
  joinFight,
  quitFight,
  reorder,
  takeTurn,
  finishTurn,
  skip,
  endFight,
  wait,
] as const;
