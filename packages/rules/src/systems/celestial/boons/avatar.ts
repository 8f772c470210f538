import { done } from '../../../data/result';
import { addCondition, isTurnOf, outOfAction } from '../../../mechanics';
import { AVATAR_TURNS, IN_AVATAR_FORM } from '../combat/avatar-form';
import type { Actor, Offer, Table } from '../sheet/sheet';
import { doneThisTurn, spend, whySpent } from '../sheet/uses';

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
      play.updateSheet(actor, () => ({
        avatar: { turns: AVATAR_TURNS, delayed: 0, freeSpell: true },
      }));
      addCondition(play, actor, IN_AVATAR_FORM);
      return done;
    },
  },
];
