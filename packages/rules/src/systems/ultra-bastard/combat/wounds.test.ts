import { expect, test } from 'vitest';
import { unwrap } from '../../../data/result';
import { hitPointCap } from '../sheet/stats';
import { d20, Duel, PITCHFORK } from '../testing';

test('wounds come only from more damage than is left, and change from passing to lasting with care', () => {
  const table = new Duel();
  table.hurt(12);
  expect([table.prompt(), table.view.isStanding(table.token('hero'))]).toEqual([undefined, true]);
  table.hurt(3);
  table.answer('roll-wound', [[12, 5]]);
  const dex = () => table.view.system.variables(table.sheet(), table.token('hero')).dex;
  expect([table.token('hero').damage, dex()]).toEqual([12, -2]);
  unwrap(table.try(`treat:hero:${Object.keys(table.sheet().wounds)[0]}`));
  expect(dex()).toBe(-1);
});

test("a wounds roll adds the untreated ones and the attack's bonus", () => {
  const table = new Duel('fighter', 'midden-troll');
  table.write('wounds.old', { treated: true });
  table.write('wounds.fresh', {});
  table.hurt(12);
  table.maul('attack:club:one-handed');
  table.answer('defend', [d20(20)]);
  expect(table.answer('roll-wound', [[12, 8]]).card.lines[0]).toMatchObject({
    total: 11,
    verdict: 'Cracked skull',
  });
  expect(table.view.health(table.token('hero')).down).toBe('unconscious');
});

test('a limb stands in for a life once', () => {
  const table = new Duel();
  table.write('wounds.fresh', {});
  table.hurt(20);
  table.answer('roll-wound', [[12, 12]]);
  table.answer('splinter');
  expect(table.view.health(table.token('hero')).down).toBe('unconscious');
  table.hurt(1);
  table.answer('roll-wound', [[12, 12]]);
  expect([table.prompt(), table.view.health(table.token('hero')).down]).toEqual([
    undefined,
    'dead',
  ]);
});

test.each([
  [12, 13],
  [16, 16],
])('a hero with %i hit points, left at exactly 0 and healed, has %i', (hitPoints, after) => {
  const table = new Duel();
  table.write('hitPoints', hitPoints);
  table.hurt(hitPoints - 5);
  table.maul(PITCHFORK);
  table.answer('defend', [d20(20), [8, 5]]);
  table.rest();
  expect(table.hp('hero')).toBe(after);
});

test('an infection stops rest from healing, until it is saved against', () => {
  const table = new Duel('fighter', 'goblin');
  table.maul('attack:knife:one-handed');
  table.answer('defend', [d20(20), [4, 3]]);
  table.answer('resist', [d20(12)]);
  table.rest(d20(11));
  expect([table.hp('hero'), table.sheet().infection]).toEqual([9, null]);
  table.rest();
  expect(table.hp('hero')).toBe(12);
});

test('one that festers takes CON each night', () => {
  const table = new Duel('fighter', 'midden-troll');
  table.maul('attack:bite:one-handed');
  table.answer('defend', [d20(20)]);
  table.rest();
  expect(table.view.system.variables(table.sheet(), table.token('hero')).con).toBe(1);
});

test('a neighbour chooses which wound to treat', () => {
  const table = new Duel();
  table.place('medic', { col: 0, row: 2, owner: 'bo' }, 'mage');
  table.write('wounds.a', { temporary: 'Unconscious' });
  table.write('wounds.b', { temporary: '-4 DEX' });
  expect(table.act('medic', { offer: 'treat:hero:a' }).error).toMatch(/hero is 2 tiles away/);
  table.walk('medic', 1);
  unwrap(table.act('medic', { offer: 'treat:hero:a' }));
  expect(table.sheet().wounds).toMatchObject({ a: { treated: true }, b: { treated: false } });
  expect(table.view.isStanding(table.token('hero'))).toBe(true);
});

test('a milder infection does not ease a worse one', () => {
  const table = new Duel('fighter', 'goblin');
  const festering = { save: false, festers: true, stage: 2 };
  table.write('infection', festering);
  table.maul('attack:knife:one-handed');
  table.answer('defend', [d20(20), [4, 3]]);
  table.answer('resist', [d20(20)]);
  expect(table.sheet().infection).toEqual(festering);
});

test('a rest shows the odds against an infection', () => {
  const table = new Duel();
  table.write('infection', { save: true, festers: false, stage: 0 });
  expect(table.forecast('rest')).toEqual({ hero: '55% to shake off the infection' });
});

test('a wound to Constitution leaves the hit point cap where it was', () => {
  const table = new Duel();
  table.write('wounds.ribs', { temporary: '-4 CON' });
  expect(hitPointCap(table.sheet())).toBe(16);
});
