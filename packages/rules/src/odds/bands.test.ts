import { expect, test } from 'vitest';
import { unwrap } from '../data/result';
import { parseDice } from '../dice';
import { oddsOf } from '.';
import { bandsOf, percent } from './bands';

const bands = (text: string, most: number) =>
  bandsOf(unwrap(oddsOf(unwrap(parseDice(text)))), most);

test('totals that fit each get a band', () => {
  expect(bands('d2*100', 2)).toMatchObject([
    { label: '100', chance: 0.5, atLeast: 1 },
    { label: '200', chance: 0.5, atLeast: 0.5 },
  ]);
});

test('too many totals share bands of equal width', () => {
  expect(bands('d8-4', 3)).toMatchObject([
    { label: '-3 to -1', chance: 3 / 8, atLeast: 1 },
    { label: '0 to 2', chance: 3 / 8, atLeast: 5 / 8 },
    { label: '3 to 4', chance: 2 / 8, atLeast: 2 / 8 },
  ]);
});

test('long thin tails are left out', () => {
  const shown = bands('100d6', 40);
  expect(shown.length).toBeLessThanOrEqual(40);
  expect(shown[0]?.from).toBeGreaterThan(280);
  expect(shown.reduce((sum, band) => sum + band.chance, 0)).toBeGreaterThan(0.9997);
});

test('only the impossible is 0%, and only the certain 100%', () => {
  const chances = [0, 0.001, 0.554, 0.999, 1 - 1e-15];
  expect(chances.map((chance) => percent(chance))).toEqual(['0%', '<1%', '55%', '>99%', '100%']);
});
