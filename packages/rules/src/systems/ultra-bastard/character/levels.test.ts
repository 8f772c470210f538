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

test('a level at the most hit points that a sheet holds loses nothing', () => {
  const table = new Duel();
  table.write('hitPoints', 100_000);
  const before = table.sheet();
  const { card } = unwrap(table.try('level:roll'));
  expect(table.sheet()).toEqual({ ...before, level: 3, advances: table.sheet().advances });
  expect(Object.keys(table.sheet().advances)).toHaveLength(3);
  expect(card.lines.map(({ text }) => text)).toContain('Hit points stop at 100000.');
});

test("a skill's name that is too long is refused, and not cut short", () => {
  const table = new Duel();
  unwrap(table.act('hero', { offer: 'level:pick', values: { advances: ['3', '10'] } }));
  const values = { name: 'x'.repeat(81) };
  expect(
    table.attempt('ann', { type: 'act', prompt: table.prompt().id, offer: 'learn', values }),
  ).toMatchObject({ error: "A skill's name may have at most 80 characters." });
});
