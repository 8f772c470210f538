import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createDice } from '../../../dice';
import { seedFor } from '../../../scenario';
import { calculator } from '../calculator';
import { CelestialScenario, rollsOf, sheetWith, sixes } from '../testing';
import { chancesOf } from './chances';
import { PHASE_RULES, stepped } from './phase';
import { keepDice, poolOf, readingOf } from './pool';

const table = () =>
  new CelestialScenario().hero('hero', sheetWith(['scrapper', 'student'], 1, { dex: 13 }));
const check = (seed, values = {}) =>
  rollsOf(table().do('hero', 'check:str', undefined, values, seed))[0];
const kept = (roll) => roll.dice.filter((die) => die.kept).map((die) => die.face);

describe('phases', () => {
  test.each([
    [[1, 5], 'new-moon', 'Failure'],
    [[2, 5], 'full-moon', 'Success'],
    [[5, 5], 'full-moon', 'Success'],
    [[5, 6], 'radiant', 'Success'],
  ])('%j against 7 and 4 is a %s', (faces, emblem, word) => {
    expect(check(sixes(...faces))).toMatchObject({
      emblem,
      verdict: expect.stringContaining(word),
    });
  });

  test('each has its celestial die, with halves rounded up', () => {
    const worth = Object.values(PHASE_RULES).map((rule) => rule.celestial({ sun: 5, moon: 3 }));
    expect(worth).toEqual([2, 3, 5, 7]);
  });

  test('steps stop at either end', () => {
    expect(stepped('new-moon', -1)).toBe('new-moon');
    expect(stepped('full-moon', 2)).toBe('eclipse');
    expect(stepped('radiant', 3)).toBe('eclipse');
  });

  test('a best effort that falls short still succeeds, under a new moon', () => {
    expect(check(sixes(1, 2), { 'best-effort': true })).toMatchObject({
      emblem: 'new-moon',
      tone: 'mixed',
      verdict: expect.stringContaining('Best effort'),
    });
  });

  test('the card marks the sun and the moon, and names every part of the total', () => {
    const [roll] = rollsOf(
      table().do('hero', 'check:dex', undefined, { advantage: 1 }, sixes(3, 1, 5)),
    );
    expect(roll.dice.map((die) => [die.kept, die.role])).toEqual([
      [true, 'moon'],
      [false, undefined],
      [true, 'sun'],
    ]);
    expect(roll.parts).toEqual([
      { label: 'Sun die', value: 5 },
      { label: 'Moon die', value: 3 },
      { label: 'DEX', value: 1 },
    ]);
    expect(roll.total).toBe(9);
  });
});

describe('bonus and penalty dice', () => {
  test('cancel one for one, the smallest first', () => {
    expect(poolOf([6, 10], [6])).toEqual({ sides: [6, 6, 10], edge: 'advantage', keep: 2 });
    expect(poolOf([8], [4, 12])).toEqual({ sides: [6, 6, 12], edge: 'disadvantage', keep: 2 });
    expect(poolOf([6], [6], 1)).toEqual({ sides: [6, 6], edge: 'none', keep: 2 });
  });

  test('disadvantage keeps the lowest two, of any size', () => {
    const seed = seedFor([6, 6], [6, 4], [10, 2]);
    expect(kept(check(seed, { advantage: -1, sides: '10' }))).toEqual([4, 2]);
  });

  test('a skill gives a die a point, and each other that helps gives one', () => {
    const sheet = sheetWith(['scrapper', 'student']);
    const skills = ['Lore', 'Lore', 'Herbs'].map((name) => ({ kind: 'skill', name }));
    const decisions = sheet.decisions.toSpliced(2, 3, ...skills);
    const scenario = new CelestialScenario().hero('hero', { ...sheet, decisions });
    const count = (values) => scenario.do('hero', 'check:wil', undefined, values).dice.length;
    expect(count({ skill: 'Lore' })).toBe(4);
    expect(count({ skill: 'Herbs', helping: ['Lore', 'Herbs'] })).toBe(4);
    expect(count({ skill: 'Lore', helping: ['Herbs'] })).toBe(5);
  });

  test('the roller may choose lower dice, and so find a critical', () => {
    const scenario = table();
    const values = { advantage: 1, sides: '8', choose: true };
    scenario.do('hero', 'check:str', undefined, values, seedFor([6, 6], [6, 6], [8, 7]));
    expect(scenario.asked).toEqual(['keep']);
    expect(scenario.answer('keep', undefined, { kept: ['0'] }).error).toBe(
      'Dice to keep: choose 2.',
    );
    const [roll] = rollsOf(scenario.answer('keep', undefined, { kept: ['0', '1'] }).value);
    expect(roll).toMatchObject({ total: 19, verdict: expect.stringContaining('Critical') });
    expect(scenario.asked).toEqual([]);
  });

  test('there is no choosing without advantage', () => {
    expect(kept(check(sixes(6, 2, 3), { advantage: -1, choose: true }))).toEqual([2, 3]);
  });
});

