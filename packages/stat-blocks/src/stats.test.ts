import { expect, test } from 'vitest';
import { readStatBlocks } from '.';
import { SAMPLES } from './samples';
import { only, traitNames } from './testing';

test('what cannot be read is kept as text, and pointed out', () => {
  const slime = only('AC No hit roll needed, HD 2, Att 1 × touch (1d4), ML special');
  expect(slime).toMatchObject({ name: 'Unnamed creature', ac: null, morale: null });
  expect(slime.notices).toEqual([
    'Found no name above the stats.',
    'Could not read “AC No hit roll needed”, which is kept as text.',
    'Could not read “ML special”, which is kept as text.',
  ]);
  expect(slime.details).toHaveLength(2);
});

test.each([
  ["120' (40')", 40, 0],
  ["90'", 30, 0],
  ["(30')", 30, 0],
  ["15' (5')", 5, 0],
  ['9', 30, 1],
  ['12"', 40, 1],
])('an old-school movement of %s is %i feet in a round', (written, walk, notices) => {
  const crab = only(`Crab: AC 5 [14], HD 1, Att 1 × nip (1d4), MV ${written}, ML 7`);
  expect([crab.speed, crab.notices.length]).toEqual([{ walk }, notices]);
});

test.each([
  ["120' (40')", 40],
  ['12', 40],
  ["30' (10')", 30],
  ["60' (10')", 60],
])('beside an ascending armour class, a movement of %s is %i feet', (written, walk) => {
  expect(only(`Crab: AC 14, HD 1, MV ${written}, ML 7`).speed).toEqual({ walk });
});

test.each(Object.entries(SAMPLES))('%s has the same numbers in lower case', (_, text) => {
  const numbers = ({ hp, hitDice, ac, speed, modifiers, morale, senses, attacks }) => [
    { hp, hitDice, ac, speed, modifiers, morale, senses },
    attacks.map(({ bonus, damage }) => [bonus, damage]),
  ];
  expect(numbers(only(text.toLowerCase()))).toEqual(numbers(only(text)));
});

test('a label’s words in a sentence are no label', () => {
  const door = 'The door has armor class 15 and hit points 20, and attacks nobody.';
  expect(readStatBlocks(door).ok).toBe(false);
  expect(only('Crab: AC 14, HD 1, Att 1 nip (1d4), attacks twice if cornered').details).toEqual([]);
});

test('a type’s tags and the opening of the legendary actions are no description', () => {
  const warden = only(
    `${SAMPLES.fifth2014.replace('construct', 'construct (golem)')}\n\n### Legendary Actions\n\nIt takes one a round.\n\n**Glow.** It glows.`,
  );
  expect(warden.description).toBe('');
  expect(warden.details).toContainEqual({ label: 'Tags', text: 'golem' });
  expect(traitNames(warden).slice(-2)).toEqual(['legendary action Uses', 'legendary action Glow']);
});
