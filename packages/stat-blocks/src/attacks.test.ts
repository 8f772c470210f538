import { describe, expect, test } from 'vitest';
import { SAMPLES } from './samples';
import { blows, only } from './testing';

describe('damage that only the description gives', () => {
  const brute = (prose) => only(`Brute: AC 14, HD 3, AB +3, #AT 1 maul, Dam 2d4\n\n${prose}`);

  test('is an attack if it is dealt with no weapon', () => {
    const read = brute('It is slow. Once disarmed, it deals 1d6+1 points of damage.');
    expect(blows(read).at(-1)).toEqual([1, 'unarmed', 3, '1d6+1']);
    expect(read.notices).toEqual([
      'Took an unarmed attack from its description: “Once disarmed, it deals 1d6+1 points of damage.”',
    ]);
    expect(brute('It deals 3d4 damage to an unarmed victim.').attacks).toHaveLength(1);
  });

  test('is pointed out if it is added to some hits', () => {
    const read = brute('It does an extra 1d6 damage to doors.');
    expect(read.attacks).toHaveLength(1);
    expect(read.notices).toEqual([
      'Left this damage in its description, and in no attack: “It does an extra 1d6 damage to doors.”',
    ]);
  });
});

test('an attack that is not read is missed aloud, and its dice are no hit dice', () => {
  expect(only('Thug\nAC 11\nHP 32\nCosh +4 (1d6+2)\nSpeed 30')).toMatchObject({
    hitDice: null,
    notices: ['Found no ability scores.', 'Found no attack.'],
  });
});

test.each([
  ['1 beak (1d8) and 1 whip (1d6)', '1 × beak and 1 × whip.'],
  ['[1 × gore (1d6), 1 × bite (1d4)] or 2 × axe (1d8)', '1 × gore and 1 × bite. Or 2 × axe.'],
  ['2 claws (1d4) or 1 bite (1d8)', '2 × claws.'],
  ['1 claw (1d4), 1 bite (1d8), or 1 sting (1d6)', undefined],
  ['1 claw (1d4) or 1 bite (1d8)', undefined],
  ['2 claws (1d4), 1 howl', undefined],
])('what “%s” makes in a turn is %s', (list, turn) => {
  const { traits } = only(`Crab: AC 14, HD 1, Att ${list}, ML 7`);
  expect(traits.find(({ name }) => name === 'Multiattack')?.text).toBe(turn);
});

test('a Multiattack that names no attack counts for each', () => {
  const text = SAMPLES.fifth2014.replace(/three attacks:.*/, 'three attacks.');
  expect(only(text).attacks.map(({ count }) => count)).toEqual([3, 3]);
});
