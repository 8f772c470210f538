import { describe, expect, test } from 'vitest';
import { lastMoveOf, moveAlong } from '../../../actions';
import { totalOf } from '../../../mechanics';
import { inOrder } from '../../../model';
import { celestial } from '..';
import { buildOf, hitDiceOf, skillPoints } from '../sheet/build';
import { armorProficiency } from '../sheet/stats';
import { CelestialScenario, rollsOf, sheetWith, sixes } from '../testing';

const facing = (boons, level = 1, scores = {}) =>
  new CelestialScenario().hero('hero', sheetWith(boons, level, scores)).monster('orc');
const withBonus = (id, scores) => facing(['expert', id, 'adept'], 1, scores);
const points = (...build) => totalOf(skillPoints(buildOf(sheetWith(...build))));

test('Scrapper steps the hit die and armor', () => {
  const sheet = sheetWith(['scrapper', 'adept']);
  expect([hitDiceOf(buildOf(sheet)).sides, armorProficiency(sheet)]).toEqual([6, 'light']);
});

test("skill points come from level 1, WIL, Student, Skilled and each cunning boon but Expert's bonus", () => {
  expect(points(['adept', 'priest'], 1, { wil: 3 })).toBe(1);
  expect(points(['student', 'priest'], 1, { wil: 16 })).toBe(4);
  expect(points(['expert', 'finesse', 'adept'])).toBe(2);
  expect(points(['expert', 'skilled', 'adept'])).toBe(3);
  expect(points(['adept', 'priest', 'magus', 'skilled'], 5)).toBe(3);
});

test('Scout is told on the sheet and, taken twice, attacks after a double move a phase lower', () => {
  const once = facing(['warrior', 'adept', 'scout', 'skilled'], 3);
  expect(JSON.stringify(celestial.describe(once.actor('hero'), once.view))).toMatch(
    /follow your trail/,
  );
  const values = { 'double-move': true };
  expect(once.dealt('hero', 'attack:sword', 'orc', sixes(4, 3), values)).toBe(3);
  const twice = facing(['warrior', 'adept', 'scout', 'skilled', 'skilled', 'scout', 'skilled'], 7);
  expect(twice.dealt('hero', 'attack:sword', 'orc', sixes(4, 3), values)).toBe(2);
});

describe('Witch', () => {
  const ONCE = ['adept', 'student', 'witch', 'skilled'];
  function called(sheet) {
    const scenario = new CelestialScenario({ width: 80 }).hero('hero', {
      ...sheet,
      prepared: ['cinder'],
    });
    scenario.do('hero', 'familiar', undefined, { name: 'Soot' });
    const { id } = inOrder(scenario.state.tokens).find(({ name }) => name === 'Soot');
    const send = (col) =>
      scenario.play('gm', moveAlong(scenario.state, scenario.token(id), [{ col, row: 0 }]));
    return { scenario, id, send };
  }

  test("has one familiar, a token of the player's, with hit points that follow the Witch level", () => {
    const { scenario, id } = called(sheetWith(ONCE, 3));
    expect([scenario.token(id).owner, scenario.hp(id)]).toEqual(['ann', 2]);
    expect(scenario.try('hero', 'familiar').ok).toBe(false);
    scenario.do('hero', 'level-up');
    expect(scenario.hp(id)).toBe(3);
    scenario.hurt(id, 5);
    scenario.rest('short');
    expect(scenario.hp(id)).toBe(0);
    scenario.rest('long');
    expect(scenario.hp(id)).toBe(3);
  });

  test('sees through it only within 60 tiles', () => {
    const { scenario, id, send } = called(sheetWith(ONCE, 3));
    send(61);
    expect(scenario.token(id).blind).toBe(true);
    send(60);
    expect(scenario.token(id).blind).toBe(false);
    scenario.play('ann', { type: 'undo-move', token: id, move: lastMoveOf(scenario.state, id) });
    expect(scenario.token(id).blind).toBe(true);
  });

  test('taken twice, casts from where it stands while it is within 12 tiles', () => {
    const { scenario, send } = called(sheetWith([...ONCE, 'skilled', 'witch', 'skilled'], 7));
    scenario.monster('orc', {}, { col: 18 });
    send(12);
    expect(scenario.do('hero', 'familiar:cast:cinder', 'orc').dice).toHaveLength(1);
    expect(scenario.token('orc').damage).toBeGreaterThan(6);
    send(13);
    expect(scenario.try('hero', 'familiar:cast:cinder', 'orc').ok).toBe(false);
  });
});

test('Finesse uses DEX for all but two-handed weapons', () => {
  const scenario = withBonus('finesse', { dex: 16 });
  const total = (offer) => rollsOf(scenario.do('hero', offer, 'orc', {}, sixes(2, 2)))[0].total;
  expect(['attack:sword', 'attack:knives', 'unarmed', 'attack:greataxe'].map(total)).toEqual([
    6, 6, 6, 4,
  ]);
});

test('Sneak Attack keeps a third die, with advantage only', () => {
  const total = (advantage) =>
    rollsOf(
      withBonus('sneak-attack').do('hero', 'attack:sword', 'orc', { advantage }, sixes(2, 3, 4)),
    )[0].total;
  expect([1, 0, -1].map(total)).toEqual([9, 5, 5]);
});

test('Street Fighter makes fists and improvised weapons a pair', () => {
  const scenario = withBonus('street-fighter');
  expect(scenario.dealt('hero', 'unarmed', 'orc', sixes(5, 3))).toBe(5);
  expect(scenario.dealt('hero', 'improvised', 'orc', sixes(5, 3))).toBe(5);
});

test('The Slow Blade deals the off hand on a miss, with nothing that needs a hit', () => {
  const scenario = facing(['expert', 'slow-blade', 'skirmisher', 'overpower']);
  expect(scenario.dealt('hero', 'attack:knives', 'orc', sixes(3, 2, 6), { overpower: true })).toBe(
    1,
  );
  expect(scenario.conditions('orc')).toEqual([]);
  expect(scenario.dealt('hero', 'attack:greataxe', 'orc', sixes(3, 2))).toBe(0);
});

test("Savant's Touch floats a point that keeps a third die, and moves once between rests", () => {
  const scenario = facing(
    ['scrapper', 'adept', 'magus', 'skilled', 'magus', 'skilled', 'savants-touch'],
    10,
  );
  const move = (name) => scenario.try('hero', 'floating-skill', undefined, { name });
  move('Sailing');
  const { total } = rollsOf(
    scenario.do('hero', 'check:str', undefined, { skill: 'Sailing' }, sixes(2, 3, 4)),
  )[0];
  expect(total).toBe(9);
  expect(move('Lore').error).toMatch(/until a rest/);
  scenario.rest('short');
  expect(move('Lore').ok).toBe(true);
});
