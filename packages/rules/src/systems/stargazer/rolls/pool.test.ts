import { describe, expect, test } from 'vitest';
import { chanceOf } from '../../../odds';
import { StargazerScenario } from '../testing';
import { sixesOdds } from './pool';

const withStrength = (str: number) => new StargazerScenario().hero('ann', { stats: { str } });

describe('the odds', () => {
  // Dice, then the percentages that the rule text prints: fail, any success, one, two or more, critical.
  test.each([
    [1, 83, 17, 17, 0, 50],
    [2, 69, 31, 28, 3, 25],
    [3, 58, 42, 35, 7, 13],
    [4, 48, 52, 39, 13, 6.2],
    [5, 40, 60, 40, 20, 3.1],
    [6, 34, 66, 40, 26, 1.6],
    [7, 28, 72, 39, 33, 0.8],
    [8, 23, 77, 37, 40, 0.4],
    [9, 19, 81, 35, 46, 0.2],
    [10, 16, 84, 32, 52, 0.1],
  ])('of %i dice are those of the printed table', (dice, ...printed) => {
    const share = (wanted: (sixes: number) => boolean) => 100 * chanceOf(sixesOdds(dice), wanted);
    const shown = withStrength(dice).odds('ann', 'stat:str');
    const ours = [
      share((sixes) => sixes === 0),
      share((sixes) => sixes > 0),
      share((sixes) => sixes === 1),
      share((sixes) => sixes > 1),
      parseFloat(shown['Critical fail']),
    ];
    ours.forEach((chance, i) => expect(Math.abs(chance - printed[i])).toBeLessThan(0.6));
    expect(shown.Success).toBe(`${Math.round(ours[1])}%`);
    expect(shown['Extra success']).toBe(`${Math.round(ours[3])}%`);
  });

  test('of four dice are exact', () => {
    const { chances, mean } = sixesOdds(4);
    [625 / 1296, 125 / 324, 25 / 216, 5 / 324, 1 / 1296].forEach((chance, sixes) =>
      expect(chances.get(sixes)).toBeCloseTo(chance, 12),
    );
    expect(mean).toBeCloseTo(2 / 3, 12);
  });

  test('of exploding sixes are a fifth better on average', () => {
    expect(sixesOdds(4, true).mean).toBeCloseTo(4 / 5, 9);
  });
});

describe('a check', () => {
  test.each([
    ['611', '1: Success'],
    ['66.', '2: Extra success'],
    ['411', '0: Fail'],
    ['321', '0: Critical fail'],
  ])('that shows %s is %s', (dice, verdict) => {
    expect(withStrength(3).do('ann', 'stat:str', { dice })).toContain(`[3 dice] ${verdict}`);
  });

  test.each([
    ['extraSuccess', '66', '2: Success', 'Extra success'],
    ['criticalFail', '11', '0: Fail', 'Critical fail'],
  ])('does without %s when the GM turns it off', (option, dice, verdict, line) => {
    const table = withStrength(2);
    table.play('gm', { type: 'book', path: [option], value: false });
    expect(table.do('ann', 'stat:str', { dice })).toContain(verdict);
    expect(table.odds('ann', 'stat:str')).not.toHaveProperty(line);
  });

  test.each([
    ['2', '6 dice: 4 Strength, +2 easy'],
    ['1', '5 dice: 4 Strength, +1 easy'],
    ['-1', '3 dice: 4 Strength, −1 hard'],
    ['-2', '2 dice: 4 Strength, −2 hard'],
  ])('of difficulty %s rolls %s', (difficulty, pool) => {
    expect(withStrength(4).do('ann', 'stat:str', { values: { difficulty } })).toContain(pool);
  });

  test.each([1, 2])('with no dice left of %i is not rolled, and is no critical fail', (str) => {
    const table = withStrength(str);
    const values = { difficulty: '-2' };
    expect(table.odds('ann', 'stat:str', { values }).Success).toBe('0%');
    expect(table.act('ann', { offer: 'stat:str', values })).toMatchObject({
      value: { dice: [], card: { lines: [{ verdict: 'Fail: no dice to roll' }] } },
    });
  });
});
