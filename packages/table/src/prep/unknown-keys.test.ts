import { makeToken, SOURCE_PRESETS, unwrap } from '@darklantern/rules';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { patch } from './test-crypt';
import { testSeats } from './test-table';

beforeEach(() => void vi.useFakeTimers());

const LATER = { aura: { radius: 2 }, light: { ...SOURCE_PRESETS.torch, flicker: 3 } };
const KEPT = 'this version of Dark Lantern cannot read';

/** Stores a token as a later version would: in prep if it is hidden or its scene is, else in the log. */
function withToken(status, fields) {
  const all = testSeats(vi.runAllTimers, status);
  const { table, scene, deliver } = all;
  const imp = { ...makeToken({ id: 'imp', name: 'Imp', scene }), ...fields };
  if (status === 'prep' || imp.presence !== 'shown')
    table.prep.getMap('things').set('tokens|imp|later', imp);
  else table.force([{ op: 'set', path: ['tokens', 'imp'], value: imp }]);
  deliver();
  const edit = (changed) => all.ann.editor.edit(scene, [patch('tokens', imp, changed)]);
  return { ...all, imp, edit };
}

describe.each([
  ['keys from a later version', LATER],
  ['a sheet that cannot be read', { sheet: { maxHp: 'plenty', attacks: 7 } }],
])('a token keeps %s', (_, fields) => {
  test('when it is hidden, moved and renamed, and when it is deleted and brought back', () => {
    const { ann, bob, scene, edit, deliver } = withToken('shown', fields);
    for (const changed of [{ presence: 'hidden' }, { col: 2 }, { name: 'Ib' }])
      unwrap(edit(changed));
    unwrap(ann.editor.edit(scene, [{ op: 'remove', kind: 'tokens', id: 'imp' }]));
    unwrap(ann.history.undo());
    deliver();
    expect(bob.editor.token('imp')).toMatchObject({ ...fields, col: 2, name: 'Ib' });
  });

  test('when its scene is withdrawn and duplicated, and in the library', () => {
    const { ann, bob, scene, deliver } = withToken('shown', fields);
    unwrap(ann.editor.withdraw(scene));
    deliver();
    const copy = unwrap(ann.editor.duplicateScene(scene));
    unwrap(ann.editor.saveToLibrary(ann.editor.token('imp')));
    deliver();
    const copied = bob.editor.board(copy).tokens.find(({ name }) => name === 'Imp');
    for (const token of [bob.editor.token('imp'), copied, bob.editor.library[0]])
      expect(token).toMatchObject(fields);
  });
});

test('the log would drop such keys, so showing and publishing are refused', () => {
  const hidden = withToken('shown', { ...LATER, presence: 'hidden' });
  expect(hidden.edit({ presence: 'shown' }).error).toContain(KEPT);
  const prepared = withToken('prep', LATER);
  expect(prepared.ann.editor.show(prepared.scene).error).toContain(KEPT);
  for (const { bob, imp, table, deliver } of [hidden, prepared]) {
    deliver();
    expect([bob.editor.token('imp'), table.state.tokens.imp]).toEqual([imp, undefined]);
  }
});

test('a late edit with such a key waits in prep for the version that made it', () => {
  const { table, goblin, deliver } = testSeats(vi.runAllTimers, 'shown');
  const fields = table.prep.getMap('fields');
  fields.set(`tokens|${goblin.id}|aura`, { value: 2 });
  deliver();
  expect(fields.toJSON()).toEqual({ [`tokens|${goblin.id}|aura`]: { value: 2 } });
});

test('a record that cannot be read is never written over or cleared', () => {
  const { table, ann, scene, imp, deliver } = withToken('prep', { kind: 'vehicle' });
  table.prep.getMap('fields').set('tokens|imp|name', { value: 'Cart' });
  deliver();
  const thing = makeToken({ id: 'imp', name: 'Rat' });
  expect(ann.editor.edit(scene, [{ op: 'put', kind: 'tokens', thing }]).error).toContain(KEPT);
  for (const gesture of ['show', 'withdraw', 'deleteScene']) {
    unwrap(ann.editor[gesture](scene));
    deliver();
  }
  expect(table.prep.getMap('things').get('tokens|imp|later')).toEqual(imp);
  expect(table.prep.getMap('fields').get('tokens|imp|name')).toEqual({ value: 'Cart' });
});
