import { expect, test } from 'vitest';
import { readDamages } from './damages';

const read = (...damages: (number | null)[]) =>
  readDamages(
    damages.map((damage) => ({ token: 'hero', damage, fire: false })),
    () => 'Brannoch',
  );

test('damage lowers hit points, a negative number heals, and an empty box does nothing', () => {
  expect(read(2, null, 0, -3)).toMatchObject({ value: [{ by: -2 }, { by: 3 }] });
});

test.each([
  [2.5, 'must be a whole number'],
  [99_999_999, 'must be at most 1000000'],
])('%d is refused in the words of the dialog', (damage, complaint) => {
  expect(read(damage)).toMatchObject({
    error: `The damage to Brannoch is not valid: it ${complaint}.`,
  });
});
