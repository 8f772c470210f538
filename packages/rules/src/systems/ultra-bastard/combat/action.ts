import { done } from '../../../data/result';
import { checkReach, isFighting, notItsTurn, outOfAction, REACHES } from '../../../mechanics';
import type { Token } from '../../../model';
import type { Sheet } from '../sheet/sheet';
import type { Actor, Offer, Play, Table } from '../sheet/types';
import { distract } from './lookup';
import { DEFENCE, FIRST_BLOW, SPLINTER, WOUND } from './prompts';

/** The conscious enemies next to a token, with no wall between. */
export const engagedWith = (table: Table, token: Token): Actor[] =>
  table
    .actorsIn(token.scene)
    .filter(
      (other) =>
        other.kind === 'creature' &&
        other.side !== token.side &&
        ![other.side, token.side].includes('neutral') &&
        table.isStanding(other) &&
        checkReach(table, token, other, REACHES.melee, other.name).ok,
    );

/** How the book names two who have met in melee. */
export const pairOf = (a: Token, b: Token): string => [a.id, b.id].sort().join(' ');

/** Why a token must wait, while a longer weapon's first blow at it is not yet struck and settled. */
export function awaitsFirstBlow(table: Table, token: Token): string | undefined {
  const offered = FIRST_BLOW.open(table).find(({ data }) => data === token.id);
  const isUnsettled = [DEFENCE, WOUND, SPLINTER].some((kind) =>
    kind.open(table).some(({ actor }) => actor === token.id),
  );
  const hasStruck = (foe: Actor) =>
    foe.sheet.struckEarly && table.book.met.includes(pairOf(token, foe));
  const foe =
    table.actor(offered?.actor) ??
    (isUnsettled ? table.actorsIn(token.scene).find(hasStruck) : undefined);
  return foe && `${foe.name} has the reach, and that blow is settled first.`;
}

/** Why the turn's one attack, spell or other action cannot be spent now, if it cannot. */
export function cannotAct(table: Table, actor: Actor): string | undefined {
  const spent = isFighting(table, actor) && actor.sheet.turn.acted;
  return (
    outOfAction(table, actor) ??
    notItsTurn(table, actor) ??
    (spent ? `${actor.name} has acted this turn.` : awaitsFirstBlow(table, actor))
  );
}

export function updateTurn(play: Play, actor: Actor, fields: Partial<Sheet['turn']>): void {
  if (isFighting(play, actor))
    play.updateSheet(actor, ({ turn }) => ({ turn: { ...turn, ...fields } }));
}

export function spendAction(play: Play, actor: Actor): void {
  updateTurn(play, actor, { acted: true, again: '' });
  distract(play, actor);
}

/** An offer that takes the place of the turn's attack. */
export const asAction = (table: Table, actor: Actor, offer: Offer): Offer => ({
  ...offer,
  blocked: cannotAct(table, actor) ?? offer.blocked,
  run(play, input) {
    spendAction(play, actor);
    return offer.run(play, input);
  },
});

export const otherActionOffer = (table: Table, actor: Actor): Offer =>
  asAction(table, actor, {
    id: 'deed',
    label: 'Something else',
    group: 'Other',
    hint: 'Such as climbing or lighting a lamp, in place of an attack. Small things are free.',
    fields: [{ id: 'what', label: 'What', kind: 'text', value: '' }],
    run(play, input) {
      play.say(input.text('what') || 'The turn goes on something other than an attack.');
      return done;
    },
  });
