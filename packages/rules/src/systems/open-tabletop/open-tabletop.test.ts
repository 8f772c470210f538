import { describe, expect, test } from 'vitest';
import { offersFor, readRequest } from '../../actions';
import { unwrap } from '../../data/result';
import { keyById, makeWall, UNITS } from '../../model';
import { Scenario, seedFor } from '../../scenario';

function range(col, row = 0, scene = {}) {
  const table = new Scenario('open-tabletop', scene);
  table.place('archer', { owner: 'ann' }, 'archer');
  table.place('ogre', { col, row, size: 1 }, 'ogre');
  return table;
}

const SHOOT = { offer: 'attack:shortbow', targets: ['ogre'] };
const setBow = (table, field, value) =>
  table.play('ann', {
    type: 'sheet',
    token: 'archer',
    path: ['weapons', 'shortbow', field],
    value,
  });

function forecast(table, request) {
  const actor = table.view.actor('archer');
  const offer = offersFor(table.view, actor).find(({ id }) => id === request.offer);
  const { lines } = offer.forecast(unwrap(readRequest(table.view, actor, offer, request)));
  return Object.fromEntries(lines.map(({ label, value }) => [label, value]));
}

describe('an attack', () => {
  test('hits on a total equal to the armour class, and misses on one less', () => {
    const table = range(5);
    unwrap(table.act('archer', SHOOT, seedFor([20, 5])));
    expect(table.token('ogre').damage).toBe(0);
    unwrap(table.act('archer', SHOOT, seedFor([20, 6], [6, 4])));
    expect(table.token('ogre').damage).toBe(7);
  });

  test('shows its odds first', () => {
    expect(forecast(range(5), SHOOT)).toEqual({
      Distance: '5 tiles, 25 ft',
      'Range penalty': 'none',
      'Chance to hit': '75%',
      'Expected damage': '4.9 (6.5 on a hit)',
      'Chance to ignite': '0%',
    });
    expect(forecast(range(5), { ...SHOOT, values: { mode: 'd20adv' } })['Chance to hit']).toBe(
      '94%',
    );
  });

  test.each([
    [1, '−1d4, 1 tile too close'],
    [14, '−2d4, 2 tiles too far'],
    [17, '−5d6, 5 tiles too far'],
    [19, '−7d10, 7 tiles too far'],
  ])('at %i tiles the penalty is %s', (col, penalty) => {
    expect(forecast(range(col), SHOOT)['Range penalty']).toBe(penalty);
  });

  test('itemises the penalty, and never heals', () => {
    const table = range(14);
    const { card } = unwrap(table.act('archer', SHOOT, seedFor([20, 20], [6, 1], [4, 4], [4, 3])));
    expect(card.lines[2]).toMatchObject({ label: 'Range penalty', expression: '2d4', total: 7 });
    expect(table.token('ogre').damage).toBe(0);
  });

  test('with range 6, a target 5 tiles away diagonally costs nothing', () => {
    const table = range(5, 5);
    setBow(table, 'max', 6);
    expect(forecast(table, SHOOT)).toMatchObject({
      Distance: '5 tiles, 25 ft',
      'Range penalty': 'none',
    });
    table.play('gm', { type: 'settings', fields: { diagonals: 'alternating' } });
    expect(forecast(table, SHOOT)['Range penalty']).toBe('−1d4, 1 tile too far');
  });

  test('has no penalty with the switch off', () => {
    const table = range(20);
    table.play('gm', { type: 'settings', fields: { rangePenalties: false } });
    expect(forecast(table, SHOOT)['Range penalty']).toBe('none');
  });

  test('cannot reach past its maximum in melee', () => {
    expect(range(2).act('archer', { offer: 'attack:dagger', targets: ['ogre'] })).toMatchObject({
      error: 'ogre is 2 tiles away, and this reaches 1.',
    });
  });

  test.each(['plain', 'window', 'curtain'])('is stopped by a %s wall', (kind) => {
    const walls = keyById([
      makeWall({ id: 'w', kind, x1: 3 * UNITS, y1: 0, x2: 3 * UNITS, y2: 9 * UNITS }),
    ]);
    expect(range(5, 0, { walls }).act('archer', SHOOT)).toMatchObject({
      error: 'A wall stands between archer and ogre.',
    });
  });

  test('is critical only where the weapon says so', () => {
    const table = range(5);
    expect(unwrap(table.act('archer', SHOOT, seedFor([20, 20]))).dice).toHaveLength(2);
    setBow(table, 'criticalOn', 19);
    const { card } = unwrap(table.act('archer', SHOOT, seedFor([20, 19], [6, 2], [6, 5])));
    expect(card.lines.slice(0, 2)).toMatchObject([
      { verdict: 'Critical hit' },
      { expression: '2d6+3', total: 10 },
    ]);
  });

  test('with unreadable damage is kept on the sheet, and says why it cannot be made', () => {
    const table = range(5);
    setBow(table, 'damage', '1d');
    expect(table.act('archer', SHOOT)).toMatchObject({
      error: expect.stringContaining('The damage of Shortbow cannot be read'),
    });
  });
});

