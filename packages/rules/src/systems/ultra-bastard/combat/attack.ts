import { done } from '../../../data/result';
import {
  endTurn,
  isFighting,
  isTurnOf,
  noteAction,
  outOfAction,
  torchBlocked,
} from '../../../mechanics';
import { listed, type Weapon } from '../sheet/sheet';
import type { Actor, Offer, Play, Table } from '../sheet/types';
import { WEAPON_RULES } from '../sheet/weapons';
import {
  asAction,
  awaitsFirstBlow,
  cannotAct,
  engagedWith,
  spendAction,
  updateTurn,
} from './action';
import { strikeOffer } from './attack-roll';
import { distract } from './lookup';
import { gripsOf, strikeOf, torchStrike, weaponFault, type Grip } from './strike';

function updateWeapon(play: Play, actor: Actor, key: string, fields: Partial<Weapon>): void {
  const weapon = play.latest(actor).sheet.weapons[key];
  if (weapon)
    play.updateSheet(actor, ({ weapons }) => ({
      weapons: { ...weapons, [key]: { ...weapon, ...fields } },
    }));
}

function engaged(table: Table, actor: Actor): string | undefined {
  const [foe] = engagedWith(table, actor);
  return foe && `${actor.name} is engaged in melee with ${foe.name}.`;
}

function weaponOffer(table: Table, actor: Actor, key: string, weapon: Weapon, grip: Grip): Offer {
  const { loads, strength } = WEAPON_RULES[weapon.type];
  const strike = strikeOf(actor.sheet, table.book, weapon, grip);
  const offer = strikeOffer(table, actor, `attack:${key}:${grip}`, strike);
  const twice =
    grip === 'thrown'
      ? table.book.quickThrows && weapon.type === 'minor'
      : table.book.quickBows && strength !== undefined;
  const isSecond = twice && isTurnOf(table, actor) && actor.sheet.turn.again === key;
  const unloaded = loads && !weapon.loaded ? `The ${weapon.name} is not loaded.` : undefined;
  return {
    ...offer,
    quick: grip === 'one-handed' || grip === 'shot',
    hint: offer.hint + (twice ? ', twice a round' : ''),
    blocked:
      (isSecond
        ? (outOfAction(table, actor) ?? awaitsFirstBlow(table, actor))
        : cannotAct(table, actor)) ??
      weaponFault(table, actor, weapon) ??
      (grip === 'shot' ? (engaged(table, actor) ?? unloaded) : undefined),
    run(play, input) {
      spendAction(play, actor);
      updateTurn(play, actor, { again: twice && !isSecond ? key : '' });
      play.updateSheet(actor, () => ({ held: grip === 'thrown' ? '' : key }));
      if (loads) updateWeapon(play, actor, key, { loaded: false });
      return offer.run(play, input);
    },
  };
}

function loadOffer(table: Table, actor: Actor, key: string, weapon: Weapon): Offer {
  const wholeTurn = WEAPON_RULES[weapon.type].loads === 'whole-turn';
  const moved =
    isFighting(table, actor) && actor.sheet.turn.moved
      ? `${actor.name} has moved this turn.`
      : undefined;
  // A light crossbow may be loaded after its shot as well as before it.
  const asIfFresh = {
    ...actor,
    sheet: { ...actor.sheet, turn: { ...actor.sheet.turn, acted: false } },
  };
  return {
    id: `load:${key}`,
    label: `Load the ${weapon.name}`,
    group: 'Attacks',
    hint: wholeTurn ? 'Takes the whole turn.' : 'Not on a turn in which you move.',
    quick: true,
    blocked: cannotAct(table, wholeTurn ? actor : asIfFresh) ?? engaged(table, actor) ?? moved,
    run(play) {
      updateWeapon(play, actor, key, { loaded: true });
      distract(play, actor);
      noteAction(play, actor);
      if (!wholeTurn) updateTurn(play, actor, { loading: key });
      else if (isTurnOf(play, actor)) endTurn(play, actor);
      return done;
    },
  };
}

/** Moving undoes the loading of a light crossbow on the same turn. */
export function spoilLoading(play: Play, actor: Actor): void {
  const { turn, weapons } = actor.sheet;
  const crossbow = weapons[turn.loading];
  if (!crossbow) return;
  updateWeapon(play, actor, turn.loading, { loaded: false });
  updateTurn(play, actor, { loading: '' });
  play.say(
    crossbow.loaded
      ? `${actor.name} moves, and so has not loaded the ${crossbow.name}.`
      : `${actor.name} moves on a turn spent loading and shooting, which the GM may disallow.`,
    'mixed',
  );
}

export const attackOffers = (table: Table, actor: Actor): Offer[] => [
  ...listed(actor.sheet.weapons).flatMap(([key, weapon]) => [
    ...gripsOf(weapon).map((grip) => weaponOffer(table, actor, key, weapon, grip)),
    ...(WEAPON_RULES[weapon.type].loads && !weapon.loaded
      ? [loadOffer(table, actor, key, weapon)]
      : []),
  ]),
  asAction(table, actor, {
    ...strikeOffer(table, actor, 'torch', torchStrike(actor.sheet, table.book)),
    blocked: torchBlocked(actor),
  }),
];
