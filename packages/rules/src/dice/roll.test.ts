import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../data/result';
import { createDice, type Dice } from './draw';
import { parseDice } from './parse';
import { rangePenalty } from './range';
import { rollDice, type Roll } from './roll';

const roll = (text: string, dice: Dice) => rollDice(unwrap(parseDice(text, { dex: 2 })), dice);

/** Rolls with dice that show the given faces, all of which must be used. */
function showing(text: string, faces: readonly number[]): Roll {
  const left = [...faces];
  const result = unwrap(roll(text, { drawn: [], roll: () => left.shift() ?? NaN }));
  expect(result.dice.map((die) => die.face)).toEqual(faces);
  return result;
}

const picture = ({ dice }: Roll) =>
  dice.map(({ face, kept }) => (kept ? face : `(${face})`)).join(' ');

describe('known faces, with dropped ones in brackets', () => {
  test.each([
    ['4d6kh5', '1 2 3 4', 10],
    ['4d6kh3', '3 (1) 6 3', 12],
    ['3d6kh1', '5 (5) (2)', 5],
    ['4d6kl', '(3) 1 (6) (3)', 1],
    ['5d6dh1dl1', '(6) 2 (1) 4 5', 11],
    ['2d6dl5', '(1) (2)', 0],
    ['0d6', '', 0],
    ['4dF', '1 2 3 3', 1],
    ['2d6!', '6 2 6 1', 15],
    ['1d6!o', '6 6', 12],
    ['2d6!kh1', '6 (5) (3)', 6],
    ['2d6!!kh1', '6 (5) 3', 9],
    ['2d6!!kl1', '(6) 6 (6) (2) 1', 7],
    ['2d6kh1!', '6 (6) 2', 8],
    ['2d6r<3', '(1) (2) (2) 5 4', 9],
    ['2d6ro<3', '(1) 4 2', 6],
    ['1d4r1r4', '(4) (1) (4) 2', 2],
    ['2d4r1r4', '(4) (1) 2 3', 5],
    ['1d6ro1ro2', '(1) 2', 2],
    ['1d6ro2r1', '(1) (2) (1) 2', 2],
    ['1d4r1min1r4', '(4) 1', 1],
    ['5d6>=4f1', '1 1 3 4 1', -2],
    ['{1d6,1d8}>=5f<3', '2 1', -2],
    ['2d6!p', '6 2 6 1', 13],
    ['2d6!pkl1', '(6) (1) 1', 0],
    ['2d6!!pkh1', '6 (5) 3', 8],
    ['{1d20, 0d0 + 10}kh1', '(4)', 10],
    ['{1d20, 0d0 + 10}kh1', '14', 14],
    ['d20 + 5 vs 15', '10', 1],
    ['2d6 vs 7', '2 4', 0],
    ['3d6min2max5', '1 6 3', 10],
    ['4d10>=7', '7 6 10 1', 2],
    ['4d10>7', '7 6 10 1', 1],
    ['2d10>=7!', '10 1 8', 2],
    ['3d6>=5>=2', '5 6 1', 1],
    ['2d6>=(1d4+1)', '4 3 3', 1],
    ['2dF>=-1', '1 2', 2],
    ['1d20+5>=15', '10', 1],
    ['1d20+5>15', '10', 0],
    ['1d20+1>1d20+3', '9 6', 1],
    ['{1d8,2d6}kh1', '7 (3) (3)', 7],
    ['{1d8+1,1d6,1}>=5', '4 5', 2],
    ['(1d4)d(1d6+2)', '2 3 5 4', 9],
    ['d20adv', '(4) 17', 17],
    ['d20dis', '4 (17)', 4],
    ['2d20adv', '(4) 17 9 (3)', 26],
    ['d20emph', '(7) (13) (5) (5) (1) 20', 20],
    ['d20neut', '(9) (11) 10 (11)', 10],
    ['1d6/2+1d6/2', '3 5', 4],
    ['1d6/49*49', '1', 1],
    ['-1d6/2', '3', -2],
    ['-1d6*0', '3', 0],
    ['0.1+0.2+0.7+1d4*1.5', '2', 4],
    ['floor(1d6/2)+ceil(1d6/2)*10', '3 3', 21],
    ['round(1d6/2)*10+round(-1d6/2)', '5 3', 29],
    ['max(0,1d4-3)+min(2,1d6,9)+abs(-@dex)', '1 5', 4],
    ['2+1d4*3-1-1', '2', 6],
  ])('%s showing %s is %i', (text, faces, total) => {
    const result = showing(text, (faces.match(/\d+/g) ?? []).map(Number));
    expect([picture(result), result.total]).toEqual([faces, total]);
  });
});

