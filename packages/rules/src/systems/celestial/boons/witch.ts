import { done } from '../../../data/result';
import { outOfAction, spawnToken } from '../../../mechanics';
import { bondedTo, whyOffMap } from '../magic/familiar';
import { readName } from '../sheet/names';
import { makeSheet, type Actor, type Offer, type Table } from '../sheet/sheet';
import { levelIn } from '../sheet/stats';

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
