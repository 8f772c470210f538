import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { totalOf } from '../../../mechanics';
import { seedFor } from '../../../scenario';
import { celestial } from '..';
import { modifierOf } from '../sheet/abilities';
import { limitOf } from '../sheet/boons/boon';
import { BOONS, UNWRITTEN_IDS } from '../sheet/boons/catalogue';
import { buildOf, hitDiceOf, skillPoints } from '../sheet/build';
import { hitDiceAt, hitPointsAfter } from '../sheet/level-table';
import { makeSheet } from '../sheet/sheet';
import { slotsOf } from '../sheet/slots';
import { timesTaken } from '../sheet/stats';
import { CelestialScenario, sheetWith, sixes } from '../testing';

const rolled = (scores) => new CelestialScenario().hero('hero', makeSheet({ rolled: scores }));
const next = (scenario) =>
  celestial.builder(scenario.actor('hero'), scenario.view).find((step) => !step.done);

test('scores from 3 to 18 have their modifiers, and stay at -3 below', () => {
  const modifiers = Array.from({ length: 17 }, (_, i) => modifierOf(i + 2));
  expect(modifiers).toEqual([-3, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]);
});

test('hit dice come at the even levels', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(hitDiceAt)).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 5, 6]);
});

describe('scores', () => {
  test('are 3d6 in order', () => {
    const scenario = rolled(null);
    const faces = scenario.do('hero', 'roll-scores').dice.map((die) => die.face);
    const [str, dex, wil] = [0, 3, 6].map((at) => faces[at] + faces[at + 1] + faces[at + 2]);
    expect(scenario.actor('hero').sheet.rolled).toEqual({ str, dex, wil });
  });

  test('may all be rolled again only while none is 13', () => {
    expect(rolled({ str: 12, dex: 12, wil: 12 }).do('hero', 'roll-scores').dice).toHaveLength(9);
    expect(rolled({ str: 3, dex: 13, wil: 3 }).try('hero', 'roll-scores').error).toMatch(/stands/);
  });

  test('may be swapped once, and never typed over by their player', () => {
    const scenario = rolled({ str: 5, dex: 10, wil: 15 });
    scenario.do('hero', 'swap:str-wil');
    expect(buildOf(scenario.actor('hero').sheet).scores).toEqual({ str: 15, dex: 10, wil: 5 });
    expect(scenario.try('hero', 'swap:str-dex').ok).toBe(false);
    const edit = { type: 'sheet', token: 'hero', path: ['rolled', 'str'], value: 18 };
    expect(scenario.attempt('ann', edit).error).toMatch(/not yours to change/);
  });
});

describe('hit points', () => {
  test.each([
    [5, 7, 8, 7],
    [5, 5, 8, 6],
    [5, 2, 8, 6],
    [8, 3, 8, 8],
  ])('%i, with a roll of %i out of %i, become %i', (current, roll, most, after) => {
    expect(hitPointsAfter(current, roll, most)).toBe(after);
  });

  test("are rolled last, with the level's new die size and STR on every die", () => {
    const scenario = new CelestialScenario().hero(
      'hero',
      sheetWith(['warrior', 'adept'], 2, { str: 16 }),
    );
    scenario.do('hero', 'level-up');
    expect(scenario.try('hero', 'roll-hit-points').ok).toBe(false);
    scenario.do('hero', 'boon:knight');
    scenario.do('hero', 'roll-hit-points', undefined, {}, seedFor([8, 8], [8, 3]));
    expect(scenario.hp('hero')).toBe(15);
  });

  test('lose nothing to a low STR', () => {
    expect(hitDiceOf(buildOf(sheetWith(['adept', 'priest'], 1, { str: 3 }))).most).toBe(4);
  });
});

