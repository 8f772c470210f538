import { describe, expect, test } from 'vitest';
import { resolve } from '../../../actions';
import { unwrap } from '../../../data/result';
import { keyById, makeWall, UNITS } from '../../../model';
import { seedFor } from '../../../scenario';
import { FEATURES, SPELLS } from './catalogue';
import { slotsOf } from '../sheet/uses';
import { AT_FOE, duel, forecast, rest, sheetOf } from '../testing';

describe('spells', () => {
  const wizard = {
    level: 5,
    scores: { int: 16 },
    proficiencyByLevel: true,
    slotProgression: 'full',
    spellbook: SPELLS,
  };
  const FIREBALL = { offer: 'cast:fireball', tile: { col: 6, row: 0 } };
  const countsOf = (fields) =>
    slotsOf(sheetOf(fields))
      .map(({ level, of }) => `${of}@${level}`)
      .join(' ');

  test.each([
    ['full', 1, '2@1'],
    ['full', 5, '4@1 3@2 2@3'],
    ['full', 20, '4@1 3@2 3@3 3@4 3@5 2@6 2@7 1@8 1@9'],
    ['half', 9, '4@1 3@2 2@3'],
    ['pact', 11, '3@5'],
  ])('a %s caster of level %i has %s', (slotProgression, level, slots) => {
    expect(countsOf({ slotProgression, level })).toBe(slots);
  });

  test('an area is one roll, each creature in it saves, and a wall shelters', () => {
    const wall = makeWall({ id: 'w', x1: 8 * UNITS, y1: 0, x2: 8 * UNITS, y2: 9 * UNITS });
    const table = duel(wizard, {}, {}, { walls: keyById([wall]) });
    table.place('near', { col: 7, sheet: sheetOf({ maxHp: 100, resistances: ['fire'] }) });
    table.place('behind', { col: 8, sheet: sheetOf({ maxHp: 100 }) });
    table.place('friend', { col: 5, side: 'party', owner: 'bo' });
    expect(forecast(table, FIREBALL)).toMatchObject({
      'Average roll': '28.0',
      near: '11.3 damage, 35% to save',
    });
    const { group } = unwrap(table.act('hero', FIREBALL)).card;
    expect(group.effect.save).toEqual({ kind: 'dex', difficulty: 14, onSuccess: 'half' });
    expect(group.creatures.map(({ token }) => token).sort()).toEqual(['friend', 'near']);
    expect(Object.values(table.state.prompts)).toMatchObject([
      { kind: 'group-save', actor: 'friend' },
    ]);
  });

  test('a cone spares its caster and whatever is behind', () => {
    const table = duel({}, { powers: { breath: FEATURES.breath } });
    table.place('behind', { col: 2 });
    const { group } = unwrap(
      table.act('foe', { offer: 'use:breath', tile: { col: 0, row: 0 } }),
    ).card;
    expect(group.creatures.map(({ token }) => token)).toEqual(['hero']);
  });

  test('spend a slot, grow with a higher one, and come back with a long rest alone', () => {
    const table = duel(wizard);
    const missile = (values) =>
      table.act('hero', { offer: 'cast:magicMissile', ...AT_FOE, values });
    expect(unwrap(missile({ slot: '3' })).dice).toHaveLength(5);
    unwrap(table.act('hero', FIREBALL));
    expect(table.act('hero', FIREBALL)).toMatchObject({
      error: 'hero has no slot of level 3 or higher left.',
    });
    expect(missile({ slot: '3' }).ok).toBe(false);
    rest(table, 'short-rest');
    expect(table.token('hero').sheet.spentSlots).toEqual({ 3: 2 });
    rest(table, 'long-rest');
    expect(table.token('hero').sheet.spentSlots).toBeUndefined();
  });

  test('a cantrip takes no slot, and grows at level 5', () => {
    const table = duel(wizard);
    const { dice } = unwrap(
      table.act('hero', { offer: 'cast:rayOfFrost', ...AT_FOE }, seedFor([20, 15])),
    );
    expect(dice.map(({ sides }) => sides)).toEqual([20, 8, 8]);
    expect(table.token('hero').sheet.spentSlots).toBeUndefined();
  });

  test.each(Object.keys(SPELLS))('%s can be cast as it comes, alike on every peer', (key) => {
    const { state } = duel({ ...wizard, level: 9 });
    const action = {
      type: 'act',
      actor: 'hero',
      offer: `cast:${key}`,
      ...AT_FOE,
      tile: { col: 1, row: 0 },
    };
    const attempt = { id: 'a', seat: 'ann', seed: key, action };
    const outcome = unwrap(resolve(state, attempt));
    expect(outcome.dice.length).toBeGreaterThan(0);
    expect(resolve(JSON.parse(JSON.stringify(state)), attempt)).toEqual({
      ok: true,
      value: outcome,
    });
  });
});

describe('limited uses', () => {
  test('run out, and each rest restores its own', () => {
    const table = duel({ powers: { wind: FEATURES.secondWind, rage: { name: 'Rage', uses: 1 } } });
    const use = (key) => table.act('hero', { offer: `use:${key}` }).ok;
    expect(['wind', 'rage', 'wind', 'rage'].map(use)).toEqual([true, true, false, false]);
    rest(table, 'short-rest');
    expect(['wind', 'rage'].map(use)).toEqual([true, false]);
    rest(table, 'long-rest');
    expect(['wind', 'rage'].map(use)).toEqual([true, true]);
  });

  test.each([
    [4, 1],
    [5, 0],
  ])('a recharge of 5–6 that rolls %i leaves %i spent', (face, spent) => {
    const table = duel({}, { powers: { breath: { ...FEATURES.breath, spent: 1 } } });
    table.play('gm', { type: 'start-fight', tokens: ['hero', 'foe'], scores: { hero: 9, foe: 1 } });
    unwrap(
      table.attempt('gm', { type: 'end-turn', turn: table.state.fight.turn }, seedFor([6, face])),
    );
    expect(table.token('foe').sheet.powers.breath.spent).toBe(spent);
  });
});
