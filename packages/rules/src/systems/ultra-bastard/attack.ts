import { done } from '../../data/result';
import { parseDice } from '../../dice';
import {
  BONUS_FIELD,
  endTurn,
  isFighting,
  isTurnOf,
  outOfAction,
  shotAt,
  signed,
  torchBlocked,
  totalOf,
} from '../../mechanics';
import { chanceToCheck, otherBonus, rollCheck } from './checks';
import { forecastStrike, land } from './damage';
import { askForDefence, chanceToGetPast } from './defence';
import { armourClass, isHero, score } from './figures';
import {
  listed,
  type Actor,
  type Input,
  type Offer,
  type Play,
  type Table,
  type Weapon,
} from './sheet';
import { asAction, cannotAct, distract, engagedWith, spendAction, updateTurn } from './turn';
import { shoots, strikeOf, torchStrike, TYPES, type Grip, type Strike } from './weapons';

export function strikeSummary({ toHit, damage, extra }: Strike): string {
  const dice =
    damage === 'knife' ? 'd4, again while even' : damage === 'torch' ? '1d4 fire' : damage.dice;
  return `${signed(totalOf(toHit))} to hit, ${dice}${totalOf(extra) === 0 ? '' : signed(totalOf(extra))}`;
}

/** Players roll all the dice that they can: their own attacks, and their defence against monsters. */
export function strikeOffer(table: Table, actor: Actor, id: string, strike: Strike): Offer {
  const isDefended = (target: Actor) => isHero(target) && !isHero(actor);
  const bonuses = (input: Input) => [...strike.toHit, otherBonus(input)];
  return {
    id,
    label: strike.name,
    group: 'Attacks',
    hint: strikeSummary(strike),
    quick: true,
    verb: isHero(actor) ? 'Roll' : 'Attack',
    target: { kind: 'token', reach: strike.reach },
    fields: isHero(actor) ? [BONUS_FIELD] : [],
    forecast(input) {
      const [target = actor] = input.targets;
      const hits = isDefended(target)
        ? chanceToGetPast(table, target, strike)
        : chanceToCheck(bonuses(input), armourClass(target.sheet));
      return forecastStrike(
        table,
        target,
        strike,
        shotAt(table, actor, target, strike.reach),
        hits,
      );
    },
    run(play, input) {
      const [target = actor] = input.targets;
      const shot = shotAt(play, actor, target, strike.reach);
      play.title(`${actor.name} attacks ${target.name}: ${strike.name}`, actor);
      distract(play, target);
      if (isDefended(target) && play.isStanding(target)) {
        askForDefence(play, actor, target, strike, shot);
        return done;
      }
      const hit =
        isDefended(target) ||
        rollCheck(play, 'Attack', bonuses(input), armourClass(target.sheet), [
          'Hit against AC',
          'Miss against AC',
        ]);
      return hit ? land(play, actor, target, strike, shot) : done;
    },
  };
}

function updateWeapon(play: Play, actor: Actor, key: string, fields: Partial<Weapon>): void {
  const weapon = play.latest(actor).sheet.weapons[key];
  if (weapon)
    play.updateSheet(actor, ({ weapons }) => ({
      weapons: { ...weapons, [key]: { ...weapon, ...fields } },
    }));
}

/** Why a weapon is no use to this character, whatever the moment. */
export function weaponFault(
  table: Table,
  { name, sheet }: Actor,
  weapon: Weapon,
): string | undefined {
  const { strength = 0 } = TYPES[weapon.type];
  if (weapon.ruined) return `The ${weapon.name} is ruined.`;
  if (table.book.quickBows && sheet.kind === 'hero' && score(sheet, 'str') < strength)
    return `${name} needs Strength ${strength} to draw the ${weapon.name}.`;
  const damage = parseDice(weapon.damage.trim() || '0');
  return damage.ok ? undefined : `The damage of the ${weapon.name} cannot be read. ${damage.error}`;
}

function engaged(table: Table, actor: Actor): string | undefined {
  const [foe] = engagedWith(table, actor);
  return foe && `${actor.name} is engaged in melee with ${foe.name}.`;
}

function weaponOffer(table: Table, actor: Actor, key: string, weapon: Weapon, grip: Grip): Offer {
  const { loads, strength } = TYPES[weapon.type];
  const suffix = grip === 'two-handed' || grip === 'thrown' ? `, ${grip}` : '';
  const strike = { ...strikeOf(actor.sheet, table.book, weapon, grip), name: weapon.name + suffix };
  const offer = strikeOffer(table, actor, `attack:${key}:${grip}`, strike);
  const twice =
    grip === 'thrown'
      ? table.book.quickThrows && weapon.type === 'minor'
      : table.book.quickBows && strength !== undefined;
  const isSecond = twice && isTurnOf(table, actor) && actor.sheet.turn.again === key;
  const unloaded = loads && !weapon.loaded ? `The ${weapon.name} is not loaded.` : undefined;
  return {
    ...offer,
    quick: suffix === '',
    hint: offer.hint + (twice ? ', twice a round' : ''),
    blocked:
      (isSecond ? outOfAction(table, actor) : cannotAct(table, actor)) ??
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
  const wholeTurn = TYPES[weapon.type].loads === 'whole-turn';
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

function gripsOf(weapon: Weapon): Grip[] {
  if (shoots(weapon)) return ['shot'];
  return [
    'one-handed',
    ...(weapon.type === 'heavy' ? ['two-handed' as const] : []),
    ...(weapon.throwable ? ['thrown' as const] : []),
  ];
}

export const attackOffers = (table: Table, actor: Actor): Offer[] => [
  ...listed(actor.sheet.weapons).flatMap(([key, weapon]) => [
    ...gripsOf(weapon).map((grip) => weaponOffer(table, actor, key, weapon, grip)),
    ...(TYPES[weapon.type].loads && !weapon.loaded ? [loadOffer(table, actor, key, weapon)] : []),
  ]),
  asAction(table, actor, {
    ...strikeOffer(table, actor, 'torch', torchStrike(actor.sheet, table.book)),
    blocked: torchBlocked(actor),
  }),
];
