import { describe, expect, test } from 'vitest';
import { unwrap } from '../data/result';
import { describeDice } from './describe';
import { diceText } from './expression';
import { splitInlineRolls } from './inline';
import { otherReadings } from './other-readings';
import { parseChatRoll, parseDice } from './parse';

const sheet = { dex: 2, str: -1, level: 3 };
const reading = (text: string) => describeDice(unwrap(parseDice(text, sheet)));

describe('the reading in words', () => {
  test.each([
    ['d20', 'One 20-sided die.'],
    ['2D6', 'Two 6-sided dice.'],
    ['d%', 'One 100-sided die.'],
    ['4dF', 'Four Fate dice.'],
    ['1d20+-5', 'One 20-sided die plus minus 5.'],
    ['-1d4', 'Minus one 4-sided die.'],
    ['1d4 − 1', 'One 4-sided die minus 1.'],
    ['2d20kh', 'Two 20-sided dice, keeping the highest.'],
    ['4d6d1+2', 'Four 6-sided dice, dropping the lowest, plus 2.'],
    ['3d6x', 'Three 6-sided dice, exploding on 6.'],
    ['3d6!!>=5', 'Three 6-sided dice, exploding into the same die on 5 or more.'],
    ['2d6ro<3', 'Two 6-sided dice, rerolling less than 3 once.'],
    ['2d6r', 'Two 6-sided dice, rerolling 1 until it stops.'],
    ['2d6min2', 'Two 6-sided dice, each at least 2.'],
    ['10d10>=7', 'Ten 10-sided dice, counting each that shows 7 or more.'],
    [
      '2d6>6',
      'Two 6-sided dice, counting each that shows more than 6, which none can (put the dice in brackets to test their total).',
    ],
    ['1d20+5>=15', '1 if one 20-sided die plus 5 is 15 or more, otherwise 0.'],
    ['d20adv+@DEX', 'One 20-sided die, with advantage, plus DEX (2).'],
    ['2d6[Fire]', 'Two 6-sided dice (Fire).'],
    [
      '5d6>=4f',
      'Five 6-sided dice, counting each that shows 4 or more, less one for each that shows 1.',
    ],
    ['2d6!p', 'Two 6-sided dice, exploding on 6 with 1 off each extra die.'],
    ['3d6sd', 'Three 6-sided dice, shown highest first.'],
    ['2d6x10', 'Two 6-sided dice times 10.'],
    ['ceil(1d6/2)', '(one 6-sided die divided by 2, rounded up).'],
    ['{1d8,1d6}kh1', 'The group (one 8-sided die; one 6-sided die), keeping the highest.'],
  ])('%s', (text, words) => expect(reading(text)).toBe(words));

  test.each([
    ['4d6kh3', ' 4 D 6  K 3 '],
    ['4d6!!kl3', '4 d 6 ! ! k l 3'],
    ['4d6dl1', '4d6 d'],
    ['10d10cs>=7', '10d10 ≥ 7'],
    ['4d6cs=6', '4d6cs6'],
    ['4d6r1', '4d6rr=1'],
    ['3d6!kh2', '3d6xkh2'],
    ['3d6!>4', '3d6x>4'],
    ['1d6', '1w6'],
    ['3d20+d%+4dF', '3W20+W%+4wf'],
    ['1d20', '/roll 1d20'],
    ['d20+5>=15', 'd20 + 5 vs 15'],
    ['d20+5>=15', 'd20+5 vs. AC 15'],
    ['d20+5>=15', 'd20+5 DC15'],
    ['d20+1>=d20+3', 'd20+1 versus d20+3'],
    ['10d10s', '10d10sa'],
    ['4d6s dl1', '4d6sdl1'],
    ['1d6*1d4', '1d6x1d4'],
    ['1d6*2', '1d6 × 2'],
    ['1d6+@dex', '1d6+@{dex}'],
    ['1d6', '1d6 # 2d8 is no part of it'],
  ])('%s can be written "%s"', (plain, other) => expect(reading(other)).toBe(reading(plain)));
});

test('a comment keeps its letter case, and a # in a label starts none', () => {
  expect(unwrap(parseDice('1d6[arrow #2] # At the Ogre')).comment).toBe('At the Ogre');
});

test.each([
  ['1d20+7', 'initiative roll'],
  ['1d20+5', 'Attack'],
  ['1d20+5', 'w/ bless'],
  ['1d20+5', 'dégâts'],
  ['1d20+5', 'vs goblin 2'],
  ['1d20 vs 15', 'Climb'],
  ['2d6!', 'poison'],
  ['4d6kh3', 'Strength'],
  ...[
    'drop kick',
    'damage',
    'disarm',
    'roll',
    'save',
    'fire',
    'Rüstung',
    'Max attacks',
    'xp',
    "d'Arc",
  ].map((words) => ['1d20', words]),
])('in "%s %s" the words are a comment', (dice = '', comment) => {
  const expression = unwrap(parseDice(`/r ${dice} ${comment}`));
  expect([diceText(expression), expression.comment]).toEqual([dice, comment]);
  expect(describeDice(expression)).toBe(reading(dice));
});

test.each([
  ['3#1d20', 3, '1d20', undefined],
  ['/r 6 # 4d6k3 # Scores', 6, '4d6k3', 'Scores'],
  ['2#max(@dex,W6) hits', 2, 'max(@dex,W6)', 'hits'],
  ['3 # apples', undefined, '3', 'apples'],
  ['3 # damage from the 1d6 trap', undefined, '3', 'damage from the 1d6 trap'],
])('in the chat, %s is made %s times', (text, times, dice, comment) => {
  const expression = unwrap(parseChatRoll(text, sheet));
  expect([expression.times, diceText(expression), expression.comment]).toEqual([
    times,
    dice,
    comment,
  ]);
});

