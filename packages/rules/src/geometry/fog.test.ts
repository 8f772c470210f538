import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  boundsOf,
  CELL,
  EMPTY_MASK,
  intersectMasks,
  maskHas,
  MaskSchema,
  spansOf,
  subtractMask,
  unionMasks,
  unionOf,
} from '../model';
import { maskOfDisc, maskOfPolygon, maskOfRect, maskOfStroke, maskOfTiles } from './fog';

const SIDE = 16;
const points = fc.record({
  x: fc.integer({ min: -CELL, max: SIDE * CELL }),
  y: fc.integer({ min: -CELL, max: SIDE * CELL }),
});
const masks = fc
  .array(fc.array(points, { maxLength: 6 }).map(maskOfPolygon), { maxLength: 3 })
  .map(unionOf);
const middles = Array.from({ length: SIDE * SIDE }, (_, i) => ({
  x: ((i % SIDE) + 0.5) * CELL,
  y: (Math.floor(i / SIDE) + 0.5) * CELL,
}));

test.each([
  ['union', unionMasks, (a, b) => a || b],
  ['intersection', intersectMasks, (a, b) => a && b],
  ['difference', subtractMask, (a, b) => a && !b],
])('%s holds the right cells, in normal form', (_, combine, rule) => {
  fc.assert(
    fc.property(masks, masks, (a, b) => {
      const mask = combine(a, b);
      expect(v.parse(MaskSchema, JSON.parse(JSON.stringify(mask)))).toEqual(mask);
      return middles.every((at) => maskHas(mask, at) === rule(maskHas(a, at), maskHas(b, at)));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('one set is one value, however it was made', () => {
  const square = maskOfRect({ x: 512, y: 512 }, { x: 0, y: 0 });
  const corners = [0, 1].flatMap((col) => [0, 1].map((row) => ({ col, row })));
  expect(maskOfTiles(corners)).toEqual(square);
  expect(subtractMask(square, maskOfTiles([{ col: 0, row: 0, size: 2 }]))).toEqual(EMPTY_MASK);
  expect(boundsOf(square)).toEqual({ left: 0, top: 0, right: 512, bottom: 512 });
});

test('a stroke covers the cells within its radius of the path', () => {
  const stroke = maskOfStroke(
    [
      { x: 160, y: 160 },
      { x: 608, y: 160 },
    ],
    70,
  );
  expect([...spansOf(stroke)]).toEqual([
    { row: 1, from: 2, to: 10 },
    { row: 2, from: 1, to: 11 },
    { row: 3, from: 2, to: 10 },
  ]);
});

test('shapes stop at the edge of the largest map', () => {
  expect(maskOfDisc({ x: 0, y: 0 }, 1e9)).toEqual(maskOfTiles([{ col: 0, row: 0, size: 500 }]));
  expect(maskOfRect({ x: -900, y: -900 }, { x: -1, y: 900 })).toEqual(EMPTY_MASK);
});

test.each([
  { top: 0, rows: [[3]] },
  { top: 0, rows: [[3, 3]] },
  { top: 0, rows: [[1, 2, 2, 3]] },
  { top: 0, rows: [[], [1, 2]] },
  { top: 4, rows: [] },
  {
    top: 1999,
    rows: [
      [0, 1],
      [0, 1],
    ],
  },
  { top: 0, rows: [[0, 2001]] },
])('%j is not a mask', (input) => {
  expect(v.is(MaskSchema, input)).toBe(false);
});
