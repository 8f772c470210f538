import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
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

describe('the button on the sheet', () => {
  const TOO_LATE = 'Only as a blow lands that it can stop.';

  test('answers the question', () => {
    const table = facing({ level: 1, armour: 'light' });
    table.do('imp', 'attack:flame', { at: 'ann', dice: '6..' });
    table.do('ann', 'sacrifice');
    expect([table.hp('ann'), table.questions]).toEqual([1, []]);
  });

  test.each([
    ['light', 'claw', '6..'],
    ['robes', 'flame', '6..'],
    ['heavy', 'claw', '66.'],
  ])('in %s armour does not undo a lethal %s that shows %s', (armour, attack, dice) => {
    const table = facing({ level: 1, armour });
    table.do('imp', `attack:${attack}`, { at: 'ann', dice });
    expect([table.refusal('ann', 'sacrifice'), table.hp('ann')]).toEqual([TOO_LATE, 0]);
  });

  test('does not heal a blow that the player chose to take', () => {
    const table = facing({ armour: 'heavy' });
    table.do('imp', 'attack:claw', { at: 'ann', dice: '6..' });
    table.do('?', 'keep');
    expect(table.refusal('ann', 'sacrifice')).toBe(TOO_LATE);
  });

  test('does not undo a failed save-or-die that follows a blow', () => {
    const table = facing({ armour: 'heavy' });
    table.do('imp', 'attack:claw', { at: 'ann', dice: '6..' });
    table.do('ann', 'save-or-die', { dice: '....' });
    expect([table.refusal('ann', 'sacrifice'), table.questions]).toEqual([TOO_LATE, []]);
  });
});

test('a sacrifice leaves the hit points that 1 less damage would have', () => {
  const blow = fc.record({ by: fc.integer({ min: -6, max: -1 }), fire: fc.boolean() });
  const armours = fc.constantFrom('heavy', 'light', 'robes');
  fc.assert(
    fc.property(armours, fc.array(blow, { minLength: 1, maxLength: 3 }), (armour, blows) => {
      const table = facing({ level: 6, armour });
      for (const change of blows) table.play('gm', { type: 'hit-points', token: 'ann', ...change });
      table.refusal('ann', 'sacrifice');
      const stops = armour === 'heavy' || (armour === 'light' && blows.some(({ fire }) => fire));
      const left = blows.reduce((hp, { by }) => hp + by, 6 + Number(stops));
      expect(table.hp('ann')).toBe(Math.max(0, left));
    }),
    { seed: 1 },
  );
});

test.each([
  ['light', { dodgeable: true, magic: false }, 8],
  ['light', { dodgeable: false, magic: true }, 7],
  ['robes', { dodgeable: true, magic: false }, 7],
  ['robes', { dodgeable: false, magic: true }, 8],
])('%s armour against 2 damage from a hazard %j leaves %i of 9', (armour, kind, hp) => {
  const table = facing({ armour });
  table.do('ann', 'hazard', { values: { damage: 2, ...kind } });
  table.refusal('ann', 'sacrifice');
  expect(table.hp('ann')).toBe(hp);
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
