import { makeScene, makeToken, moveAlong, unwrap } from '@darklantern/rules';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { patch, wall } from './test-crypt';
import { testSeats } from './test-table';

beforeEach(() => void vi.useFakeTimers());
const seats = (status) => testSeats(vi.runAllTimers, status);

const inPrep = (table, thing) =>
  [...table.prep.getMap('things').keys(), ...table.prep.getMap('fields').keys()].some((key) =>
    key.includes(`|${thing.id}`),
  );

describe('publishing', () => {
  test('leaves the GM’s board as it was, and the log without a trace of any secret', () => {
    const { table, ann, deliver, scene, ...crypt } = seats('prep');
    const before = ann.editor.board(scene);
    expect(JSON.stringify(table.rows)).not.toContain('Crypt');
    unwrap(ann.editor.show(scene));
    expect(ann.editor.board(scene)).toEqual(before);
    deliver();
    expect(ann.editor.board(scene)).toEqual(before);
    const { ghoul, assassin, wisp, note, secret } = crypt;
    const traces = [ghoul, assassin, wisp, note, secret].map(({ id }) => id);
    for (const trace of [...traces, 'Ghoul', 'Assassin', 'Wisp', 'butler', 'secret'])
      expect(JSON.stringify(table.rows)).not.toContain(trace);
  });

  test('clears prep only once the relay has answered', () => {
    const { table, ann, deliver, scene, goblin, ghoul } = seats('prep');
    unwrap(ann.editor.show(scene));
    vi.runAllTimers();
    ann.client.exchangePrep();
    expect(inPrep(table, goblin)).toBe(true);
    deliver();
    expect([inPrep(table, goblin), inPrep(table, ghoul)]).toEqual([false, true]);
  });

  test('does not bring back what was moved, hidden or deleted before the answer came', () => {
    const { table, ann, deliver, scene, goblin, hero, lamp } = seats('prep');
    unwrap(ann.editor.edit(scene, [patch('tokens', hero, { col: 1 })]));
    ann.client.setOnline(false);
    unwrap(ann.editor.show(scene));
    unwrap(ann.editor.edit(scene, [patch('tokens', hero, { col: 2 })]));
    unwrap(ann.editor.edit(scene, [patch('tokens', goblin, { presence: 'hidden' })]));
    unwrap(ann.editor.edit(scene, [{ op: 'remove', kind: 'lights', id: lamp.id }]));
    const before = ann.editor.board(scene);
    ann.client.setOnline(true);
    deliver();
    expect(ann.editor.board(scene)).toEqual(before);
    expect(Object.values(table.state.tokens)).toMatchObject([{ name: 'Hero', col: 2 }]);
  });

  test.each([
    ['stays in prep', false],
    ['publishes it too', true],
  ])('makes actions of the late edits of a co-GM who %s', (_, publishes) => {
    const { table, ann, bob, deliver, scene, goblin, hero, lamp, far, assassin } = seats('prep');
    unwrap(ann.editor.edit(scene, [patch('tokens', hero, { col: 1 })]));
    deliver();
    bob.client.setOnline(false);
    unwrap(ann.editor.show(scene));
    unwrap(ann.editor.edit(scene, [patch('tokens', hero, { col: 2 })]));
    deliver();
    unwrap(
      bob.editor.edit(scene, [
        { op: 'settings', fields: { name: 'Old crypt' } },
        patch('walls', far, { kind: 'window' }),
        patch('tokens', goblin, { presence: 'hidden' }),
        patch('tokens', assassin, { presence: 'shown' }),
        { op: 'remove', kind: 'lights', id: lamp.id },
        { op: 'put', kind: 'walls', thing: wall('new', [11, 0, 11, 1]) },
        { op: 'put', kind: 'tokens', thing: makeToken({ id: 'rat', name: 'Rat' }) },
      ]),
    );
    if (publishes) unwrap(bob.editor.show(scene));
    bob.client.setOnline(true);
    deliver();

    expect(table.state.scenes[scene]).toMatchObject({
      name: 'Old crypt',
      walls: { new: { kind: 'plain' }, [far.id]: { kind: 'window' } },
    });
    expect(table.state.scenes[scene].lights).toEqual({});
    expect(Object.keys(table.state.tokens).sort()).toEqual([hero.id, assassin.id, 'rat'].sort());
    expect(table.state.tokens[hero.id].col).toBe(2);
    expect(ann.editor.token(goblin.id).presence).toBe('hidden');
    expect(bob.editor.board(scene)).toEqual(ann.editor.board(scene));
    expect([far, assassin, { id: 'rat' }].filter((thing) => inPrep(table, thing))).toEqual([]);
  });
});

