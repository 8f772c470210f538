import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../data/result';
import { apply, difference, makeToken, makeWall } from '../model';
import { Scenario, seedFor } from '../scenario';
import { RELAY, resolve } from './resolve';

function evening() {
  const table = new Scenario();
  table.place('hero', { owner: 'ann' }, 'fighter');
  table.place('goblin', { col: 1 }, 'goblin');
  return table;
}

const STRIKE = { offer: 'attack:longsword', targets: ['goblin'] };
const edit = (...edits) => ({ type: 'edit', scene: 'hall', edits });
const wall = makeWall({ id: 'wall', x1: 0, y1: 2048, x2: 512, y2: 2048 });

describe('permission', () => {
  test.each([
    ['bo', { type: 'act', actor: 'hero', ...STRIKE }, 'hero is not yours to play.'],
    ['bo', { type: 'hit-points', token: 'hero', by: -5 }, 'hero is not yours to play.'],
    ['bo', { type: 'claim', token: 'hero' }, 'That hero is not free.'],
    ['bo', { type: 'claim', token: 'goblin' }, 'That hero is not free.'],
    ['ann', edit({ op: 'put', kind: 'walls', thing: wall }), 'Only the GM can do that.'],
    ['ann', { type: 'settings', fields: { paused: true } }, 'Only the GM can do that.'],
    [
      'ann',
      { type: 'sheet', token: 'hero', path: ['weapons'], value: {} },
      "That part of hero's sheet is not yours to change.",
    ],
    [
      'gm',
      { type: 'join', role: 'gm', seat: { id: 'x', name: 'x', keyHash: '0'.repeat(64) } },
      'That is not for this seat to do.',
    ],
    ['stranger', { type: 'say', text: 'hello' }, 'You have no seat at this table.'],
    ['constructor', { type: 'say', text: 'hello' }, 'You have no seat at this table.'],
  ])('%s may not %j', (seat, action, error) => {
    expect(evening().attempt(seat, action)).toEqual({ ok: false, error });
  });

  test('a pause stops play, and not talk', () => {
    const table = evening();
    table.play('gm', { type: 'settings', fields: { paused: true } });
    expect(table.act('hero', STRIKE)).toMatchObject({ error: 'The GM has paused the table.' });
    expect(table.attempt('ann', { type: 'say', text: 'brb' }).ok).toBe(true);
  });

  test('a removed seat can do nothing, and its hero is free for the next to come', () => {
    const table = evening();
    table.play('gm', { type: 'unseat', seat: 'ann' });
    expect(table.attempt('ann', { type: 'say', text: 'hello' }).ok).toBe(false);
    table.play(RELAY, {
      type: 'join',
      role: 'player',
      seat: { id: 'cy', name: 'Cy', keyHash: '0'.repeat(64) },
    });
    expect(table.token('hero').owner).toBe('cy');
  });

  test('nothing hidden can be put in the log', () => {
    const lurker = makeToken({ id: 'lurker', name: 'Lurker', presence: 'lurking' });
    expect(evening().attempt('gm', edit({ op: 'put', kind: 'tokens', thing: lurker })).ok).toBe(
      false,
    );
    expect(
      evening().attempt(
        'gm',
        edit({ op: 'put', kind: 'walls', thing: { ...wall, kind: 'secret' } }),
      ).ok,
    ).toBe(false);
  });

  test('a whisper names its audience and changes nothing', () => {
    expect(evening().play('ann', { type: 'roll', expression: 'd20', to: 'gm' })).toMatchObject({
      audience: ['ann', 'gm'],
      effects: [],
    });
  });
});

describe('conflicts', () => {
  test('two hits resolved from one state both count', () => {
    const { state } = evening();
    const hit = (id, by) =>
      unwrap(
        resolve(state, {
          id,
          seat: 'gm',
          seed: id,
          action: { type: 'hit-points', token: 'hero', by },
        }),
      ).effects;
    expect(apply(apply(state, hit('a', -3)), hit('b', -4)).tokens.hero.damage).toBe(7);
  });

  test('an edit touches only the fields that it names', () => {
    const { effects } = evening().play(
      'gm',
      edit({ op: 'patch', kind: 'tokens', id: 'goblin', fields: { name: 'Snik' } }),
    );
    expect(effects).toEqual([{ op: 'set', path: ['tokens', 'goblin', 'name'], value: 'Snik' }]);
  });

  test('an edit of something deleted does not bring it back', () => {
    const table = evening();
    table.play('gm', edit({ op: 'remove', kind: 'tokens', id: 'goblin' }));
    expect(
      table.attempt('gm', edit({ op: 'patch', kind: 'tokens', id: 'goblin', fields: { col: 3 } })),
    ).toMatchObject({
      error: 'That token has been deleted.',
    });
  });

  test('reversing one hit keeps a later one, and happens once', () => {
    const table = evening();
    const { reversal } = unwrap(
      table.act('hero', { offer: 'torch', targets: ['goblin'] }, seedFor([20, 19], [4, 4])),
    );
    table.play('gm', { type: 'hit-points', token: 'goblin', by: -2 });
    const overrule = { type: 'overrule', action: 'torch', title: 'the torch', reversal };
    expect(table.play('gm', overrule).card).toMatchObject({ kind: 'overrule' });
    expect(table.token('goblin')).toMatchObject({ damage: 2, burning: false });
    expect(table.attempt('gm', overrule)).toMatchObject({
      error: 'That has been overruled already.',
    });
  });

  test('the GM turns a miss into a hit, and a hit into a lesser one', () => {
    const table = evening();
    const ruled = (action, reversal, change) =>
      table.play('gm', {
        type: 'overrule',
        action,
        title: action,
        reversal,
        instead: [{ token: 'goblin', ...change }],
        ruling: 'So be it',
      });
    expect(ruled('miss', [], { by: -1 }).card).toMatchObject({
      title: 'The GM overrules: miss',
      lines: [{ text: 'So be it' }, { text: expect.stringContaining('goblin takes 1 damage') }],
    });
    const { reversal } = table.play('gm', { type: 'hit-points', token: 'goblin', by: -50 });
    ruled('hit', reversal, { by: -4, fire: true });
    expect(table.token('goblin')).toMatchObject({ damage: 5, burning: true });
  });
});

