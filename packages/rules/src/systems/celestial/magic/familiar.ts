import { inOrder } from '../../../model';
import type { Actor, Play, Table } from '../sheet/sheet';
import { levelIn, timesTaken } from '../sheet/stats';

const SENSES_TILES = 60;
const CASTING_TILES = 12;

export function bondedTo(table: Table, hero: Actor, as: 'familiar' | 'companion') {
  return inOrder(table.state.tokens)
    .map((token) => table.asActor(token))
    .find(({ sheet }) => sheet.monster?.bond?.to === hero.id && sheet.monster.bond.as === as);
}

const isWithin = (table: Table, witch: Actor, familiar: Actor, tiles: number) =>
  witch.scene === familiar.scene && table.distance(witch, familiar) <= tiles;

/** Keeps a familiar's hit points at the Witch level, and its eyes lent only within their range. */
export function updateFamiliar(play: Play, witch: Actor): void {
  const maxHp = levelIn(witch.sheet, 'witch');
  const familiar = maxHp > 0 ? bondedTo(play, witch, 'familiar') : undefined;
  if (!familiar) return;
  const damage = play.isStanding(familiar) ? Math.min(familiar.damage, maxHp - 1) : maxHp;
  play.update(familiar, { damage, blind: !isWithin(play, witch, familiar, SENSES_TILES) });
  play.updateSheet(familiar, ({ monster }) => ({ monster: monster && { ...monster, maxHp } }));
}

/** The familiar that the witch may cast through now, if there is one. */
export function castingFamiliar(table: Table, witch: Actor): Actor | undefined {
  const familiar = timesTaken(witch.sheet, 'witch') > 1 && bondedTo(table, witch, 'familiar');
  return familiar && table.isStanding(familiar) && isWithin(table, witch, familiar, CASTING_TILES)
    ? familiar
    : undefined;
}

export const whyOffMap = ({ scene, name }: Actor): string | undefined =>
  scene === null ? `${name} is not on a map.` : undefined;
