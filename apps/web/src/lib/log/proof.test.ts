import { facesFollowSeed, type Row } from '@darklantern/table';
import { expect, test } from 'vitest';
import { commandFor, scriptFor } from './proof';

const row = (expression: string, faces = [6, 1], seed = 'lantern') => ({
  seed,
  action: { type: 'roll', expression } as const,
  outcome: { dice: faces.map((face) => ({ sides: 6, face })) },
});

test('faces are checked against the seed', () => {
  expect(facesFollowSeed(row('2d6') as Row)).toBe(true);
  expect(facesFollowSeed(row('2d6', [6, 6]) as Row)).toBe(false);
});

test('the command holds the dice alone, quoted for a shell', () => {
  expect(commandFor(row("2d6[Ann's #1]*2 # it's @home"), 'stargazer')).toBe(
    "darklantern roll '2d6 *2' --seed lantern --system stargazer",
  );
  expect(commandFor(row('2d6', [], "a'b"), null)).toBe("darklantern roll 2d6 --seed 'a'\\''b'");
  expect(commandFor(row('2d6 at $(Ann)'), null)).toBe('darklantern roll 2d6 --seed lantern');
  expect(commandFor(row('3#2d6'), null)).toBeUndefined();
  expect(commandFor(row('2d6+@dex'), null)).toBeUndefined();
});

test('the script draws the same sides from the same seed', () => {
  expect(scriptFor(row('2d6'))).toMatch(/\("lantern"\);\n\[6, 6\]\.map/);
});
