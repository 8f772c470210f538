import { keyById, WALL_KINDS, type Wall } from '@darklantern/rules';
import { expect, test } from 'vitest';
import { CELLS, wallAt } from '../core/test-cells';
import { barsOf, type WallDrawOptions } from './wall-bars';

function drawn(fields: Partial<Wall>, look: WallDrawOptions): string {
  const bars = barsOf({ ...CELLS, walls: keyById([wallAt('wall', 6, fields)]) }, look);
  return JSON.stringify(bars, ['x1', 'y1', 'x2', 'y2', 'width', 'colour', 'pattern', 'opacity']);
}

const looks = [false, true].flatMap((hasArt) =>
  [false, true].map((emphasised) => ({ hasArt, emphasised, allSeeing: true })),
);

test.each(looks)('the GM can tell every kind of wall apart: %o', (look) => {
  const walls: Partial<Wall>[] = [
    ...WALL_KINDS.map((kind) => ({ kind })),
    { kind: 'door', door: 'open' },
    { kind: 'portcullis', door: 'open' },
    { blocksFrom: 'left' },
    { blocksFrom: 'right' },
  ];
  expect(new Set(walls.map((wall) => drawn(wall, look))).size).toBe(walls.length);
});

test.each([false, true])('to a player a secret door is a plain wall (art: %s)', (hasArt) => {
  const look = { hasArt, emphasised: false, allSeeing: false };
  expect(drawn({ kind: 'secret' }, look)).toBe(drawn({}, look));
});

test('a door of no length draws nothing', () => {
  expect(drawn({ kind: 'door', y2: 0 }, { hasArt: false, emphasised: true, allSeeing: true })).toBe(
    '[]',
  );
});
