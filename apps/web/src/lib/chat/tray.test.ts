import { expect, test } from 'vitest';
import { emptyTray, notationOf } from './tray';

test.each([
  [{ modifier: 2 }, ''],
  [{ dice: [6, 6], modifier: 1 }, '2d6+1'],
  [{ dice: [4, 20], modifier: -2, mode: 'adv' as const }, '1d20adv+1d4-2'],
])('%j is "%s"', (parsed, notation) => {
  expect(notationOf({ ...emptyTray(), ...parsed })).toBe(notation);
});
