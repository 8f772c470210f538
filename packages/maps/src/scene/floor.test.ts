import { UNITS } from '@darklantern/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layFloor } from './floor';

test('a room is one patch and four walls', () => {
  const tiles = [1, 2, 3].flatMap((col) => [5, 6].map((row) => ({ col, row })));
  const { patches, walls } = layFloor(tiles);
  expect(patches).toEqual([{ col: 1, row: 5, width: 3, height: 2 }]);
  expect(walls).toHaveLength(4);
  expect(walls).toContainEqual({ x1: UNITS, y1: 5 * UNITS, x2: 4 * UNITS, y2: 5 * UNITS });
});

test('patches cover each tile once, and walls each edge between floor and rock once', () => {
  const tile = fc.record({ col: fc.nat(6), row: fc.nat(6) });
  const range = (from, length) => Array.from({ length }, (_, i) => from + i);
  const property = fc.property(fc.array(tile, { maxLength: 50, size: 'max' }), (tiles) => {
    const { patches, walls } = layFloor(tiles);
    const floor = new Set(tiles.map(({ col, row }) => `${col},${row}`));
    const covered = patches.flatMap(({ col, row, width, height }) =>
      range(col, width).flatMap((x) => range(row, height).map((y) => `${x},${y}`)),
    );
    expect(covered.sort()).toEqual([...floor].sort());

    const differs = (x, y, dx, dy) => floor.has(`${x},${y}`) !== floor.has(`${x - dx},${y - dy}`);
    const edges = range(0, 8).flatMap((x) =>
      range(0, 8).flatMap((y) => [
        ...(differs(x, y, 0, 1) ? [`top ${x},${y}`] : []),
        ...(differs(x, y, 1, 0) ? [`left ${x},${y}`] : []),
      ]),
    );
    const walled = walls.flatMap(({ x1, y1, x2, y2 }) => [
      ...range(x1 / UNITS, (x2 - x1) / UNITS).map((x) => `top ${x},${y1 / UNITS}`),
      ...range(y1 / UNITS, (y2 - y1) / UNITS).map((y) => `left ${x1 / UNITS},${y}`),
    ]);
    expect(walled.sort()).toEqual(edges.sort());
  });
  fc.assert(property, { seed: 4 });
});
