import type { Gauge } from '../../../contract';
import { isTurnOf, removeCondition } from '../../../mechanics';
import { avatarNear } from '../rolls/auras';
import type { Actor, Play, Table } from '../sheet/sheet';
import { has } from '../sheet/stats';
import { doneThisTurn, markDone } from '../sheet/uses';
import { FLEEING } from './sworn-enemies';
import { takeDamage } from './wounds';

export const IN_AVATAR_FORM = 'in avatar form';

export const AVATAR_TURNS = 3;

const TEMPORARY_HP = 5;

export function noteMove(play: Play, actor: Actor): void {
  if (!has(actor.sheet, 'avatar-of-faith') || !isTurnOf(play, actor)) return;
  if (actor.sheet.avatar?.turns === AVATAR_TURNS && !doneThisTurn(play, actor, 'move'))
    play.say(`${actor.name} moves on a turn spent praying, which the GM may disallow.`, 'mixed');
  markDone(play, actor, 'move');
}

export function endAvatar(play: Play, actor: Actor): void {
  const { avatar } = actor.sheet;
  if (!avatar) return;
  play.say(`${actor.name}'s avatar form ends.`);
  play.updateSheet(actor, () => ({ avatar: null }));
  removeCondition(play, actor, IN_AVATAR_FORM);
  if (avatar.delayed > 0) takeDamage(play, actor, avatar.delayed, ' delayed');
}

export function avatarTurnEnded(play: Play, actor: Actor): void {
  const { avatar } = actor.sheet;
  if (avatar && avatar.turns > 1)
    play.updateSheet(actor, () => ({ avatar: { ...avatar, turns: avatar.turns - 1 } }));
  else endAvatar(play, actor);
}

/** At the start of a turn near an allied avatar. Temporary hit points do not pile up. */
export function giveTemporaryHp(play: Play, actor: Actor): void {
  const avatar = avatarNear(play, actor);
  if (!avatar) return;
  removeCondition(play, actor, FLEEING);
  if (actor.sheet.temporaryHp >= TEMPORARY_HP) return;
  play.updateSheet(actor, () => ({ temporaryHp: TEMPORARY_HP }));
  play.say(`${avatar.name} gives ${actor.name} ${TEMPORARY_HP} temporary hit points.`, 'good');
}

export const avatarGauges = (table: Table): Gauge[] =>
  table.combatants.flatMap(({ name, sheet: { avatar } }) =>
    avatar
      ? {
          label: `${name}'s avatar form`,
          text: `${avatar.delayed} damage waiting`,
          count: { value: avatar.turns, of: AVATAR_TURNS },
        }
      : [],
  );
