import { expect, test } from 'vitest';
import { unwrap } from '../../../data/result';
import { seedFor } from '../../../scenario';
import { d20, Duel } from '../testing';

test('a check adds only the best skill, and succeeds on its number', () => {
  const table = new Duel();
  const values = { target: 15, skills: ['war', 'doors'] };
  expect(table.forecast('check:str', values)).toEqual({ 'Chance to succeed': '60%' });
  const { card } = unwrap(table.act('hero', { offer: 'check:str', values }, seedFor(d20(9))));
  expect(card.lines[0]).toMatchObject({ total: 15, verdict: 'Success against 15' });
});

test('the GM can call a deed routine, or closed to the unskilled', () => {
  const table = new Duel();
  expect(
    unwrap(
      table.act('hero', { offer: 'check:str', values: { skills: ['doors'], ruling: 'routine' } }),
    ).dice,
  ).toEqual([]);
  expect(table.act('hero', { offer: 'check:str', values: { ruling: 'trained' } }).ok).toBe(false);
});

test('a modifier can be typed over', () => {
  const table = new Duel();
  table.write('typedOver.alr', '+4');
  expect(
    table.play('ann', { type: 'roll', expression: '@alr', actor: 'hero' }).card.lines[0].total,
  ).toBe(4);
});

test.each([
  [3, 3, 'Failure'],
  [3, 4, 'Success with a complication'],
  [4, 5, 'Success with a complication'],
  [5, 5, 'Full success'],
])('Bargain showing %i and %i is a %s', (a, b, verdict) => {
  expect(unwrap(new Duel().try('move:bargain', [6, a], [6, b])).card.lines[0].verdict).toBe(
    verdict,
  );
});

test("a move of the GM's that happens once is then gone", () => {
  const table = new Duel();
  table.play('gm', {
    type: 'book',
    path: ['moves', 'pray'],
    value: { name: 'Pray', once: true },
  });
  expect([table.try('move:pray').ok, table.try('move:pray').ok]).toEqual([true, false]);
});
