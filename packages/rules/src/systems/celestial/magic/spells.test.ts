import { describe, expect, test } from 'vitest';
import { totalOf } from '../../../mechanics';
import { seedFor } from '../../../scenario';
import { castingIn, slotsAt, slotsLeft, slotsOf } from '../sheet/slots';
import { HOUSE_SPELLS } from '../sheet/spells';
import { CelestialScenario, sheetWith, sixes } from '../testing';
import { spellFault } from './cast';
import { spellSummary } from './prepare';

test('the slots of each casting level', () => {
  const rows = Array.from({ length: 14 }, (_, level) => slotsAt(level).join(''));
  expect(rows.join(' ')).toBe(' 2 3 31 42 43 431 542 543 5431 5542 6543 65431 65542');
});

describe('casting levels', () => {
  const [scholar, faith] = ['lifelong-scholar', 'deepening-faith'];

  test('an adept reaches level 3 spells at level 10, with 6 hit dice', () => {
    const boons = ['adept', 'warrior', 'knight', scholar, 'knight', 'overpower', scholar];
    expect(slotsOf(sheetWith(boons, 9))).toHaveLength(2);
    expect(slotsOf(sheetWith([...boons, 'lord-of-war'], 10))).toEqual([4, 3, 1]);
  });

  test.each([
    ['arcane', ['adept', 'student', 'witch', 'finesse', scholar, 'witch', 'skilled', scholar]],
    ['divine', ['bulwark', 'priest', 'sanctifier', faith, 'sanctifier', 'overpower', faith]],
  ])(
    'both %s starting boons and two utility boons give a cap of 10, and level 4 spells at 9',
    (kind, boons) => {
      const sheet = sheetWith(boons, 9);
      expect(totalOf(castingIn(sheet, kind).caps)).toBe(10);
      expect(castingIn(sheet, kind)).toMatchObject({ proficiency: 'practitioner', level: 9 });
      expect(slotsOf(sheet)).toHaveLength(4);
    },
  );

  test.each([
    ['arcane', ['adept', 'student'], 'magus', scholar, 'esoteric-wisdom'],
    ['divine', ['bulwark', 'priest'], 'devoted', faith, 'avatar-of-faith'],
  ])(
    '%s: %j with %s is 2 higher, then 3, and reaches level 5 spells',
    (kind, start, id, utility, capstone) => {
      expect(castingIn(sheetWith([...start, id], 3), kind).level).toBe(5);
      const sheet = sheetWith([...start, id, utility, id, utility, capstone], 10);
      expect(castingIn(sheet, kind).level).toBe(13);
      expect(totalOf(castingIn(sheet, kind).caps)).toBe(18);
    },
  );

  test('the cap holds against the bonus', () => {
    const sheet = sheetWith(['student', 'warrior', 'magus', 'finesse'], 6);
    expect(castingIn(sheet, 'arcane')).toMatchObject({ base: 6, level: 6 });
  });
});

