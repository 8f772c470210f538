import { expect, test } from 'vitest';
import { spell, SPELLS } from '../sheet/spells';
import { StargazerScenario } from '../testing';

const KNOWN = {
  ...SPELLS,
  burst: spell('Burst', { effect: 'magic', radius: 1 }),
  fog: spell('Fog'),
};
const wizard = (magicDice = 3) =>
  new StargazerScenario().hero('ann', { magicDice, spells: KNOWN }).monster('orc', {}, { col: 3 });

test('a spell takes two Action Dice, and leaves the third for something else', () => {
  const table = wizard().monster('rat').fight();
  table.do('ann', 'spell:needle', { at: 'orc', values: { dice: ['spell', 'spell', 'attack'] } });
  expect(table.refusal('ann', 'spell:needle', { at: 'orc' })).toBe('Done this turn.');
  expect(table.do('ann', 'attack:sword', { at: 'rat' })).toContain('2 dice: 1 Action Die');
});

test('with one Action Die left there is no casting', () => {
  const table = wizard().fight();
  table.do('ann', 'move', { values: { dice: ['move', 'move', 'attack'] } });
  expect(table.refusal('ann', 'spell:fog')).toBe('Takes 2 Action Dice.');
});

test.each([
  ['123', 2, 0],
  ['134', 2, 1],
  ['456', 3, 3],
])('Magic Dice that show %s deal %i damage, and %i are spent', (dice, damage, spent) => {
  const table = wizard();
  expect(table.do('ann', 'spell:needle', { at: 'orc', values: { magic: 3 }, dice })).not.toMatch(
    /mishap|doom/,
  );
  expect([4 - table.hp('orc'), table.sheet('ann').magicSpent]).toEqual([damage, spent]);
});

test('the odds tell of damage, mishap and doom', () => {
  expect(wizard().odds('ann', 'spell:needle', { at: 'orc', values: { magic: 3 } })).toMatchObject({
    'Expected damage': '2.50',
    Risk: '42% mishap, 3% doom',
  });
});

test.each([
  ['225', /\] 9: 1 spent, 2 left\nDoubles: a mishap/],
  ['222', /\] 6: 0 spent, 3 left\nTriples: a doom/],
])('%s is summed, and flagged for the GM', (dice, card) => {
  expect(wizard().do('ann', 'spell:fog', { values: { magic: 3 }, dice })).toMatch(card);
});

test('spent dice cannot be rolled', () => {
  const table = wizard(1);
  expect(table.refusal('ann', 'spell:fog', { values: { magic: 2 } })).toMatch(/from 1 to 1/);
  table.do('ann', 'spell:fog', { dice: '4' });
  expect(table.refusal('ann', 'spell:fog')).toBe('No Magic Dice until a rest.');
});

test('each creature in an area has a Dexterity save for half', () => {
  const table = wizard()
    .monster('rat', { stats: { dex: 1 } }, { col: 4 })
    .monster('yak', {}, { col: 5 });
  const move = { tile: { col: 3, row: 0 }, values: { magic: 2 } };
  expect(table.odds('ann', 'spell:burst', move)).toHaveProperty('rat', '1.50 damage');
  table.do('ann', 'spell:burst', { ...move, dice: '23 .... 6' });
  expect(['orc', 'rat', 'yak'].map((id) => table.hp(id))).toEqual([2, 3, 4]);
});

test.each([
  ['2 6', 4],
  ['2 ....', 0],
])('save or die on %s leaves %i hit points', (dice, hp) => {
  const table = wizard();
  expect(table.odds('ann', 'spell:stillness', { at: 'orc' })['orc fails its save']).toBe('48%');
  table.do('ann', 'spell:stillness', { at: 'orc', dice });
  expect(table.hp('orc')).toBe(hp);
});
