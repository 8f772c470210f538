import { expect, test } from 'vitest';
import { answersTo } from '../../../actions';
import { unwrap } from '../../../data/result';
import { WEAPONS } from '../sheet/weapons';
import { d20, Duel, PITCHFORK } from '../testing';

test.each([
  ['sword', 12, 0],
  ['sword', 13, 5],
  ['knife', 10, 0],
  ['knife', 11, 5],
])('at AC 13 with a %s in hand, a d20 of %i takes %i', (held, face, damage) => {
  const table = new Duel();
  table.write('weapons.knife', WEAPONS.knife);
  table.write('held', held);
  expect(table.maul(PITCHFORK).dice).toEqual([]);
  expect(table.attempt('bo', { type: 'act', prompt: table.prompt().id, offer: 'defend' }).ok).toBe(
    false,
  );
  table.answer('defend', [d20(face), [8, 5]]);
  expect(table.token('hero').damage).toBe(damage);
});

test('empty hands keep the higher of two', () => {
  const table = new Duel();
  table.write('held', '');
  table.maul(PITCHFORK);
  expect(table.answer('defend', [d20(2), d20(19)]).card.lines[0]).toMatchObject({
    total: 19,
    tone: 'bad',
  });
});

test('parrying with a bow ruins it', () => {
  const table = new Duel('archer');
  table.maul(PITCHFORK);
  expect(answersTo(table.view, table.prompt()).map(({ id }) => id)).toEqual(['defend', 'parry']);
  table.answer('parry', [d20(1)]);
  expect(table.sheet().weapons.shortbow.ruined).toBe(true);
});

test('the defender is shown the chance to avoid the blow', () => {
  const table = new Duel();
  table.maul(PITCHFORK);
  expect(table.forecast('defend')).toMatchObject({
    'Chance to avoid it': '60%',
    'Expected damage': '1.8',
  });
});

test('a throw empties the hands, and another weapon can be taken up in the same turn', () => {
  const table = new Duel('fighter', 'scarecrow', 3);
  table.fight();
  expect(table.try('draw:sword').ok).toBe(false);
  unwrap(table.try('attack:hatchet:thrown'));
  expect(table.sheet().held).toBe('');
  unwrap(table.try('draw:sword'));
  expect(table.sheet().held).toBe('sword');
});

test.each([
  [1, 2],
  [3, 1],
])('empty hands meet a magic blade from %i tiles with %i d20', (apart, dice) => {
  const table = new Duel('fighter', 'shade', apart);
  table.write('held', '');
  table.maul('attack:touch:one-handed');
  expect(table.answer('defend').card.lines[0].dice).toHaveLength(dice);
});
