import { expect, test } from 'vitest';
import { StargazerScenario } from '../testing';

const hero = (sheet = {}, fields = {}) =>
  new StargazerScenario().hero('ann', { level: 1, ...sheet }, fields);

test('each level is 1 more hit point, up to level 4', () => {
  const table = hero({ calling: 'fighter', armour: 'heavy' }, { damage: 1 });
  expect(table.do('ann', 'level-up')).toBe('ann reaches level 2\nMax HP is now 3.');
  table.do('ann', 'level-up');
  table.do('ann', 'level-up');
  expect(table.refusal('ann', 'level-up')).toBe('Level 4 is the highest.');
  expect(table.view.health(table.token('ann'))).toEqual({ hp: 4, max: 5 });
  expect(table.sheet('ann')).toMatchObject({ attack: 1, move: 0, parry: 0, magicDice: 0 });
});

test('a level brings the bonus dice that are chosen', () => {
  const table = hero();
  table.do('ann', 'level-up', { values: { bonuses: ['attack', 'parry'] } });
  expect(table.sheet('ann')).toMatchObject({ attack: 2, move: 0, parry: 1 });
});

test('a wizard gains a Magic Die, unless that is unticked', () => {
  const table = hero({ calling: 'wizard', magicDice: 1 });
  table.do('ann', 'level-up');
  table.do('ann', 'level-up', { values: { magic: false } });
  expect(table.sheet('ann')).toMatchObject({ level: 3, magicDice: 2 });
});

test('a hero whose numbers are the most that a sheet holds still levels up', () => {
  const table = hero({ calling: 'wizard', magicDice: 20, attack: 20 });
  expect(table.refusal('ann', 'level-up', { values: { bonuses: ['attack'] } })).toBe(
    'A sheet holds at most 20.',
  );
  table.do('ann', 'level-up');
  expect(table.sheet('ann')).toMatchObject({ level: 2, magicDice: 20, attack: 20 });
});

test('it is no way to heal in a fight or to get up, and monsters have none', () => {
  const table = hero().monster('orc').fight();
  expect(table.refusal('ann', 'level-up')).toBe('Not during a fight.');
  expect(table.offers('orc')).not.toContain('level-up');
  expect(hero({}, { damage: 1 }).refusal('ann', 'level-up')).toBe('ann is down.');
});
