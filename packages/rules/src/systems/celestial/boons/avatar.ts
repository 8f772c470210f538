import type { Gauge } from '../../../contract';
import { done } from '../../../data/result';
import { addCondition, isTurnOf, outOfAction, removeCondition } from '../../../mechanics';
import { has } from '../character/figures';
import { suffer } from '../combat/wounds';
import type { Actor, Offer, Play, Table } from '../sheet';
import { avatarNear } from './auras';
import { FLEEING } from './turned';
import { doneThisTurn, markDone, spend, whySpent } from './uses';

const FORM = 'in avatar form';
const TURNS = 3;
const SHELTER = 5;

function whyNotPray(table: Table, actor: Actor): string | undefined {
  if (!isTurnOf(table, actor)) return `${actor.name} can pray only on their own turn in a fight.`;
  return doneThisTurn(table, actor, 'move')
    ? `${actor.name} has moved this turn, and praying takes the place of moving.`
    : undefined;
}

export const avatarOffers = (table: Table, actor: Actor): Offer[] => [
  {
    id: 'avatar',
    label: 'Take avatar form',
    hint: 'Pray in place of moving. It lasts for this turn and two more.',
    blocked:
      outOfAction(table, actor) ?? whySpent(actor, 'avatar-of-faith') ?? whyNotPray(table, actor),
    run(play) {
      play.title(`${actor.name} becomes an Avatar of Faith`);
      spend(play, actor, 'avatar-of-faith');
      play.updateSheet(actor, () => ({ avatar: { turns: TURNS, delayed: 0, freeSpell: true } }));
      addCondition(play, actor, FORM);
      return done;
    },
  },
];

export function noteMove(play: Play, actor: Actor): void {
  if (!has(actor.sheet, 'avatar-of-faith') || !isTurnOf(play, actor)) return;
  if (actor.sheet.avatar?.turns === TURNS && !doneThisTurn(play, actor, 'move'))
    play.say(`${actor.name} moves on a turn spent praying, which the GM may disallow.`, 'mixed');
  markDone(play, actor, 'move');
}

export function endAvatar(play: Play, actor: Actor): void {
  const { avatar } = actor.sheet;
  if (!avatar) return;
  play.say(`${actor.name}'s avatar form ends.`);
  play.updateSheet(actor, () => ({ avatar: null }));
  removeCondition(play, actor, FORM);
  if (avatar.delayed > 0) suffer(play, actor, avatar.delayed, ' delayed');
}

export function avatarTurnEnded(play: Play, actor: Actor): void {
  const { avatar } = actor.sheet;
  if (avatar && avatar.turns > 1)
    play.updateSheet(actor, () => ({ avatar: { ...avatar, turns: avatar.turns - 1 } }));
  else endAvatar(play, actor);
}

/** At the start of a turn near an allied avatar. Temporary hit points do not pile up. */
export function shelterAlly(play: Play, actor: Actor): void {
  const avatar = avatarNear(play, actor);
  if (!avatar) return;
  removeCondition(play, actor, FLEEING);
  if (actor.sheet.temporaryHp >= SHELTER) return;
  play.updateSheet(actor, () => ({ temporaryHp: SHELTER }));
  play.say(`${avatar.name} gives ${actor.name} ${SHELTER} temporary hit points.`, 'good');
}

export const avatarGauges = (table: Table): Gauge[] =>
  table.combatants.flatMap(({ name, sheet: { avatar } }) =>
    avatar
      ? {
          label: `${name}'s avatar form`,
          text: `${avatar.delayed} damage waiting`,
          count: { value: avatar.turns, of: TURNS },
        }
      : [],
  );
