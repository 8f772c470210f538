import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../data/result';
import { seedFor } from '../../../scenario';
import { armed, duel, healthOf, hurt, rest } from '../testing';

describe('temporary hit points', () => {
  test('go first, do not add up, are not healed, and end with a long rest', () => {
    const table = duel();
    hurt(table, 'hero', 5, { temporary: true });
    hurt(table, 'hero', 3, { temporary: true });
    hurt(table, 'hero', -2);
    expect(healthOf(table, 'hero')).toEqual({ hp: 10, max: 10, temporary: 3 });
    hurt(table, 'hero', -7);
    hurt(table, 'hero', 20);
    expect(healthOf(table, 'hero')).toEqual({ hp: 10, max: 10 });
    hurt(table, 'hero', 5, { temporary: true });
    rest(table, 'long-rest');
    expect(healthOf(table, 'hero')).toEqual({ hp: 10, max: 10 });
  });

  test('healing starts from 0, whatever was taken past a lowered maximum', () => {
    const table = duel();
    hurt(table, 'foe', -90);
    table.play('gm', { type: 'sheet', token: 'foe', path: ['maxHp'], value: 20 });
    hurt(table, 'foe', 3);
    expect(healthOf(table, 'foe').hp).toBe(3);
  });
});

describe('death saves', () => {
  function fallen(by = -10) {
    const table = duel({}, {}, { deathSaves: true });
    hurt(table, 'hero', by);
    return table;
  }
  const save = (table, face) =>
    unwrap(table.act('hero', { offer: 'death-save' }, seedFor([20, face])));

  test('are off at first, and never for a monster', () => {
    const [off, on] = [duel(), fallen()];
    hurt(off, 'hero', -10);
    hurt(on, 'foe', -100);
    expect([healthOf(off, 'hero').down, healthOf(on, 'foe').down]).toEqual([
      'defeated',
      'defeated',
    ]);
  });

  test.each([
    [[10, 9, 19, 9, 12], 'stable'],
    [[9, 10, 2, 3], 'dead'],
    [[1, 5], 'dead'],
    [[1, 20], undefined],
  ])('%j leave a hero %s', (faces, down) => {
    const table = fallen();
    for (const face of faces) save(table, face);
    expect(healthOf(table, 'hero').down).toBe(down);
    expect(table.act('hero', { offer: 'death-save' }).ok).toBe(false);
  });

  test('fail with each wound, start afresh after healing, and are skipped by massive damage', () => {
    const table = fallen();
    hurt(table, 'hero', -1);
    expect(table.token('hero').sheet.deathSaves).toEqual({ successes: 0, failures: 1 });
    hurt(table, 'hero', 1);
    hurt(table, 'hero', -1);
    expect(table.token('hero').sheet.deathSaves).toEqual({ successes: 0, failures: 0 });
    expect([-19, -20].map((by) => healthOf(fallen(by), 'hero').down)).toEqual(['dying', 'dead']);
  });

  test('a hit in two parts that fells a hero is no failure', () => {
    const table = duel(
      {},
      armed({ damage: '10', toHit: 20, extraDamage: '2', extraType: 'cold' }),
      { deathSaves: true },
    );
    unwrap(table.act('foe', { offer: 'attack:sword', targets: ['hero'] }));
    expect(table.token('hero').sheet.deathSaves).toEqual({ successes: 0, failures: 0 });
  });

  test('are asked for as each round ends, until the hero is healed', () => {
    const table = fallen();
    table.play('gm', { type: 'start-fight', tokens: ['hero', 'foe'] });
    const endTurn = () => table.play('gm', { type: 'end-turn', turn: table.state.fight.turn });
    endTurn();
    const [prompt] = Object.keys(table.state.prompts);
    unwrap(table.attempt('ann', { type: 'act', prompt, offer: 'death-save' }, seedFor([20, 12])));
    expect(table.state.fight).toMatchObject({ round: 2, active: 'foe' });
    endTurn();
    hurt(table, 'hero', 1);
    expect(table.state.prompts).toEqual({});
    expect(table.state.fight.round).toBe(3);
  });

  test('end with first aid, and neither a rest nor a spell raises the dead', () => {
    const table = fallen();
    unwrap(table.act('foe', { offer: 'first-aid', targets: ['hero'] }, seedFor([20, 10])));
    expect(healthOf(table, 'hero').down).toBe('stable');
    hurt(table, 'hero', -10);
    rest(table, 'long-rest');
    table.play('gm', { type: 'affect', targets: ['hero'], effect: { healing: '5' } });
    expect(healthOf(table, 'hero').down).toBe('dead');
  });
});
