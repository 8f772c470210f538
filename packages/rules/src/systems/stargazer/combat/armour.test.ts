import { expect, test } from 'vitest';
import { keyById, makeFloor } from '../../../model';
import { weapon } from '../sheet/weapons';
import { StargazerScenario } from '../testing';

const ATTACKS = {
  claw: weapon('Claw'),
  flame: weapon('Flame', { damage: 'fire' }),
  sweep: weapon('Sweep', { radius: 1 }),
  curse: weapon('Curse', { damage: 'magic' }),
};
const facing = (sheet) =>
  new StargazerScenario().hero('ann', sheet).monster('imp', { level: 0, weapons: ATTACKS });

test.each([
  ['heavy', ['claw', 'flame', 'sweep', 'curse']],
  ['light', ['flame', 'sweep']],
  ['robes', ['curse']],
  ['none', []],
])('%s armour is offered up against %j', (armour, kinds) => {
  const offered = Object.keys(ATTACKS).filter((key) => {
    const table = facing({ armour });
    table.do('imp', `attack:${key}`, { at: 'ann', dice: '6.. ....' });
    expect(table.hp('ann')).toBe(8);
    return table.questions.length > 0;
  });
  expect(offered).toEqual(kinds);
});

test('a sacrifice stops 1 damage, once', () => {
  const table = facing({ armour: 'heavy' });
  table.do('imp', 'attack:claw', { at: 'ann', dice: '66.' });
  table.do('?', 'sacrifice');
  expect([table.hp('ann'), table.sheet('ann').armourRuined]).toEqual([8, true]);
  table.do('imp', 'attack:claw', { at: 'ann', dice: '6..' });
  expect([table.hp('ann'), table.questions]).toEqual([7, []]);
});

test('a fighter whom it saves from falling keeps the hit point that it gave', () => {
  const table = facing({ level: 1, calling: 'fighter', armour: 'heavy' });
  table.do('imp', 'attack:claw', { at: 'ann', dice: '66.' });
  table.do('?', 'sacrifice');
  expect(table.view.health(table.token('ann'))).toEqual({ hp: 1, max: 2 });
});

test('it is not asked for where it could not keep the hero standing', () => {
  const table = facing({ level: 1, armour: 'heavy' });
  table.do('imp', 'attack:claw', { at: 'ann', dice: '66.' });
  expect([table.hp('ann'), table.questions]).toEqual([0, []]);
});

test('the player may keep it, and the GM may turn the rule off', () => {
  const table = facing({ armour: 'heavy' });
  table.do('imp', 'attack:claw', { at: 'ann', dice: '6..' });
  table.do('?', 'keep');
  expect([table.hp('ann'), table.sheet('ann').armourRuined]).toEqual([8, false]);
  table.play('gm', { type: 'book', path: ['armourSacrifice'], value: false });
  table.do('imp', 'attack:claw', { at: 'ann', dice: '6..' });
  expect(table.questions).toEqual([]);
});

test.each([
  ['heavy', true],
  ['light', false],
] as const)('%s armour sinks in water: %s', (armour, sinks) => {
  const floors = keyById([
    makeFloor({ id: 'pool', kind: 'water', col: 1, row: 0, width: 3, height: 3 }),
  ]);
  const table = new StargazerScenario({ floors }).hero('ann', { armour });
  const moved = table.play('ann', {
    type: 'move',
    token: 'ann',
    path: [{ col: 1, row: 0 }],
    follows: null,
  });
  expect(JSON.stringify(moved.card ?? {}).includes('heavy armour sinks')).toBe(sinks);
});