test('a save adds proficiency only where the sheet has it', () => {
  const table = range(5);
  const total = (offer) =>
    unwrap(table.act('archer', { offer }, seedFor([20, 10]))).card.lines[0].total;
  expect([total('save:dex'), total('save:con'), total('check:dex')]).toEqual([15, 11, 13]);
});

test('no total goes below 0', () => {
  expect(range(5).play('ann', { type: 'roll', expression: '1d4-9' }).card.lines[0].total).toBe(0);
});

test('a long rest heals the party and burns its torches', () => {
  const table = range(5);
  table.place('fighter', { damage: 9, row: 3 }, 'fighter');
  table.play('gm', { type: 'act', offer: 'long-rest' });
  expect(table.token('fighter')).toMatchObject({ damage: 0, light: { on: false, fuel: 0 } });
  expect(table.attempt('ann', { type: 'act', offer: 'long-rest' })).toMatchObject({
    error: 'Only the GM can do that.',
  });
});

test("a Self-Made item takes its rarity's colour, as the table has set it", () => {
  const table = range(5);
  table.place('fighter', { row: 3 }, 'fighter');
  table.play('gm', { type: 'book', path: ['grades', 'uncommon', 'colour'], value: '#123456' });
  const inventory = table.view.system
    .describe(table.token('fighter'), table.view)
    .find(({ title }) => title === 'Inventory');
  expect(inventory.entries[0].items[1]).toMatchObject({
    summary: 'Self-Made Uncommon',
    colour: '#123456',
  });
});

test('healing counts from 0, even once the maximum is lower than the damage taken', () => {
  const table = range(5);
  table.play('gm', { type: 'hit-points', token: 'ogre', by: -15 });
  table.play('gm', { type: 'sheet', token: 'ogre', path: ['maxHp'], value: 8 });
  table.play('gm', { type: 'hit-points', token: 'ogre', by: 5 });
  expect(table.hp('ogre')).toBe(5);
});

describe('stop, drop and roll', () => {
  function burning() {
    const table = range(5);
    table.place('archer', { owner: 'ann', burning: true, oiled: true }, 'archer');
    table.play('gm', {
      type: 'start-fight',
      tokens: ['archer', 'ogre'],
      scores: { archer: 2, ogre: 1 },
    });
    return table;
  }
  const dropAndRoll = (table) => table.act('archer', { offer: 'drop-and-roll' });

  test('is refused after an attack, and allowed next turn though a reaction came between', () => {
    const table = burning();
    unwrap(table.act('archer', SHOOT));
    expect(dropAndRoll(table)).toMatchObject({
      error: 'archer has acted this turn, and this takes all of it.',
    });
    table.play('ann', { type: 'end-turn', turn: table.state.turns }, seedFor([6, 4]));
    unwrap(table.act('archer', SHOOT));
    table.play('gm', { type: 'end-turn', turn: table.state.turns });
    expect(table.state.fight).not.toHaveProperty('spent');
    expect(dropAndRoll(table).ok).toBe(true);
  });

  test('is allowed after a save, and once the GM has reversed the attack', () => {
    const table = burning();
    unwrap(table.act('archer', { offer: 'save:dex' }));
    const { reversal = [] } = unwrap(table.act('archer', SHOOT));
    const [action] = Object.keys(table.state.fight.spent);
    table.play('gm', { type: 'overrule', action, title: 'The shot', reversal });
    expect(dropAndRoll(table).ok).toBe(true);
  });
});
