import { expect, test } from 'vitest';
import { unwrap } from '../../../data/result';
import { seedFor } from '../../../scenario';
import { d20, Duel } from '../testing';

test('a new character has rolled hit points, skills and arms, and can cast from its book', () => {
  const table = new Duel();
  table.place('hero', { owner: 'ann', side: 'party', col: 2, row: 2 });
  table.write('scores.con', 14);
  unwrap(table.try('make:keep-scores'));
  unwrap(table.try('make:hit-points', [6, 5]));
  const values = { 'First skill': 'Climbing', weapons: ['knife'], spells: ['cinder'], armour: 3 };
  unwrap(table.act('hero', { offer: 'make:outfit', values }));
  expect(table.sheet()).toMatchObject({ made: 'all', hitPoints: 7, armour: 3, held: 'knife' });
  expect(Object.values(table.sheet().skills)).toEqual([{ name: 'Climbing', bonus: 2 }]);
  unwrap(table.try('cast:cinder:tome', d20(1)));
  expect([table.hp('hero'), table.sheet().components]).toEqual([6, 5]);
});

test('scores are 3d6 in order', () => {
  const table = new Duel();
  table.place('hero', { owner: 'ann' });
  const { dice } = unwrap(
    table.act('hero', { offer: 'make:roll-scores' }, seedFor([6, 6], [6, 5], [6, 4])),
  );
  expect([dice.length, table.sheet().scores.str]).toEqual([18, 15]);
});