describe('the critical chain', () => {
  test('adds a d4 where it runs out of dice, and a 4 there ends it', () => {
    expect(kept(check(seedFor([6, 6], [6, 6], [4, 4])))).toEqual([6, 6, 4]);
  });

  test('keeps one more for each top face', () => {
    expect(kept(check(sixes(6, 6, 2, 3), { advantage: 2 }))).toEqual([6, 6, 3]);
    expect(check(sixes(6, 6, 6, 3, 1), { advantage: 3 }).total).toBe(21);
  });

  test('is never lengthened by a d4 that was a bonus die', () => {
    const seed = seedFor([6, 6], [6, 6], [4, 4], [4, 4]);
    expect(check(seed, { advantage: 2, sides: '4' }).total).toBe(16);
  });

  test('under disadvantage needs every die at its top', () => {
    expect(check(seedFor([6, 6], [6, 6], [8, 7]), { advantage: -1, sides: '8' }).total).toBe(12);
    expect(check(seedFor([6, 6], [6, 6], [6, 6], [4, 2]), { advantage: -1 }).total).toBe(20);
  });
});

describe('odds', () => {
  const everyRoll = ([sides, ...rest]) =>
    sides === undefined
      ? [[]]
      : everyRoll(rest).flatMap((dice) =>
          Array.from({ length: sides }, (_, i) => [{ sides, face: i + 1 }, ...dice]),
        );
  const tally = (entries) => {
    const sums = {};
    for (const [{ sum, sun, moon }, chance] of entries)
      sums[[sum, sun, moon]] = (sums[[sum, sun, moon]] ?? 0) + chance;
    return sums;
  };

  test.each([
    [[10, 8], [], 0],
    [[6, 4, 4], [], 1],
    [[6, 8], [], 1],
    [[], [8, 4], 0],
    [[], [6, 8], 0],
  ])('with bonus %j, penalty %j and %i more kept match playing every roll', (...dice) => {
    const pool = poolOf(...dice);
    const rolls = everyRoll([...pool.sides, 4]);
    const played = tally(
      rolls.map((roll) => [
        readingOf(keepDice(pool, roll.slice(0, -1), { roll: () => roll.at(-1).face }).kept),
        1 / rolls.length,
      ]),
    );
    const worked = tally(chancesOf(pool));
    expect(Object.keys(worked).sort()).toEqual(Object.keys(played).sort());
    for (const key in played) expect(worked[key]).toBeCloseTo(played[key], 12);
  });

  test("the preview of an attack is the command's", () => {
    const scenario = new CelestialScenario()
      .hero('hero', sheetWith(['warrior', 'warrior']))
      .monster('orc', { armorClass: 7, armor: 4 });
    const flags = { modifier: 2, defense: 8, armor: 4, 'two-handed': true };
    const { odds } = scenario.forecast('hero', 'attack:greataxe', 'orc').chart;
    expect(odds.mean).toBeCloseTo(91 / 24, 12);
    expect(odds).toEqual(calculator.odds(flags).value);
  });

  test('the command rolls an attack, and names a flag that is out of bounds', () => {
    expect(calculator.roll({ modifier: 1 }, createDice(sixes(5, 4))).value.total).toBe(6);
    expect(calculator.odds({ advantage: 99 }).error).toMatch(/advantage must be at most 12/);
    expect(calculator.odds({ unarmed: true, 'two-handed': true }).error).toMatch(/both/);
  });

  const path = new URL('../../../../../../../shared/reference/odds.json', import.meta.url);
  test.skipIf(!existsSync(path))('match the reference (skipped without ../shared)', () => {
    const fraction = (text) => text.split('/').reduce((top, bottom) => top / bottom);
    const cases = Object.entries(JSON.parse(readFileSync(path, 'utf8')).celestialAttackDamage);
    expect(cases).not.toEqual([]);
    for (const [name, { mean, chances }] of cases) {
      const [modifier, defense, armor] = name.match(/\d+/g).map(Number);
      const advantage = name.includes('bonus die') - name.includes('penalty die');
      const switches = {
        'two-handed': name.includes('two-handed'),
        unarmed: name.includes('unarmed'),
      };
      const odds = calculator.odds({ modifier, defense, armor, advantage, ...switches }).value;
      expect(odds.mean).toBeCloseTo(fraction(mean), 10);
      expect([...odds.chances.keys()]).toEqual(Object.keys(chances).map(Number));
      for (const [total, chance] of odds.chances)
        expect(chance).toBeCloseTo(fraction(chances[total]), 12);
    }
  });
});
