import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../data/result';
import { oddsFrom, oddsOf, type Odds } from '../odds';
import { describeDice } from './describe';
import { createDice } from './draw';
import type { Expression } from './expression';
import { splitInlineRolls } from './inline';
import { parseDice } from './parse';
import { rollDice, type Roll } from './roll';

const seed = 20;
const words = (list: string) => fc.constantFrom(...list.split(' '));
const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((all) => all.join(' '));

const modifiers = words('kh kl2 dh dl1 ro1 ro<3 ro2 ro(1d2) !o min2 max2 adv dis kh(1d2)');
const dice = joined(
  words('0 1 2 3 (1d2)'),
  words('d2 d3 w4 dF'),
  fc.array(modifiers, { maxLength: 3 }).map((all) => all.join(' ')),
  fc.constantFrom('', '', 'cs>=2', 'cs1', 'cs>=2f1', 'f<3cs2'),
);
const { formula } = fc.letrec<{ formula: string }>((tie) => ({
  formula: fc.oneof(
    { maxDepth: 2 },
    dice,
    words('1 2 0.5 -3 d3 0d0'),
    joined(tie('formula'), words('+ - *'), tie('formula')),
    joined(words('( floor( ceil( round( abs('), tie('formula'), words('/2) /3) )')),
    joined(words('min( max('), tie('formula'), words(','), tie('formula'), words(')')),
    joined(
      words('{'),
      tie('formula'),
      words(','),
      tie('formula'),
      words('}kh }dh }cs>=2 }cs>=2f1'),
    ),
    joined(words('(('), tie('formula'), words(')>= )< )= )vs'), tie('formula'), words(')')),
  ),
}));

/** The odds found by running the roller down every path of faces likelier than `least`. */
function everyPath(expression: Expression, least: number, most: number): Odds | undefined {
  const ends: [number, number][] = [];
  for (const paths: number[][] = [[]]; paths.length;) {
    const path = paths.pop() ?? [];
    let [chance, at] = [1, 0];
    const roll = (sides: number) => {
      if (at === path.length && chance > least) {
        for (let face = 2; face <= sides; face++) paths.push([...path, face]);
        path.push(1);
      }
      chance /= sides;
      // Past the least chance the path no longer counts, and any faces will do to end it.
      return path[at++] ?? 1 + (at % sides);
    };
    const { total } = unwrap(rollDice(expression, { drawn: [], roll }));
    if (ends.push([total, chance]) > most) return undefined;
  }
  return oddsFrom(ends);
}

function expectAgreement(expression: Expression, walked: Odds, digits: number) {
  const { chances, exact } = unwrap(oddsOf(expression));
  expect(exact).toBe(true);
  for (const total of new Set([...chances.keys(), ...walked.chances.keys()])) {
    expect(chances.get(total) ?? 0).toBeCloseTo(walked.chances.get(total) ?? 0, digits);
  }
}

test('the odds are those of rolling every combination of faces', () => {
  const property = fc.property(formula, (text) => {
    const expression = unwrap(parseDice(text));
    const walked = everyPath(expression, 0, 1100);
    fc.pre(walked !== undefined);
    expectAgreement(expression, walked, 12);
  });
  fc.assert(property, { seed, numRuns: 300 });
});

test.each([
  '2d3!',
  '2d3!!kl',
  '2d3!kh2',
  '2d3kh!',
  '2d3r1!kh',
  '2d3!ro1',
  'd4!!min2dis',
  'd3emph',
  '2d3!p',
  '2d3!pkh2',
  '2d3kl!p',
  '2d3!!pkl',
  '2d3!pro1',
  '2d3>=2f0!p',
  'd5r1r5',
  '2d4ro2r1kh',
  '2d4kl r1ro2',
  'd4r(1d2)r4',
  '2d3sdr1',
])('and so are those of %s, which need not end', (text) => {
  const expression = unwrap(parseDice(text));
  expectAgreement(expression, everyPath(expression, 1e-5, Infinity) ?? oddsFrom([]), 2);
});

test('letter case and spacing change nothing, and the dice are exactly those drawn', () => {
  const property = fc.property(formula, fc.string(), (text, key) => {
    const [first, second] = [createDice(key), createDice(key)];
    const spaced = unwrap(rollDice(unwrap(parseDice(text)), first));
    const loud = unwrap(
      rollDice(unwrap(parseDice(text.toUpperCase().replaceAll(' ', ''))), second),
    );
    expect([loud.total, loud.dice]).toEqual([spaced.total, spaced.dice]);
    expect(spaced.dice).toMatchObject(first.drawn);
  });
  fc.assert(property, { seed, numRuns: 500 });
});

test('sorting changes the order shown, and neither the total nor the draws', () => {
  const property = fc.property(dice, words('s sa sd'), fc.string(), (text, sort, key) => {
    const [first, second] = [createDice(key), createDice(key)];
    const plain = unwrap(rollDice(unwrap(parseDice(text)), first));
    const sorted = unwrap(rollDice(unwrap(parseDice(`${text} ${sort}`)), second));
    expect([sorted.total, second.drawn]).toEqual([plain.total, first.drawn]);
    const unordered = ({ dice }: Roll) => dice.map((die) => JSON.stringify(die)).sort();
    expect(unordered(sorted)).toEqual(unordered(plain));
  });
  fc.assert(property, { seed, numRuns: 300 });
});

test('words after a roll change nothing in it', () => {
  const comments = words('Attack damage drop save fire sword kick roll wisdom poison force Dex');
  const property = fc.property(formula, comments, (text, comment) => {
    const commented = unwrap(parseDice(`${text} ${comment}`));
    expect([commented.root, commented.comment]).toEqual([unwrap(parseDice(text)).root, comment]);
  });
  fc.assert(property, { seed, numRuns: 500 });
});

test('any text gives a whole total, or a sentence and a place in the text', () => {
  const pieces = words(
    'd d d6 2d4 0 1 7 1000 1.5 f % ( ) { } [ ] , + - * / x ! r kh >= < @a # min w s p vs /r',
  );
  const soup = fc.array(pieces, { maxLength: 8 }).map((all) => all.join(''));
  const property = fc.property(fc.oneof(soup, soup, fc.string({ unit: 'binary' })), (text) => {
    const parsed = parseDice(text, { a: 0 });
    const rolled = parsed.ok ? rollDice(parsed.value, createDice(text)) : parsed;
    if (parsed.ok) expect(describeDice(parsed.value)).not.toMatch(/undefined|NaN/);
    if (rolled.ok) return Number.isSafeInteger(rolled.value.total);
    return rolled.error.endsWith('.') && rolled.at !== undefined && rolled.at <= text.length;
  });
  fc.assert(property, { seed, numRuns: 10_000 });
});

test('cutting out inline rolls loses no character', () => {
  const property = fc.property(fc.string({ unit: words('[ ] [[ ]] a d6') }), (message) => {
    const pieces = splitInlineRolls(message);
    const whole = pieces.map(({ kind, text }) => (kind === 'roll' ? `[[${text}]]` : text));
    expect(whole.join('')).toBe(message);
  });
  fc.assert(property, { seed });
});
