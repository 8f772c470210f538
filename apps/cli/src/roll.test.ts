import { SYSTEMS } from '@darklantern/rules';
import { createDice } from '@darklantern/rules/dice';
import { Command, CommanderError } from 'commander';
import { describe, expect, test, vi } from 'vitest';
import { oddsCommand } from './odds';
import { rollCommand } from './roll';

function run(line: string) {
  const result = { out: '', err: '', status: 0 };
  const log = vi.spyOn(console, 'log').mockImplementation((text) => (result.out += `${text}\n`));
  const program = new Command();
  for (const command of [rollCommand(), oddsCommand()]) {
    command.exitOverride().configureOutput({ writeErr: (text) => (result.err += text) });
    program.addCommand(command);
  }
  try {
    program.parse(line.split(' '), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    result.status = error.exitCode;
  } finally {
    log.mockRestore();
  }
  return result;
}

const json = (line: string) => JSON.parse(run(`${line} --json`).out);

describe('dice as people type them', () => {
  test.each(['1w20+5 Attack', '/r 1d20+5 initiative roll', '[[/r 1d20+5]]'])('%s', (typed) => {
    expect(json(`roll ${typed} --seed s`)).toEqual(json('roll 1d20+5 --seed s'));
    expect(json(`odds ${typed}`).mean).toBe(15.5);
  });

  test('a test says whether it was met', () => {
    expect(run('roll d1 + 5 vs 15').out).toContain('Failure: needed >= 15, and got 6');
  });

  test.each(['roll', 'odds'])('%s offers the other reading, and refuses a repeat', (command) => {
    expect(run(`${command} 1d20 d20`).out).toContain('write 1d20+d20');
    expect(run(`${command} 3#1d20`)).toMatchObject({
      status: 1,
      err: expect.stringContaining('chat'),
    });
  });
});

describe('roll', () => {
  test('gives the total and every die that its seed draws', () => {
    const dice = createDice('s');
    const faces = [dice.roll(20), dice.roll(20)];
    const best = Math.max(...faces);
    expect(json('roll 2d20kh + @dex --seed s --set dex=-2')).toEqual({
      total: best - 2,
      dice: faces.map((face) => ({ sides: 20, face, kept: face === best })),
    });
  });

  test('is readable by default', () => {
    expect(run('roll 4d6kh3+d4 --seed lantern').out).toMatchInlineSnapshot(`
      "Four 6-sided dice, keeping the highest 3, plus one 4-sided die.
      Dice   d6: 6 (1) 6 2   d4: 3
      Total  17
      Seed   lantern
      "
    `);
  });

  test('with no seed, names the one that it drew', () => {
    const { seed, ...first } = json('roll 20d100');
    expect(json(`roll 20d100 --seed ${seed}`)).toEqual(first);
  });

  test.each(['-1d1', '-d1', '1d1 -2', '-1 * d1'])('%s is -1, or 0 under a floor', (text) => {
    expect(json(`roll ${text}`).total).toBe(-1);
    expect(json(`roll --system open-tabletop ${text}`).total).toBe(0);
  });
});

describe('odds', () => {
  test('gives the mean and every chance, under a floor only where a system has one', () => {
    expect(json('odds 1d2-2')).toEqual({ mean: -0.5, chances: { '-1': 0.5, 0: 0.5 }, exact: true });
    expect(json('odds 1d4-3 --system open-tabletop').chances).toEqual({ 0: 0.75, 1: 0.25 });
  });

  test('takes off the range penalty', () => {
    expect(json('odds 1d8+2 --range 3-10 --distance 12').mean).toBeCloseTo(65 / 32, 12);
    expect(json('odds 100 --range 3-10 --distance 17').mean).toBe(100 - 7 * 5.5);
    expect(json('odds 100 --range 3-10 --distance 17 --d8').mean).toBe(100 - 7 * 4.5);
    expect(json('odds 1d4-3 --range 3-10 --distance 5').chances).toEqual({ 0: 0.75, 1: 0.25 });
  });

  test('is a chart by default', () => {
    expect(run('odds d4adv').out).toMatchInlineSnapshot(`
      "One 4-sided die, with advantage.
      Mean 3.125

      Total    Chance  At least
          1     6.25%   100.00%  ██████
          2    18.75%    93.75%  █████████████████
          3    31.25%    75.00%  █████████████████████████████
          4    43.75%    43.75%  ████████████████████████████████████████
      "
    `);
  });

  test('labels an estimate', () => {
    expect(run('odds 1d9000*1d9000').out).toContain('This is an estimate');
  });
});

test.each([
  ['roll 2d6+*3', 'found "*".\n  2d6+*3\n      ^'],
  ['odds 1d20/0 --json', 'divides by zero'],
  ['roll', 'nothing to roll'],
  ['roll d6 --sede 1', "unknown option '--sede'"],
  ['roll d6 --system chess', 'Allowed choices are open-tabletop'],
  ['roll d6 --set dex', 'dex=2'],
  ['odds d6 --range 3-10', 'both --range and --distance'],
  ['odds d6 --range 10-3 --distance 1', 'as 3-10'],
  ['odds d6 --range 3-10 --distance -1', 'cannot be negative'],
  ['odds d6 --range 3-10 --distance far', 'whole number'],
])('"%s" is refused', (line, cause) => {
  expect(run(line)).toEqual({ out: '', err: expect.stringContaining(cause), status: 1 });
});

for (const { id, calculator } of Object.values(SYSTEMS)) {
  const flag = calculator?.flags.find(({ kind }) => kind === 'number');
  if (!calculator || !flag) continue;

  test(`${id} takes --${flag.name} in place of an expression`, () => {
    const [given, flags] = [`--${flag.name} 3`, { [flag.name]: 3 }];
    expect(calculator.odds(flags)).toMatchObject({
      value: { mean: json(`odds --system ${id} ${given}`).mean },
    });
    expect(calculator.roll(flags, createDice('s'))).toMatchObject({
      value: json(`roll --system ${id} ${given} --seed s`),
    });
    expect(run(`odds ${given}`).err).toContain('needs --system');
    expect(run(`odds d6 --system ${id} ${given}`).err).toContain('not both');
  });
}

describe('a Stargazer pool', () => {
  test('is rolled from its seed, and its sixes are counted', () => {
    const dice = createDice('s');
    const faces = Array.from({ length: 20 }, () => dice.roll(6));
    expect(json('roll --system stargazer --pool 20 --seed s')).toEqual({
      total: faces.filter((face) => face === 6).length,
      dice: faces.map((face) => ({ sides: 6, face, kept: true })),
    });
  });

  test('has exact odds, which a bait raises by a fifth', () => {
    const { mean, chances } = json('odds --system stargazer --pool 4');
    expect(mean).toBeCloseTo(2 / 3, 12);
    expect(chances[0]).toBeCloseTo(625 / 1296, 12);
    expect(chances[2]).toBeCloseTo(25 / 216, 12);
    expect(json('odds --system stargazer --pool 4 --bait').mean).toBeCloseTo(4 / 5, 9);
  });

  test('loses a hit point for each 3.5 of range penalty', () => {
    // One die's six survives the d4 only when that shows 1.
    const { mean } = json('odds --system stargazer --pool 1 --range 2-12 --distance 1');
    expect(mean).toBeCloseTo(1 / 24, 12);
  });

  test.each([0, -2])('of %i dice is not rolled', (pool) => {
    expect(json(`roll --system stargazer --pool ${pool} --seed s`)).toEqual({ total: 0, dice: [] });
  });

  test.each([
    ['roll --system stargazer', 'Say how many dice to roll'],
    ['odds --system stargazer --pool 5000', 'the limit is 1,000'],
    ['odds --system stargazer --pool 1.5', 'It must be a whole number'],
  ])('is refused as %s', (line, cause) => {
    expect(run(line)).toMatchObject({ status: 1, err: expect.stringContaining(cause) });
  });
});