describe('the tracker', () => {
  function fight() {
    const table = evening();
    table.place('rat', { col: 2 }, 'goblin');
    table.play(
      'gm',
      { type: 'start-fight', tokens: ['hero', 'goblin', 'rat'] },
      seedFor([20, 15], [20, 14], [20, 3]),
    );
    return {
      table,
      endTurn: (seat = 'gm') =>
        table.attempt(seat, { type: 'end-turn', turn: table.state.fight.turn }),
    };
  }

  test('orders by d20 + DEX, and lets only its player or the GM end a turn', () => {
    const { table, endTurn } = fight();
    expect(table.state.fight).toMatchObject({
      order: ['goblin', 'hero', 'rat'],
      scores: { goblin: 16, hero: 15 },
      active: 'goblin',
    });
    expect(endTurn('ann').ok).toBe(false);
    endTurn();
    expect(endTurn('ann').ok).toBe(true);
  });

  test('passes over the defeated and the deleted', () => {
    const { table, endTurn } = fight();
    table.play('gm', { type: 'hit-points', token: 'rat', by: -99 });
    table.play('gm', edit({ op: 'remove', kind: 'tokens', id: 'goblin' }));
    expect(table.state.fight.active).toBe('hero');
    endTurn();
    expect(table.state.fight).toMatchObject({ round: 2, active: 'hero' });
  });

  test('follows a reordering and a skip', () => {
    const { table, endTurn } = fight();
    table.play('gm', { type: 'reorder', token: 'rat', to: 1 });
    endTurn();
    expect(table.state.fight.active).toBe('rat');
    table.play('gm', { type: 'skip-turn', token: 'hero', round: 1 });
    endTurn();
    expect(table.state.fight).toMatchObject({ round: 2, active: 'goblin' });
  });

  test('stands still when nobody is left to act', () => {
    const { table, endTurn } = fight();
    for (const token of ['hero', 'goblin', 'rat'])
      table.play('gm', { type: 'hit-points', token, by: -99 });
    endTurn();
    expect(table.state.fight).toMatchObject({ round: 2, active: null });
  });

  test('counts a condition down at the end of its own turns', () => {
    const { table, endTurn } = fight();
    table.play('gm', { type: 'condition', token: 'hero', name: 'Оглушён', on: true, turns: 1 });
    endTurn();
    expect(Object.values(table.token('hero').conditions)).toEqual([{ name: 'Оглушён', turns: 1 }]);
    endTurn();
    expect(table.token('hero').conditions).toEqual({});
  });
});

test('any junk is refused or played, and never trips a rule', () => {
  const { state } = evening();
  const word = fc.constantFrom(
    'hero',
    'goblin',
    'hall',
    'ann',
    '__proto__',
    'constructor',
    'torch',
    'walls',
    'tokens',
    'put',
    'patch',
  );
  const value = fc.oneof(
    word,
    fc.array(word),
    fc.jsonValue({ maxDepth: 2 }),
    fc.array(fc.record({ op: word, kind: word, id: word })),
  );
  const action = fc.record(
    {
      type: fc.constantFrom(
        'act',
        'edit',
        'sheet',
        'book',
        'publish',
        'overrule',
        'roll',
        'say',
        'start-fight',
        'restyle',
        'move',
        'settings',
      ),
      ...Object.fromEntries(
        [
          'actor',
          'token',
          'tokens',
          'targets',
          'offer',
          'scene',
          'edits',
          'path',
          'value',
          'fields',
          'reversal',
          'expression',
          'text',
        ].map((key) => [key, value]),
      ),
    },
    { requiredKeys: ['type'] },
  );
  fc.assert(
    fc.property(action, (action) => {
      const result = resolve(state, { id: 'junk', seat: 'gm', seed: 'seed', action });
      expect(result.ok ? '' : result.error).not.toContain('could not work that out');
    }),
    { seed: 2, numRuns: 3000 },
  );
});

test('a difference, applied, gives the other value and leaves the first alone', () => {
  const tree = fc.letrec((tie) => ({
    node: fc.dictionary(
      fc.constantFrom('a', 'b', 'c'),
      fc.oneof({ maxDepth: 3 }, fc.integer(), fc.array(fc.nat()), fc.constant(null), tie('node')),
      { noNullPrototype: true },
    ),
  })).node;
  fc.assert(
    fc.property(tree, tree, (before, after) => {
      const copy = structuredClone(before);
      expect(apply({ book: before }, difference(['book'], before, after))).toEqual({ book: after });
      expect(before).toEqual(copy);
    }),
    { seed: 3, numRuns: 500 },
  );
});