describe('in play', () => {
  /** Arcane 5 and divine 2. */
  const caster = () =>
    new CelestialScenario().hero('hero', sheetWith(['adept', 'priest', 'magus'], 3)).monster('orc');
  const prepare = (scenario, first, second = []) =>
    scenario.try('hero', 'prepare', undefined, { 'level-1': first, 'level-2': second });

  test('slots follow the higher kind, and what can be prepared follows each', () => {
    const scenario = caster();
    expect(slotsOf(scenario.actor('hero').sheet)).toEqual([4, 3]);
    expect(prepare(scenario, ['mend'], ['veil']).ok).toBe(true);
    expect(prepare(scenario, [], ['hush']).error).toBe(
      'Hush is level 2, and divine casting level 2 reaches only level 1.',
    );
    expect(prepare(scenario, ['cinder', 'starshot', 'drowse', 'mend', 'rebuke']).ok).toBe(false);
    expect(scenario.try('hero', 'cast:cinder', 'orc').ok).toBe(false);
  });

  test('effects scale with the casting level of their own kind', () => {
    const scenario = caster();
    prepare(scenario, ['cinder', 'mend', 'drowse']);
    expect(scenario.forecast('hero', 'cast:cinder', 'orc').chart.odds.mean).toBe(7.5);
    expect(scenario.dealt('hero', 'cast:cinder', 'orc', seedFor([4, 2]))).toBe(7);
    expect(scenario.token('orc').burning).toBe(true);
    expect(scenario.dealt('hero', 'cast:mend', 'orc', sixes(3))).toBe(-5);
    scenario.do('hero', 'cast:drowse', 'orc');
    expect(Object.values(scenario.token('orc').conditions)).toEqual([
      { name: 'under Drowse', turns: 6 },
    ]);
  });

  test('the preview tells of every target, each at its own range', () => {
    const sheet = {
      ...sheetWith(['adept', 'student', 'magus', 'finesse'], 6),
      prepared: ['sunburst'],
    };
    const scenario = new CelestialScenario()
      .hero('hero', sheet)
      .monster('orc')
      .monster('far', {}, { col: 13 });
    expect(scenario.forecast('hero', 'cast:sunburst', 'orc far').lines).toEqual(
      expect.arrayContaining([
        { label: 'Expected damage', value: '20.0' },
        { label: 'And far', value: '17.5 damage' },
      ]),
    );
  });

  test.each([
    ['cinder', 'A spark leaps from your hand. Fire damage 1d4+5, range 6.'],
    ['sunburst', 'Noon falls on a few foes. Fire damage 5d4, range 12, up to 4 targets.'],
    ['starshot', 'A splinter of starlight. Damage 1d6+2, range 12.'],
    ['veil', 'Eyes slide off a creature until it attacks. Rounds 30, range 1.'],
    ['unlatch', 'Up to 5 locks or knots within earshot come undone.'],
  ])('%s is summed up at its casting level', (id, summary) => {
    expect(spellSummary(caster().actor('hero').sheet, HOUSE_SPELLS[id])).toBe(summary);
  });

  test('a summary rolls no die, however it is written', () => {
    const spell = { ...HOUSE_SPELLS.cinder, text: '', amount: '1w6+floor(@level/2)' };
    expect(spellSummary(caster().actor('hero').sheet, spell)).toBe('Fire damage 1w6+2, range 6.');
  });

  test('slots are spent, fix what is prepared, and come back with a long rest', () => {
    const scenario = caster();
    prepare(scenario, ['starshot']);
    for (let i = 0; i < 4; i++) scenario.do('hero', 'cast:starshot', 'orc');
    scenario.rest('short');
    expect(scenario.try('hero', 'cast:starshot', 'orc').error).toMatch(/no level 1 slot left/);
    expect(prepare(scenario, ['mend']).error).toMatch(/Starshot stays prepared/);
    scenario.rest('long');
    expect(slotsLeft(scenario.actor('hero').sheet, 1)).toBe(4);
    expect(prepare(scenario, ['mend']).ok).toBe(true);
  });

  test("the table's own spell can be cast, and one that cannot be read spends nothing", () => {
    const scenario = caster();
    const edit = (path, value) =>
      scenario.play('gm', { type: 'book', path: ['spells', ...path], value });
    edit(['zap'], { name: 'Zap', effect: 'damage', amount: '2*@level', range: 3 });
    prepare(scenario, ['zap']);
    expect(scenario.dealt('hero', 'cast:zap', 'orc', 'any')).toBe(10);
    edit(['zap', 'amount'], '1d');
    expect(scenario.try('hero', 'cast:zap', 'orc').error).toMatch(/amount of Zap cannot be read/);
    edit(['zap'], undefined);
    expect(scenario.try('hero', 'cast:zap', 'orc').ok).toBe(false);
    expect(slotsLeft(scenario.actor('hero').sheet, 1)).toBe(3);
  });

  test('every house spell can be rolled at every casting level', () => {
    for (const spell of Object.values(HOUSE_SPELLS))
      for (let level = 1; level <= 13; level++) expect(spellFault(spell, level)).toBeUndefined();
  });
});