test.each(['0#1d6', '21#1d6'])('%s names the limit on repeats', (text) => {
  expect(parseChatRoll(text)).toMatchObject({ error: expect.stringMatching(/1 to 20 times/) });
});

describe('a roll that is often meant otherwise', () => {
  const others = (text: string) =>
    otherReadings(unwrap(parseChatRoll(text))).map((other) => other.text);

  test.each([
    ['1d66', 'One 66-sided die.', '(1d6*10+1d6)'],
    ['d666+1', 'One 666-sided die plus 1.', '(1d6*100+1d6*10+1d6)+1'],
    ['1d20cs>19+5', 'One 20-sided die, counting each that shows more than 19, plus 5.', '1d20+5'],
    ['6x 4d6k3', '6 times four 6-sided dice, keeping the highest 3.', '6#4d6k3'],
    ['1d20 d20', 'One 20-sided die, dropping the lowest 20.', '1d20+d20'],
    ['1d20+5 advantage', 'One 20-sided die plus 5.', '1d20adv+5 advantage'],
  ])('%s keeps its meaning and offers the other', (text, words, other) => {
    expect([reading(text), others(text), others(other)]).toEqual([words, [other], []]);
  });

  test.each(['2d66', '4d6cs6', '6*4d6k3', '4d6d2', '4d6 d1', '2x3'])('%s offers none', (text) => {
    expect(others(text)).toEqual([]);
  });
});

describe('a refusal names its cause and its place', () => {
  test.each([
    ['', 0, /nothing to roll/],
    ['2d', 2, /number of sides/],
    ['1d6+', 4, /Expected a number or dice, but the roll ends/],
    ['4d6kj3', 3, /"kj" does not belong here.*#/],
    ['2d6 fire + 1d4 cold', 4, /label in brackets/],
    ['1d20 Attack +5', 5, /label in brackets/],
    ['1d20+5 adv', 7, /straight after its dice/],
    ['/gmroll 1d20', 0, /whisper the whole message/],
    ['3#1d20', 0, /only in the chat/],
    ['5d6f1', 3, /what succeeds/],
    ['1d2r1r2', 5, /Every face .* rerolled/],
    ['1d6r<4r>2', 6, /Every face .* rerolled/],
    ['1000d100r<50r>50', 0, /limit is 10,000/],
    ['{1d6,1d8}s', 9, /only be kept/],
    ['1w9007199254740991', 2, /limit is 1,000,000/],
    ['1d6 2', 4, /"2" does not belong/],
    ['1d6 🎲', 4, /"🎲" does not belong/],
    ['2*(1d6+1', 2, /needs a "\)"/],
    ['2d6[fire', 3, /needs a "\]"/],
    ['floor(1,2)', 8, /only one value/],
    ['4d6min', 6, /a number after "min"/],
    ['(-3)d6', 0, /cannot be negative/],
    ['(3/2)d6', 0, /whole number/],
    ['1d0', 2, /at least 1 side/],
    ['4d6kh(-1)', 3, /cannot be negative/],
    ['1d20/0', 5, /divides by zero/],
    ['1d20/(@dex-2)', 5, /divides by zero/],
    ['1d6r<7', 3, /Every face .* rerolled/],
    ['1d1!', 3, /Every face .* explode/],
    ['1d6!!>=1', 3, /Every face .* explode/],
    ['d1emph', 2, /always tie/],
    ['2d6x6', 3, /ambiguous/],
    ['2d6 x @dex', 4, /ambiguous/],
    ['1d20+1d4>=15', 8, /write \(1d20\+1d4\)>=15/],
    ['3d6>=1d6', 5, /in brackets/],
    ['{4d6}kh3', 5, /needs commas/],
    ['{1d6,1d8}!', 9, /only be kept/],
    ['1d20+@wis', 5, /@wis is not known.*@dex/],
    ['@constructor', 0, /not known/],
    ['1001d6', 0, /limit is 1,000/],
    ['99999999999999999999d6', 0, /Too many dice/],
    ['1d9007199254740991', 2, /limit is 1,000,000/],
    ['99999999*99999999', 9, /at most 1,000,000,000,000,000/],
    ['1000d100r<100', 0, /limit is 10,000/],
    [`1d6${'r1'.repeat(13)}`, 27, /limit is 12/],
  ])('%s', (text, at, cause) => {
    expect(parseDice(text, sheet)).toEqual({ ok: false, at, error: expect.stringMatching(cause) });
  });

  test.each([
    ['brackets', `${'('.repeat(20_000)}1${')'.repeat(20_000)}`, /nested.*limit is 32/],
    ['braces', '{'.repeat(20_000), /nested.*limit is 32/],
    ['functions', 'max('.repeat(20_000), /nested.*limit is 32/],
    ['terms', '1+'.repeat(20_000), /limit is 1,000 characters/],
    ['signs', `${'-'.repeat(20_000)}1`, /limit is 1,000 characters/],
    ['digits', '9'.repeat(20_000), /limit is 1,000 characters/],
  ])('20,000 %s', (_, text, cause) => {
    expect(parseDice(text)).toMatchObject({ ok: false, error: expect.stringMatching(cause) });
  });
});

test('inline rolls are cut out of a message, labels and all', () => {
  expect(splitInlineRolls('Take [[2d6[fire]]] and [[1]] [[open')).toEqual([
    { kind: 'text', text: 'Take ', at: 0 },
    { kind: 'roll', text: '2d6[fire]', at: 7 },
    { kind: 'text', text: ' and ', at: 18 },
    { kind: 'roll', text: '1', at: 25 },
    { kind: 'text', text: ' [[open', at: 28 },
  ]);
});
