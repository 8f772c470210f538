import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../data/result';
import { versionToHold } from '../../../model';
import { openTabletop } from '..';
import { SPELLS } from '../magic/catalogue';
import { ADDED_KEYS } from './sheet';
import { duel, hurt, offerOf, rest, sheetOf } from '../testing';

describe('a sheet of release 1', () => {
  const stored = {
    level: 9,
    maxHp: 45,
    hitDie: 10,
    armourClass: 11,
    proficiency: 2,
    scores: { str: 18, dex: 8, con: 16, int: 6, wis: 10, cha: 10 },
    saves: [],
    weapons: {
      axe: {
        name: 'Axe',
        damage: '1d12',
        ability: 'str',
        toHit: 0,
        kind: 'melee',
        min: 1,
        max: 1,
        fire: false,
        criticalOn: 0,
      },
    },
    items: {},
    flasks: 0,
    notes: '',
  };

  test('reads back as it was stored, and keeps its typed proficiency', () => {
    expect(sheetOf(stored)).toStrictEqual(stored);
    expect(offerOf(duel(stored).view, 'hero', 'attack:axe').hint).toBe('+6 to hit, 1d12, range 1');
  });

  test('goes through a fight and a rest with no new key', () => {
    const table = duel(stored, stored);
    table.play('gm', { type: 'start-fight', tokens: ['hero', 'foe'] });
    hurt(table, 'hero', -50);
    table.play('gm', { type: 'end-fight' });
    rest(table, 'long-rest');
    expect(table.state.tokens.hero).toMatchObject({ damage: 0 });
    expect(table.state.tokens.hero.sheet).toStrictEqual(stored);
  });

  test('cannot hold any key that came later', () => {
    const later = [
      ...ADDED_KEYS.map((key) => ['tokens', 'a', 'sheet', key]),
      ...['damageType', 'extraDamage', 'extraType'].map((key) => [
        'tokens',
        'a',
        'sheet',
        'weapons',
        'b',
        key,
      ]),
      ['book', 'deathSaves'],
      ['book', 'criticalOn20'],
    ];
    expect(later.filter((path) => versionToHold(path, true) < 2)).toEqual([]);
  });
});

describe('proficiency', () => {
  test.each([
    [0, 2],
    [4, 2],
    [5, 3],
    [12, 4],
    [13, 5],
    [20, 6],
  ])('at level %i is +%i', (level, bonus) => {
    expect(openTabletop.variables(sheetOf({ level, proficiencyByLevel: true })).prof).toBe(bonus);
  });

  test('is added once to a trained skill, twice to an expert one, and to a tool', () => {
    const { view } = duel({
      scores: { dex: 16 },
      trainedSkills: ['Acrobatics', 'Stealth'],
      expertSkills: ['Stealth'],
      otherSkills: { picks: { name: 'Lock picks', bonus: 1 } },
    });
    const hints = ['sleight-of-hand', 'acrobatics', 'stealth', 'own:picks'].map(
      (key) => offerOf(view, 'hero', `skill:${key}`).hint,
    );
    expect(hints).toEqual(['d20 +3', 'd20 +5', 'd20 +7', 'd20 +6']);
  });
});

test('a player fills a record that the sheet does not have yet, and no other', () => {
  const table = duel();
  const write = (path, value) =>
    table.attempt('ann', { type: 'sheet', token: 'hero', path, value });
  unwrap(write(['spellbook', 'a'], SPELLS.fireball));
  unwrap(write(['typedSlots', '1'], 2));
  unwrap(write(['speeds', 'fly'], 12));
  expect(write(['deathSaves', 'successes'], 3).ok).toBe(false);
  expect(write(['powers', 'gone', 'name'], 'Rage').ok).toBe(false);
  expect(openTabletop.speed(table.token('hero'))).toBe(6);
  expect(openTabletop.speed({ ...table.token('hero'), elevation: 2 })).toBe(12);
});
