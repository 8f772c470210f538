import type { Choice, Field } from '../../../contract';
import { done } from '../../../data/result';
import { checkReach, counted, endTurn, isFighting } from '../../../mechanics';
import type { Actor, Input, Offer, Play, Table, Weapon } from '../sheet/sheet';
import { hasTrait, namesOf, standingHeroes } from '../sheet/sides';
import type { Part } from '../sheet/stats';
import { reachOf } from '../sheet/weapons';
import { forecastAttack, isPastReach, weaponCost, type Attack } from './attack';
import { updateRound } from './round';

const BASE_DICE = 3;

export const fullDice = (monster: Actor): Part => ({
  label: `for ${counted(monster.sheet.level, 'hit die', 'hit dice')}`,
  value: BASE_DICE + monster.sheet.level,
});

/** The dice that it loses for each turn that it has had this round. */
export const counterattackPenalty = (monster: Actor): number =>
  hasTrait(monster, 'clumsy') ? 4 : hasTrait(monster, 'boss') ? 1 : 2;

const turnsHad = (table: Table, monster: Actor) => table.book.round.turns[monster.id] ?? 0;

export function attackDiceLeft(table: Table, monster: Actor): Part[] {
  const had = turnsHad(table, monster);
  return [
    fullDice(monster),
    { label: `for ${counted(had, 'earlier turn')}`, value: -had * counterattackPenalty(monster) },
  ];
}

/** Each of a monster's turns weakens its next, and lets its fire burn. */
export function endMonsterTurn(play: Play, monster: Actor): void {
  if (!isFighting(play, monster)) return;
  const had = turnsHad(play, monster) + 1;
  updateRound(play, ({ turns }) => ({ turns: { ...turns, [monster.id]: had } }));
  endTurn(play, monster);
}

export const monsterAttack = (
  actor: Actor,
  weapon: Weapon,
  target: Actor,
  dice: readonly Part[],
): Attack => ({
  attackers: [{ actor, weapon }],
  target,
  pool: [...dice, { label: weapon.name, value: weapon.bonus }],
});

/** Of the weapons that reach, the one that best suits the distance. */
function bestWeapon(table: Table, monster: Actor, weapons: readonly Weapon[], hero: Actor) {
  const cost = (weapon: Weapon) => weaponCost(table, monster, weapon, hero);
  return weapons
    .filter(
      (weapon) =>
        hero.scene === monster.scene &&
        checkReach(table, monster, hero, reachOf(weapon), hero.name).ok,
    )
    .sort((a, b) => cost(a) - cost(b))[0];
}

/** Why a monster may not turn on this target, if it may not. */
export const heldFrom = (monster: Actor, holders: readonly Actor[], target: { id: string }) =>
  holders.length === 0 || holders.some(({ id }) => id === target.id)
    ? undefined
    : `${monster.name} must attack ${namesOf(holders, 'or')}.`;

interface MonsterOptions {
  readonly monster: Actor;
  readonly weapons: readonly Weapon[];
  readonly dice: readonly Part[];
  /** It must attack one of these, where there are any. */
  readonly holders: readonly Actor[];
  /** Whom it attacks unless the GM picks another. */
  readonly likely?: string;
}

/** The parts of an answer in which the GM picks a monster's victim from the party. */
export function pickingVictim(
  table: Table,
  { monster, weapons, dice, holders, likely }: MonsterOptions,
  run: (play: Play, attack: Attack) => void,
): Pick<Offer, 'blocked' | 'fields' | 'forecast' | 'run'> {
  const victims = standingHeroes(table)
    .sort((a, b) => table.distance(monster, a) - table.distance(monster, b))
    .map((hero) => ({ hero, weapon: bestWeapon(table, monster, weapons, hero) }));
  const options = victims.map(({ hero, weapon }) => {
    const blocked = heldFrom(monster, holders, hero) ?? (weapon ? undefined : 'Out of reach.');
    const pastReach = weapon && isPastReach(table, monster, weapon, hero);
    const hint = pastReach ? `${weapon.name}, at a range penalty` : weapon?.name;
    return { choice: { value: hero.id, label: hero.name, hint, blocked }, pastReach };
  });
  const choices: Choice[] = options.map(({ choice }) => choice);
  const open = options.filter(({ choice }) => choice.blocked === undefined);
  const near = open.filter(({ pastReach }) => !pastReach);
  const best = (near.length > 0 ? near : open).map(({ choice }) => choice);
  const first = best.find(({ value }) => value === likely) ?? best[0];
  const field: Field = {
    id: 'victim',
    label: 'Target',
    kind: 'choice',
    value: first?.value ?? '',
    choices,
  };
  function attackIn(input: Input) {
    const { hero, weapon } = victims.find(({ hero }) => hero.id === input.text('victim')) ?? {};
    return hero && weapon && monsterAttack(monster, weapon, hero, dice);
  }
  return {
    blocked: first ? undefined : `Move it within reach of ${namesOf(holders, 'or') || 'a hero'}.`,
    fields: [field],
    forecast(input) {
      const attack = attackIn(input);
      return attack ? forecastAttack(table, attack) : { lines: [] };
    },
    run(play, input) {
      const attack = attackIn(input);
      if (attack) run(play, attack);
      return done;
    },
  };
}
