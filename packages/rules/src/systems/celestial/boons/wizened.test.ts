import { describe, expect, test } from 'vitest';
import { totalOf } from '../../../mechanics';
import { seedFor } from '../../../scenario';
import { castingIn, slotsLeft } from '../spells/slots';
import { Evening, rollsOf, sheetWith, sixes } from '../testing';
import { usesLeft } from './uses';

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
  const evening = new Evening().hero('hero', sheet).monster('orc');
  const weave = () =>
    evening.dealt('hero', 'attack:sword', 'orc', sixes(4, 3, 5), { spell: 'cast:starshot' });
  expect(
    evening.forecast('hero', 'attack:sword', 'orc', { spell: 'cast:starshot' }).lines,
  ).toContainEqual({ label: 'Starshot: damage', value: '4.5 on average' });
  expect([weave(), weave(), weave()]).toEqual([2 + 6, 2 + 6, 3]);
  expect(slotsLeft(evening.actor('hero').sheet, 1)).toBe(1);
});

describe('Bard', () => {
  const ONCE = ['scrapper', 'adept', 'bard'];
  function troupe(sheet = sheetWith(ONCE, 3), ally = sheetWith(['adept', 'priest'])) {
    const evening = new Evening().hero('bard', sheet, { row: 1 }).hero('ally', ally).monster('orc');
    evening.do('bard', 'perform');
    return evening;
  }

  test('inspires only others who heard the performance, which needs downtime', () => {
    const evening = troupe().hero('late', sheetWith(['adept', 'priest']));
    expect(evening.try('bard', 'inspire:lend', 'late').error).toMatch(/was not at/);
    expect(evening.try('bard', 'inspire:lend', 'bard').error).toMatch(/another target/);
    evening.fight('bard', 'orc');
    expect(evening.try('bard', 'perform').error).toMatch(/downtime/);
  });

  test('lends a die to the next roll, heals with another, and then has none until a long rest', () => {
    const evening = troupe();
    evening.do('bard', 'inspire:lend', 'ally');
    const dice = () => evening.do('ally', 'check:str', undefined, {}, sixes(1, 1)).dice.length;
    expect([dice(), dice()]).toEqual([3, 2]);
    evening.hurt('ally', 6);
    expect(evening.dealt('bard', 'inspire:mend', 'ally', sixes(4))).toBe(-4);
    evening.rest('short');
    expect(evening.try('bard', 'inspire:lend', 'ally').error).toMatch(/until a long rest/);
  });

  test('steps up a hit after it is rolled, and wastes no die on a miss', () => {
    const evening = troupe();
    evening.do('ally', 'attack:sword', 'orc', {}, sixes(1, 2));
    expect(evening.try('bard', 'inspire:lift', 'ally').error).toMatch(/would add nothing/);
    evening.do('ally', 'attack:sword', 'orc', {}, sixes(6, 2));
    expect(rollsOf(evening.do('bard', 'inspire:lift', 'ally'))[0].emblem).toBe('radiant');
    expect(evening.token('orc').damage).toBe(6);
    expect(usesLeft(evening.actor('bard').sheet, 'bard')).toBe(1);
  });

  test('steps up a turning, which then reaches further', () => {
    const evening = troupe(undefined, sheetWith(['priest', 'adept', 'sanctifier'], 3));
    for (const id of ['a', 'b']) evening.monster(id, { hitDice: 2, type: 'undead' });
    evening.do('ally', 'turn', undefined, {}, sixes(6, 1));
    expect(evening.conditions('b')).toEqual([]);
    evening.do('bard', 'inspire:lift', 'ally');
    expect(evening.conditions('b')).toEqual(['fleeing']);
  });

  test('taken twice, has d8s for itself too, and half of them back after a short rest', () => {
    const evening = troupe(sheetWith([...ONCE, SCHOLAR, 'bard'], 7));
    const left = () => usesLeft(evening.actor('bard').sheet, 'bard');
    expect(evening.do('bard', 'inspire:mend', 'bard').dice[0].sides).toBe(8);
    evening.rest('short');
    expect(left()).toBe(6);
    for (let i = 0; i < 6; i++) evening.do('bard', 'inspire:mend', 'bard');
    evening.rest('short');
    expect(left()).toBe(3);
  });
});

test('Esoteric Wisdom rolls a spell each long rest, with a slot of its own at every level', () => {
  const boons = ['adept', 'student', 'magus', SCHOLAR, 'magus', SCHOLAR, 'esoteric-wisdom'];
  const evening = new Evening().hero('hero', sheetWith(boons, 10));
  expect(evening.try('hero', 'esoteric:1').ok).toBe(false);
  evening.rest('long', seedFor([12, 2]));
  expect(evening.do('hero', 'esoteric:5').card.title).toBe('hero casts Glass Tide, level 5');
  expect(slotsLeft(evening.actor('hero').sheet, 5)).toBe(2);
  evening.do('hero', 'esoteric:5');
  evening.do('hero', 'esoteric:5');
  expect(evening.try('hero', 'esoteric:5').error).toMatch(/no level 5 slot/);
});
