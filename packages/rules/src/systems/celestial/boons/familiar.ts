import { done } from '../../../data/result';
import { outOfAction, spawnToken } from '../../../mechanics';
import { inOrder } from '../../../model';
import { levelIn, timesTaken } from '../character/figures';
import { readName } from '../character/naming';
import { makeSheet, type Actor, type Offer, type Play, type Table } from '../sheet';

const SENSES_TILES = 60;
const CASTING_TILES = 12;

export function bondedTo(table: Table, hero: Actor, as: 'familiar' | 'companion') {
  return inOrder(table.state.tokens)
    .map((token) => table.asActor(token))
    .find(({ sheet }) => sheet.monster?.bond?.to === hero.id && sheet.monster.bond.as === as);
}

export const whyOffMap = ({ scene, name }: Actor): string | undefined =>
  scene === null ? `${name} is not on a map.` : undefined;

const isWithin = (table: Table, witch: Actor, familiar: Actor, tiles: number) =>
  witch.scene === familiar.scene && table.distance(witch, familiar) <= tiles;

export function witchOffers(table: Table, witch: Actor): Offer[] {
  if (bondedTo(table, witch, 'familiar')) return [];
  const offer: Offer = {
    id: 'familiar',
    label: 'Call the familiar',
    hint: 'A token of your own, whose eyes you share.',
    blocked: outOfAction(table, witch) ?? whyOffMap(witch),
    fields: [{ id: 'name', label: 'Name', kind: 'text', value: 'Familiar' }],
    run(play, input) {
      const name = readName(input.text('name'), 'The familiar');
      if (!name.ok) return name;
      const { side, owner, colour, id } = witch;
      const sheet = makeSheet({
        monster: { maxHp: levelIn(witch.sheet, 'witch'), bond: { to: id, as: 'familiar' } },
      });
      spawnToken(play, { name: name.value, icon: 'cat', side, owner, colour, sheet }, witch);
      play.say(`${name.value} comes to ${witch.name}'s side.`);
      return done;
    },
  };
  return [offer];
}

/** Keeps a familiar's hit points at the Witch level, and its eyes lent only within their range. */
export function tendFamiliar(play: Play, witch: Actor): void {
  const maxHp = levelIn(witch.sheet, 'witch');
  const familiar = maxHp > 0 ? bondedTo(play, witch, 'familiar') : undefined;
  if (!familiar) return;
  const damage = play.isStanding(familiar) ? Math.min(familiar.damage, maxHp - 1) : maxHp;
  play.update(familiar, { damage, blind: !isWithin(play, witch, familiar, SENSES_TILES) });
  play.updateSheet(familiar, ({ monster }) => ({ monster: monster && { ...monster, maxHp } }));
}

/** The familiar that the witch may cast through now, if there is one. */
export function conduitOf(table: Table, witch: Actor): Actor | undefined {
  const familiar = timesTaken(witch.sheet, 'witch') > 1 && bondedTo(table, witch, 'familiar');
  return familiar && table.isStanding(familiar) && isWithin(table, witch, familiar, CASTING_TILES)
    ? familiar
    : undefined;
}
