import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../data/result';
import { createDice, parseDice, rangePenalty, rollDice } from '../dice';
import { oddsOf, rangedDamageOdds } from '.';
import { chanceOf, combineOdds, mapOdds, oddsFrom, type Odds } from './odds';

const odds = (text: string) => unwrap(oddsOf(unwrap(parseDice(text))));

test.each([
  ['100d6', 350],
  ['1000d6', 3500],
  ['100d100', 5050],
  ['4dF', 0],
  ['1d6!', 4.2],
  ['100d6!', 420],
  ['1d6!!', 4.2],
  ['4d6!cs6', 0.8],
  ['2d6ro<3', 25 / 3],
  ['10d10>=7', 4],
  ['1d4r1r4', 2.5],
  ['5d6>=4f1', 5 / 3],
  ['2d6!p', 8],
  ['100d6!!p', 400],
  ['10d10sd', 55],
  ['3W20', 31.5],
  ['d20 + 5 vs 15', 0.55],
  ['{1d20, 0d0 + 10}kh1', 12.75],
  ['(1d4)d6', 8.75],
  ['1d20+5>=15', 0.55],
  ['1000d6kh3', 18],
  ['100d6dl1', 349],
  ['100d6!dl1', 419],
])('%s is exact, with a mean of %d', (text, mean) => {
  const found = odds(text);
  expect(found.exact).toBe(true);
  expect(found.mean).toBeCloseTo(mean, 6);
  expect(chanceOf(found, () => true)).toBeCloseTo(1, 10);
});

test.each([
  '10d10kh5',
  '10d10!!kh5',
  '10d10!kh5',
  '6d8!>5dl2dh1',
  '4d6r1!kh3',
  '6d6kh4r1kl2',
  '8d10r1!>=9cs>=7',
  '3d20emph',
  '4d6!pkh3',
  '6d10r1ro2r10kh3',
  '8d10>=7f1!p',
  '2d8!!neut',
  '{4d6kh3,3d6!,1d20}dl1',
  '(1d4)d(1d6+1)!/2',
])('seeded rolls of %s follow its exact odds', (text) => {
  const [expression, expected, rolls] = [unwrap(parseDice(text)), odds(text), 4000];
  const dice = createDice(text);
  const totals = Array.from({ length: rolls }, () => unwrap(rollDice(expression, dice)).total);
  const seen = oddsFrom(totals.map((total) => [total, 1 / rolls]));
  const gaps = [...seen.chances.keys()].map((limit) =>
    Math.abs(chanceOf(seen, (t) => t <= limit) - chanceOf(expected, (t) => t <= limit)),
  );
  expect(expected.exact).toBe(true);
  // Kolmogorov-Smirnov, at a level of 0.001.
  expect(Math.max(...gaps)).toBeLessThan(1.95 / Math.sqrt(rolls));
});

test('ranking exploded dice agrees with listing every pool', () => {
  // A minimum of 1 changes no die, but rules out the quicker method.
  const [ranked, listed] = [odds('3d6!dl1kl3'), odds('3d6min1!dl1kl3')];
  expect([...ranked.chances.keys()]).toEqual([...listed.chances.keys()]);
  for (const [total, chance] of listed.chances) {
    expect(ranked.chances.get(total)).toBeCloseTo(chance, 11);
  }
});

test('what would take too long is estimated, and says so', () => {
  const found = odds('200d1000kh100+200d1000kl100');
  expect(found.exact).toBe(false);
  expect(found.mean / 100_100).toBeCloseTo(1, 2);
  expect(mapOdds(found, Math.sign).exact).toBe(false);
});

test('a roll that can fail has no odds', () => {
  expect(oddsOf(unwrap(parseDice('6/(1d6-1)')))).toMatchObject({ ok: false, at: 2 });
});

test('odds combine as independent rolls', () => {
  expect(combineOdds(odds('d4'), odds('d4'), Math.max)).toEqual(odds('d4adv'));
});

test('a range penalty is bounded in work, however large', () => {
  expect(rangedDamageOdds(odds('1d8'), { count: 1e6, sides: 20 })).toEqual(odds('0'));
  expect(rangedDamageOdds(odds('1d100000'), { count: 900, sides: 20 }).exact).toBe(false);
});

const path = new URL('../../../../../../shared/reference/odds.json', import.meta.url);
const reference = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;

describe.skipIf(!reference)('reference odds (skipped without ../shared/reference)', () => {
  const value = (fraction: string) =>
    fraction
      .split('/')
      .map(Number)
      .reduce((a, b) => a / b);

  function expectOdds(found: Odds, wanted: { mean: string; chances: Record<string, string> }) {
    expect(found.mean).toBeCloseTo(value(wanted.mean), 11);
    expect([...found.chances.keys()]).toEqual(Object.keys(wanted.chances).map(Number));
    for (const [total, chance] of found.chances) {
      expect(chance).toBeCloseTo(value(wanted.chances[total] ?? ''), 13);
    }
  }

  test('rolls', () => {
    for (const text of Object.keys(reference.rolls)) expectOdds(odds(text), reference.rolls[text]);
  });

  test('damage at range', () => {
    for (const name of Object.keys(reference.rangedDamage)) {
      const [, text = '', min, max, tiles] = /(.*), range (\d+)-(\d+), at (\d+)/.exec(name) ?? [];
      const penalty = rangePenalty(Number(tiles), { min: Number(min), max: Number(max) }, false);
      expectOdds(rangedDamageOdds(odds(text), penalty), reference.rangedDamage[name]);
    }
  });
});
