import { expect, test } from 'vitest';
import { unwrap } from '../../../data/result';
import { openTabletop } from '..';
import { duel, hurt } from '../testing';

test('experience for the defeated is shared once, and opens the next level', () => {
  const table = duel({ level: 4, scores: { con: 14 }, experiencePoints: 6000 }, { worth: 1001 });
  table.place('friend', { col: 3, side: 'party' });
  const award = () => table.attempt('gm', { type: 'act', offer: 'award-experience' });
  expect([award().ok, table.act('hero', { offer: 'level-up' }).ok]).toEqual([false, false]);
  hurt(table, 'foe', -100);
  unwrap(award());
  expect(award().ok).toBe(false);
  unwrap(table.act('hero', { offer: 'level-up' }));
  expect(table.token('friend').sheet.experiencePoints).toBe(500);
  expect(table.token('hero').sheet).toMatchObject({ level: 5, maxHp: 17, experiencePoints: 6500 });
  expect(openTabletop.variables(table.token('hero').sheet).prof).toBe(3);
});