describe('the builder', () => {
  test('makes a character, step by step', () => {
    const scenario = rolled({ str: 13, dex: 10, wil: 13 });
    for (const offer of [
      'swap:none',
      'boon:skirmisher',
      'boon:overpower',
      'boon:scrapper',
      'skill:Lore',
    ])
      scenario.do('hero', offer);
    expect(scenario.try('hero', 'skill', undefined, { name: ' ' }).error).toBe(
      'The skill needs a name.',
    );
    scenario.do('hero', 'skill', undefined, { name: 'lore' });
    scenario.do('hero', 'skill', undefined, { name: 'Sailing' });
    scenario.do('hero', 'roll-hit-points', undefined, {}, sixes(3));
    scenario.do('hero', 'introduce', undefined, {
      name: 'Bryn',
      pronouns: 'they',
      melee: 'greataxe',
    });
    const { name, sheet } = scenario.actor('hero');
    expect([name, sheet.pronouns, sheet.shield]).toEqual(['Bryn', 'they', false]);
    expect(buildOf(sheet)).toMatchObject({
      skills: ['Lore', 'Lore', 'Sailing'],
      maxHp: 4,
      owed: [],
    });
    expect(next(scenario)).toBeUndefined();
  });

  test('a raise that improves the WIL modifier brings a skill point', () => {
    const scenario = new CelestialScenario().hero(
      'hero',
      sheetWith(['adept', 'priest'], 1, { wil: 12, str: 18 }),
    );
    scenario.do('hero', 'level-up');
    expect(scenario.try('hero', 'raise:str').error).toMatch(/18 already/);
    scenario.do('hero', 'raise:wil');
    expect(next(scenario).title).toBe('A skill point');
  });

  test.each([
    [['adept', 'priest'], 2, 'knight', 'Knight needs 1 bloodthirsty boon, and you have none.'],
    [['scrapper', 'adept'], 2, 'shade', expect.stringMatching(/^Shade is unwritten/)],
    [
      ['skirmisher', 'overpower', 'adept', 'magus'],
      4,
      'overpower',
      'Overpower can be taken only once.',
    ],
  ])('after %j at level %i, %s is refused with its reason', (boons, level, id, error) => {
    const scenario = new CelestialScenario().hero('hero', sheetWith(boons, level));
    scenario.do('hero', 'level-up');
    const { state } = scenario;
    expect(scenario.try('hero', `boon:${id}`).error).toEqual(error);
    expect(scenario.state).toBe(state);
  });

  test('a bonus boon does not count towards a capstone', () => {
    const boons = ['skirmisher', 'overpower', 'adept', 'magus', 'finesse', 'magus', 'skilled'];
    expect(() => sheetWith([...boons, 'lord-of-war'], 10)).toThrow(
      'Lord of War needs 2 bloodthirsty boons, and you have 1 (bonus boons do not count).',
    );
  });

  test("an unwritten boon, once allowed, shows the GM's words and brings its kind's bonuses", () => {
    expect(UNWRITTEN_IDS.map((id) => BOONS[id].text)).toEqual(Array(6).fill(BOONS.sage.text));
    const scenario = new CelestialScenario().hero('hero', sheetWith(['adept', 'priest'], 2));
    const value = { allowed: true, text: 'Sparks follow you.' };
    scenario.play('gm', { type: 'book', path: ['unwritten', 'warmage'], value });
    scenario.do('hero', 'level-up');
    scenario.do('hero', 'boon:warmage');
    expect(JSON.stringify(celestial.describe(scenario.actor('hero'), scenario.view))).toContain(
      value.text,
    );
    expect(hitDiceOf(buildOf(scenario.actor('hero').sheet)).sides).toBe(6);
  });

  test('a choice can be taken back until hit points are rolled, and then only by the GM', () => {
    const before = sheetWith(['adept', 'priest']);
    const scenario = new CelestialScenario().hero('hero', before);
    for (const offer of ['level-up', 'raise:str', 'back', 'back']) scenario.do('hero', offer);
    expect(scenario.actor('hero').sheet).toEqual(before);
    for (const offer of ['level-up', 'raise:str', 'roll-hit-points']) scenario.do('hero', offer);
    expect(scenario.try('hero', 'back').ok || scenario.try('hero', 'level-down').ok).toBe(false);
    scenario.play('gm', { type: 'act', actor: 'hero', offer: 'level-down' });
    expect(scenario.actor('hero').sheet).toEqual(before);
  });

  test('a stored choice that breaks a rule is kept, and warned of', () => {
    const sheet = makeSheet({ swap: 'none', decisions: [{ kind: 'boon', id: 'knight' }] });
    const scenario = new CelestialScenario().hero('hero', sheet);
    expect(celestial.describe(scenario.actor('hero'), scenario.view)[0].entries[0]).toEqual({
      kind: 'warning',
      text: 'A stored choice breaks a rule. Knight is not a starting boon.',
    });
  });

  test('every ready-made hero is a finished, legal build', () => {
    for (const { token } of celestial.readyMade.filter(({ token }) => token.side === 'party'))
      expect(buildOf(token.sheet)).toSatisfy(
        (build) => build.level === 3 && build.owed.length === 0,
      );
  });

  test('every legal path to level 10 gives a valid sheet', () => {
    const score = fc.integer({ min: 3, max: 18 });
    const scores = fc.record({ str: score, dex: score, wil: score });
    const property = fc.property(scores, fc.infiniteStream(fc.nat()), (start, picks) => {
      const scenario = rolled({ ...start });
      const sheet = () => scenario.actor('hero').sheet;
      while (next(scenario) || sheet().level < 10) {
        const open = next(scenario)?.offers.filter(
          ({ id, blocked }) => !blocked && !['back', 'skill', 'enemy'].includes(id),
        ) ?? [{ id: 'level-up' }];
        const before = buildOf(sheet()).maxHp;
        scenario.do('hero', open[picks.next().value % open.length].id);
        expect(buildOf(sheet()).maxHp).toBeGreaterThanOrEqual(before);
      }
      const build = buildOf(sheet());
      const taken = build.boons.filter(({ as }) => as === 'taken');
      expect(taken.map(({ id }) => BOONS[id].category).join(' ')).toBe(
        'starting starting class utility class utility capstone',
      );
      for (const { id } of build.boons)
        expect(timesTaken(sheet(), id)).toBeLessThanOrEqual(limitOf(BOONS[id]));
      for (const [place, { id }] of taken.entries()) {
        const { requires, category } = BOONS[id];
        const earlier = taken.slice(0, place).filter((boon) => BOONS[boon.id].kind === requires);
        expect(earlier.length).toBeGreaterThanOrEqual({ class: 1, capstone: 2 }[category] ?? 0);
      }
      expect(build.fault).toBeUndefined();
      expect(build.skills).toHaveLength(totalOf(skillPoints(build)));
      expect(build.maxHp).toBeLessThanOrEqual(hitDiceOf(build).most);
      expect(Math.max(...Object.values(build.scores))).toBeLessThanOrEqual(18);
      const casts = build.boons.some(
        ({ id }) =>
          ['faithful', 'wizened'].includes(BOONS[id].kind) &&
          BOONS[id].category !== 'utility' &&
          BOONS[id].category !== 'capstone',
      );
      expect(slotsOf(sheet()).length > 0).toBe(casts);
      expect(celestial.parse(scenario.state.tokens.hero.sheet).value).toEqual(sheet());
      expect(JSON.stringify(celestial.describe(scenario.actor('hero'), scenario.view))).not.toMatch(
        /NaN|undefined|breaks a rule/,
      );
    });
    fc.assert(property, { seed: 8, numRuns: 40 });
  });
});
