import { describe, expect, test } from 'vitest';
import { totalOf } from '../../../mechanics';
import { seedFor } from '../../../scenario';
import { castingIn, slotsLeft } from '../sheet/slots';
import { usesLeft } from '../sheet/uses';
import { CelestialScenario, rollsOf, sheetWith, sixes } from '../testing';

const SCHOLAR = 'lifelong-scholar';

test.each([
  [['adept', 'warrior'], 1, 'adept', 4],
  [['student', 'warrior'], 1, 'adept', 2],
  [['warrior', 'warrior', 'spellblade'], 3, 'adept', 4],
  [['warrior', 'student', 'spellblade', SCHOLAR, 'magus'], 7, 'practitioner', 12],
])('%j at level %i is an arcane %s with cap %i', (boons, level, ...expected) => {
  const { proficiency, caps } = castingIn(sheetWith(boons, level), 'arcane');
  expect([proficiency, totalOf(caps)]).toEqual(expected);
});

test('Spellblade casts with an attack, a phase lower, as often as its level', () => {
  const sheet = { ...sheetWith(['warrior', 'adept', 'spellblade'], 3), prepared: ['starshot'] };
  const scenario = new CelestialScenario().hero('hero', sheet).monster('orc');
  const weave = () =>
    scenario.dealt('hero', 'attack:sword', 'orc', sixes(4, 3, 5), { spell: 'cast:starshot' });
  expect(
    scenario.forecast('hero', 'attack:sword', 'orc', { spell: 'cast:starshot' }).lines,
  ).toContainEqual({ label: 'Starshot: damage', value: '4.5 on average' });
  expect([weave(), weave(), weave()]).toEqual([2 + 6, 2 + 6, 3]);
  expect(slotsLeft(scenario.actor('hero').sheet, 1)).toBe(1);
});

describe('Bard', () => {
  const ONCE = ['scrapper', 'adept', 'bard'];
  function troupe(sheet = sheetWith(ONCE, 3), ally = sheetWith(['adept', 'priest'])) {
    const scenario = new CelestialScenario()
      .hero('bard', sheet, { row: 1 })
      .hero('ally', ally)
      .monster('orc');
    scenario.do('bard', 'perform');
    return scenario;
  }

  test('inspires only others who heard the performance, which needs downtime', () => {
    const scenario = troupe().hero('late', sheetWith(['adept', 'priest']));
    expect(scenario.try('bard', 'inspire:lend', 'late').error).toMatch(/was not at/);
    expect(scenario.try('bard', 'inspire:lend', 'bard').error).toMatch(/another target/);
    scenario.fight('bard', 'orc');
    expect(scenario.try('bard', 'perform').error).toMatch(/downtime/);
  });

  test('plays to the nearest 200 of a larger crowd, and lends no die that cannot be held', () => {
    const inspired = Array.from({ length: 200 }, () => 6);
    const scenario = troupe(undefined, { ...sheetWith(['adept', 'priest']), inspired });
    for (let i = 0; i < 200; i++) scenario.monster(`a${i}`, {}, { side: 'party', col: 9 });
    scenario.do('bard', 'perform');
    expect(scenario.actor('bard').sheet.audience).toHaveLength(200);
    expect(scenario.try('bard', 'inspire:lend', 'ally').error).toBe(
      'ally can hold no more inspiration dice.',
    );
  });

  test('lends a die to the next roll, heals with another, and then has none until a long rest', () => {
    const scenario = troupe();
    scenario.do('bard', 'inspire:lend', 'ally');
    const dice = () => scenario.do('ally', 'check:str', undefined, {}, sixes(1, 1)).dice.length;
    expect([dice(), dice()]).toEqual([3, 2]);
    scenario.hurt('ally', 6);
    expect(scenario.dealt('bard', 'inspire:mend', 'ally', sixes(4))).toBe(-4);
    scenario.rest('short');
    expect(scenario.try('bard', 'inspire:lend', 'ally').error).toMatch(/until a long rest/);
  });

  test('steps up a hit after it is rolled, and wastes no die on a miss', () => {
    const scenario = troupe();
    scenario.do('ally', 'attack:sword', 'orc', {}, sixes(1, 2));
    expect(scenario.try('bard', 'inspire:lift', 'ally').error).toMatch(/would add nothing/);
    scenario.do('ally', 'attack:sword', 'orc', {}, sixes(6, 2));
    expect(rollsOf(scenario.do('bard', 'inspire:lift', 'ally'))[0].emblem).toBe('radiant');
    expect(scenario.token('orc').damage).toBe(6);
    expect(usesLeft(scenario.actor('bard').sheet, 'bard')).toBe(1);
  });

  test('steps up a turning, which then reaches further', () => {
    const scenario = troupe(undefined, sheetWith(['priest', 'adept', 'sanctifier'], 3));
    for (const id of ['a', 'b']) scenario.monster(id, { hitDice: 2, type: 'undead' });
    scenario.do('ally', 'turn', undefined, {}, sixes(6, 1));
    expect(scenario.conditions('b')).toEqual([]);
    scenario.do('bard', 'inspire:lift', 'ally');
    expect(scenario.conditions('b')).toEqual(['fleeing']);
  });

  test('taken twice, has d8s for itself too, and half of them back after a short rest', () => {
    const scenario = troupe(sheetWith([...ONCE, SCHOLAR, 'bard'], 7));
    const left = () => usesLeft(scenario.actor('bard').sheet, 'bard');
    expect(scenario.do('bard', 'inspire:mend', 'bard').dice[0].sides).toBe(8);
    scenario.rest('short');
    expect(left()).toBe(6);
    for (let i = 0; i < 6; i++) scenario.do('bard', 'inspire:mend', 'bard');
    scenario.rest('short');
    expect(left()).toBe(3);
  });
});

test('Esoteric Wisdom rolls a spell each long rest, with a slot of its own at every level', () => {
  const boons = ['adept', 'student', 'magus', SCHOLAR, 'magus', SCHOLAR, 'esoteric-wisdom'];
  const scenario = new CelestialScenario().hero('hero', sheetWith(boons, 10));
  expect(scenario.try('hero', 'esoteric:1').ok).toBe(false);
  scenario.rest('long', seedFor([12, 2]));
  expect(scenario.do('hero', 'esoteric:5').card.title).toBe('hero casts Glass Tide, level 5');
  expect(slotsLeft(scenario.actor('hero').sheet, 5)).toBe(2);
  scenario.do('hero', 'esoteric:5');
  scenario.do('hero', 'esoteric:5');
  expect(scenario.try('hero', 'esoteric:5').error).toMatch(/no level 5 slot/);
});