describe('withdrawing', () => {
  test('takes the scene back as it stands, though a co-GM hears of prep first', () => {
    const { table, ann, bob, pat, deliver, scene, goblin, hero, door } = seats('shown');
    unwrap(ann.history.act({ type: 'hit-points', token: goblin.id, by: -2 }));
    deliver();
    const before = ann.editor.board(scene);
    unwrap(ann.editor.withdraw(scene));
    ann.client.exchangePrep();
    bob.client.exchangePrep();
    vi.runAllTimers();
    deliver();
    expect(pat.client.snapshot.state.scenes).toEqual({});
    expect(Object.values(table.state.tokens)).toMatchObject([{ id: hero.id, scene: null }]);
    expect(bob.editor.scenes).toMatchObject([{ status: 'prep' }]);
    expect(bob.editor.board(scene)).toEqual({
      scene: before.scene,
      tokens: before.tokens.filter(({ id }) => id !== hero.id),
    });
    unwrap(bob.editor.show(scene));
    deliver();
    expect(table.state.tokens[goblin.id].damage).toBe(2);
    expect(table.state.scenes[scene].walls[door.id]).toEqual(door);
  });

  test('while offline keeps what the table did meanwhile', () => {
    const { ann, bob, deliver, scene, goblin, door } = seats('shown');
    ann.client.setOnline(false);
    unwrap(ann.editor.withdraw(scene));
    unwrap(ann.editor.edit(scene, [patch('tokens', goblin, { name: 'Snag' })]));
    unwrap(bob.history.act({ type: 'door', scene, wall: door.id, to: 'open' }));
    unwrap(bob.history.act({ type: 'hit-points', token: goblin.id, by: -2 }));
    deliver();
    ann.client.setOnline(true);
    deliver();
    expect(bob.editor.token(goblin.id)).toMatchObject({ name: 'Snag', damage: 2 });
    expect(bob.editor.board(scene).scene.walls[door.id].door).toBe('open');
  });
});

test('a copy of a scene has its secrets, and none of its ids or players’ characters', () => {
  const { ann, scene } = seats('shown');
  const copy = ann.editor.board(unwrap(ann.editor.duplicateScene(scene)));
  expect(copy.scene.name).toBe('Crypt (copy)');
  expect(copy.tokens.map(({ name }) => name).sort()).toEqual(['Assassin', 'Ghoul', 'Goblin']);
  expect(Object.values(copy.scene.walls).filter(({ kind }) => kind === 'secret')).toHaveLength(1);
  for (const id of JSON.stringify(copy).match(/[0-9a-f]{16}/g))
    expect(JSON.stringify(ann.editor.board(scene))).not.toContain(id);
});

test('the party crosses with its wounds, and a hero who was off the map comes too', () => {
  const { table, ann, pat, deliver, scene, hero, goblin } = seats('shown');
  unwrap(pat.history.act({ type: 'hit-points', token: hero.id, by: -3 }));
  unwrap(pat.history.act(moveAlong(table.state, hero, [{ col: 1, row: 3 }])));
  unwrap(ann.client.act({ type: 'show', scene: null }));
  deliver();
  unwrap(pat.history.act({ type: 'new-hero', name: 'Squire' }));
  deliver();
  const cave = unwrap(
    ann.editor.addScene(makeScene({ id: 'c', name: 'Cave', width: 5, height: 5 })),
  );
  unwrap(ann.editor.takeParty(cave, { col: 2, row: 2 }));
  deliver();

  const { current, tokens } = pat.client.snapshot.state;
  const arrived = Object.values(tokens).filter((token) => token.scene === cave);
  expect(current).toBe(cave);
  expect(arrived.map(({ name, damage }) => [name, damage]).sort()).toEqual([
    ['Hero', 3],
    ['Squire', 0],
  ]);
  expect(arrived.map(({ col, row }) => [col, row]).sort()).toEqual([
    [2, 2],
    [3, 2],
  ]);
  expect(tokens[goblin.id].scene).toBe(scene);

  unwrap(ann.history.undo());
  deliver();
  expect(table.state.tokens[hero.id]).toMatchObject({ scene, col: 1, row: 3 });
  expect(Object.keys(table.state.scenes)).toEqual([scene]);
});
