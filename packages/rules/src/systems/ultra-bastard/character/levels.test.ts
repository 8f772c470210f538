import { expect, test } from 'vitest';
import { unwrap } from '../../../data/result';
import { seedFor } from '../../../scenario';
import { Duel } from '../testing';

test('picking two adds d6 + CON and both advances', () => {
  const table = new Duel();
  expect(table.act('hero', { offer: 'level:pick', values: { advances: ['3', '3'] } }).ok).toBe(
    false,
  );
  unwrap(
    table.act('hero', { offer: 'level:pick', values: { advances: ['3', '10'] } }, seedFor([6, 4])),
  );
  table.answer('better:war');
  expect([table.sheet().level, table.hp('hero'), table.sheet().skills.war.bonus]).toEqual([
    3,
    12 + 6 + 3,
    2,
  ]);
});

test('rolling three rolls a repeat again', () => {
  const table = new Duel();
  const { dice } = unwrap(table.try('level:roll', [12, 1], [12, 1], [12, 2], [12, 3]));
  expect(dice).toHaveLength(5);
  expect(Object.values(table.sheet().advances).map(({ effect }) => effect)).toEqual([
    '+1 attack',
    '+1 damage',
    '+1 AC',
  ]);
});

test('a sheet that breaks a rule keeps it, with a warning', () => {
  const table = new Duel();
  table.write('skills.war.bonus', 11);
  const entries = table.view.system
    .describe(table.token('hero'), table.view)
    .flatMap((section) => section.entries);
  expect(entries.filter(({ kind }) => kind === 'warning')).toEqual([
    { kind: 'warning', text: 'Soldiering: a skill runs from +1 to +10.' },
  ]);
});