test.each([
  ['4d6s', '3 1 6 2', '1 2 3 6'],
  ['4d6sdkh3', '3 1 6 2', '6 3 2 (1)'],
  ['d8+2d6sa>=(1d4)+d8', '8 5 2 1 1', '8 2 5 1 1'],
])('%s drawing %s shows %s', (text, drawn, shown) => {
  const faces = drawn.split(' ').map(Number);
  expect(picture(unwrap(roll(text, { drawn: [], roll: () => faces.shift() ?? NaN })))).toBe(shown);
});

test('a failure and a penetrating die are marked', () => {
  expect(showing('2d6>=5f1!p', [6, 1, 5]).dice).toEqual([
    { sides: 6, face: 6, kept: true, exploded: true, success: true },
    { sides: 6, face: 1, kept: true, success: false, failure: true },
    { sides: 6, face: 5, kept: true, value: 4, success: false },
  ]);
});

test('parts are named by label or notation', () => {
  expect(showing('2d6[fire] - 1d4 + @dex + -1', [3, 4, 2]).parts).toEqual([
    { label: 'fire', value: 7 },
    { label: '1d4', value: -2 },
    { label: '@dex', value: 2 },
    { label: '1', value: -1 },
  ]);
});

test('a test of the total keeps what was compared', () => {
  expect(showing('(1d20+1d4)>=15', [9, 2])).toMatchObject({
    total: 0,
    parts: [{ value: 9 }, { value: 2 }],
    test: { value: 11, comparison: '>=', target: 15 },
  });
});

test('a die is marked with what happened to it', () => {
  expect(showing('2d6r1!min3>=5', [1, 6, 2, 4]).dice).toEqual([
    { sides: 6, face: 1, kept: false, rerolled: true },
    { sides: 6, face: 6, kept: true, exploded: true, success: true },
    { sides: 6, face: 2, kept: true, value: 3, success: false },
    { sides: 6, face: 4, kept: true, success: false },
  ]);
});

test.each([
  ['1d6/(1d2-1)', /divides by zero/],
  ['(1d2-2)d6', /cannot be negative/],
  ['1d(1d2)!', /never stop/],
  ['1d6r1', /limit of 10,000 dice/],
])('%s is refused when every die shows 1', (text, cause) => {
  const result = roll(text, { drawn: [], roll: () => 1 });
  expect(result).toMatchObject({ ok: false, error: expect.stringMatching(cause) });
});

test('the seedrandom library alone gives the same faces', () => {
  const next = seedrandom('lantern');
  const faces = [20, 6, 6, 100].map((sides) => 1 + Math.floor(next() * sides));
  const dice = createDice('lantern');
  expect(unwrap(roll('d20+2d6+d%', dice)).dice.map((die) => die.face)).toEqual(faces);
  expect(dice.drawn.map((die) => die.face)).toEqual(faces);
});

// Recorded evenings are checked against these draws. Changing one needs a new rules version.
test('seeds give the dice that they always have', () => {
  const texts = ['4d6kh3', '4dF', '5d4!', '4d4!!kh2', '4d6r<3', '4d6ro<4!', '3d4emph', '2d20dis'];
  const lines = [...texts, '(1d4)d(1d6+2)>=(1d3)', '{2d6,1d12}kl1+d%'].map((text) => {
    const result = unwrap(roll(text, createDice(`seed ${text}`)));
    return `${text}: ${picture(result)} = ${result.total}`;
  });
  expect(lines).toMatchInlineSnapshot(`
    [
      "4d6kh3: (1) 4 5 6 = 15",
      "4dF: 3 1 2 3 = 1",
      "5d4!: 4 3 3 1 4 2 1 = 18",
      "4d4!!kh2: 4 (2) 4 (4) 3 3 (2) = 14",
      "4d6r<3: (2) 4 6 3 3 = 16",
      "4d6ro<4!: (2) 6 (1) (3) 2 5 4 5 = 22",
      "3d4emph: 4 1 (2) (2) (2) (2) 4 (2) = 9",
      "2d20dis: 10 5 (20) (15) = 15",
      "(1d4)d(1d6+2)>=(1d3): 3 3 5 1 4 1 = 3",
      "{2d6,1d12}kl1+d%: (6) (3) 2 87 = 89",
    ]
  `);
});

test.each([
  [1, false, 2, 4],
  [3, false, 0, 4],
  [10, false, 0, 4],
  [12, false, 2, 4],
  [15, false, 5, 6],
  [17, false, 7, 10],
  [17, true, 7, 8],
  [21, false, 11, 12],
  [23, false, 13, 20],
  [35, false, 25, 20],
])('range 3-10 at %i tiles (d8 %s) costs %id%i', (distance, withD8, count, sides) => {
  expect(rangePenalty(distance, { min: 3, max: 10 }, withD8)).toEqual({ count, sides });
});
