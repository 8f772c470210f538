import { bonus, type Bonus } from '../../../mechanics';
import type { Ability } from '../sheet/abilities';
import type { Actor, Table } from '../sheet/sheet';
import { sideOf } from '../sheet/sides';
import { timesTaken } from '../sheet/stats';

const PALADIN_TILES = 6;
const AVATAR_TILES = 12;

const alliesWithin = (table: Table, actor: Actor, tiles: number): Actor[] =>
  sideOf(table, actor).filter(
    (ally) => ally.id !== actor.id && table.distance(ally, actor) <= tiles,
  );

/** One bonus die, however many paladins stand near. */
export function paladinAura(table: Table, actor: Actor, ability: Ability): Bonus[] {
  const takings = ability === 'wil' ? 1 : 2;
  const paladin = [actor, ...alliesWithin(table, actor, PALADIN_TILES)].find(
    (ally) => table.isStanding(ally) && timesTaken(ally.sheet, 'paladin') >= takings,
  );
  return paladin ? bonus(`${paladin.name}'s aura`, 6) : [];
}

export const avatarNear = (table: Table, actor: Actor): Actor | undefined =>
  alliesWithin(table, actor, AVATAR_TILES).find((ally) => ally.sheet.avatar !== null);

export const isFearless = (table: Table, actor: Actor): boolean =>
  avatarNear(table, actor) !== undefined;
