import { expect, test } from 'vitest';
import { unwrap } from '../../../data/result';
import { SOURCE_PRESETS } from '../../../model';
import { seedFor } from '../../../scenario';
import { d20, Duel } from '../testing';

test('a shot past its range loses dice of damage, unless the table has that off', () => {
  const table = new Duel('archer', 'scarecrow', 14);
  expect(table.forecast('attack:shortbow:shot')['Range penalty']).toBe('−2d4, 2 tiles too far');
  unwrap(table.try('attack:shortbow:shot', d20(20), [6, 6], [4, 1], [4, 2]));
  expect(table.token('foe').damage).toBe(3);
  table.play('gm', { type: 'settings', fields: { rangePenalties: false } });
  expect(table.forecast('attack:shortbow:shot')['Range penalty']).toBe('none');
});

test('a torch deals a bare d4 of fire, which may ignite, and goes out on a 1', () => {
  const table = new Duel('fighter', 'midden-troll');
  table.place('hero', { owner: 'ann', col: 2, row: 2, light: SOURCE_PRESETS.torch }, 'fighter');
  unwrap(table.try('torch', d20(20), [4, 4]));
  expect(table.token('foe')).toMatchObject({ damage: 4, burning: true });
  unwrap(table.try('torch', d20(20), [4, 1]));
  expect([table.token('hero').light.on, table.try('torch').ok]).toEqual([false, false]);
});

test('burning wounds a hero with no hit points left, and rolling takes the whole turn', () => {
  const table = new Duel('fighter', 'goblin', 5);
  table.place('hero', { owner: 'ann', burning: true, damage: 12 }, 'fighter');
  table.fight();
  table.play('gm', { type: 'end-turn', turn: table.state.turns }, seedFor([4, 4]));
  table.answer('roll-wound', [[12, 1]]);
  table.endTurn();
  unwrap(table.try('drop-and-roll'));
  expect([table.token('hero').burning, table.state.fight.active]).toEqual([false, 'foe']);
});

test('steel passes through a shade, and a spell does not', () => {
  const table = new Duel('mage', 'shade');
  unwrap(table.try('attack:stick:one-handed', d20(20), [6, 6]));
  expect(table.token('foe').damage).toBe(0);
  unwrap(table.try('cast:cinder:dome', [4, 2], [4, 3]));
  expect(table.token('foe')).toMatchObject({ damage: 5, burning: false });
});
