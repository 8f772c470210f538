import {
  makeScene,
  makeToken,
  RELAY,
  UNNAMED_SCENE,
  unwrap,
  type Edit,
  type Id,
  type Token,
} from '@darklantern/rules';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { patch } from './test-crypt';
import { testSeats, TestTable } from './test-table';
import { openHistory } from '../undo/history';
import { openPrepEditor } from './editor';
import type { PrepEditor } from './types';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const seats = (status: 'prep' | 'shown') => testSeats(() => vi.runOnlyPendingTimers(), status);
const put = (id: Id, fields: Partial<Token> = {}): Edit => ({
  op: 'put',
  kind: 'tokens',
  thing: makeToken({ id, name: id, col: 1, row: 1, ...fields }),
});
const namesIn = (editor: PrepEditor, scene: Id) =>
  (editor.board(scene)?.tokens ?? []).map(({ name }) => name).sort();

describe('only a player’s character is apart from its scene', () => {
  function withCompany() {
    const all = seats('shown');
    const company = [
      put('Ogre', { owner: 'bob' }),
      put('Guide', { owner: 'ann', side: 'party' }),
      put('Prisoner', { side: 'party', presence: 'hidden' }),
      put('Free', { side: 'party' }),
    ];
    unwrap(all.ann.editor.edit(all.scene, company));
    all.deliver();
    return all;
  }
  const CONTENTS = ['Assassin', 'Ghoul', 'Goblin', 'Guide', 'Ogre', 'Prisoner'];

  test('a duplicate has the GMs’ creatures, and no second hero', () => {
    const { ann, scene } = withCompany();
    expect(namesIn(ann.editor, unwrap(ann.editor.duplicateScene(scene)))).toEqual(CONTENTS);
  });

  test('the GMs’ creatures go back to prep with it, and come out with it again', () => {
    const { ann, bob, table, scene, deliver } = withCompany();
    unwrap(ann.editor.withdraw(scene));
    deliver();
    expect(Object.values(table.state.tokens)).toMatchObject([{ name: 'Hero', scene: null }]);
    expect(namesIn(bob.editor, scene)).toEqual([...CONTENTS, 'Free'].sort());
    unwrap(ann.history.undo());
    deliver();
    expect(table.state.tokens.Ogre).toMatchObject({ scene, owner: 'bob' });
  });
});

describe('a scene from a file', () => {
  const NAME = 'vampire lair SPOILERS';
  const lair = makeScene({ id: 'file', name: NAME, width: 5, height: 5 });

  test('keeps its name from the players, in a copy too, until a GM names it', () => {
    const { ann, bob, table, deliver } = seats('prep');
    const id = unwrap(ann.editor.importScene(lair, []));
    const copy = unwrap(ann.editor.duplicateScene(id));
    for (const scene of [id, copy]) unwrap(ann.editor.show(scene));
    unwrap(ann.editor.withdraw(id));
    unwrap(ann.editor.show(id));
    deliver();
    expect(JSON.stringify(table.rows)).not.toContain('vampire');
    expect(table.rows.at(-1)?.outcome.card?.lines).toMatchObject([{ text: 'The scene changes.' }]);
    expect(bob.editor.scenes.map(({ name }) => name)).toEqual(['Crypt', NAME, `${NAME} (copy)`]);

    unwrap(bob.editor.edit(id, [{ op: 'settings', fields: { name: 'A manor' } }]));
    deliver();
    expect([table.state.scenes[id]?.name, ann.editor.board(id)?.scene.name]).toEqual([
      'A manor',
      'A manor',
    ]);
    unwrap(bob.history.undo());
    deliver();
    expect([table.state.scenes[id]?.name, ann.editor.board(id)?.scene.name]).toEqual([
      UNNAMED_SCENE,
      NAME,
    ]);
  });

  test('gives what a GM played to the GM who imports it', () => {
    const { bob } = seats('prep');
    const guide = makeToken({ id: 'guide', name: 'Guide', side: 'party', owner: 'elsewhere' });
    const id = unwrap(bob.editor.importScene(lair, [guide]));
    expect(bob.editor.board(id)?.tokens).toMatchObject([{ owner: 'bob', side: 'party' }]);
  });
});

test.each([
  ['Unit 731', ['Unit 732'], 'Unit 731'],
  ['Agent 7', [], 'Agent 7'],
  ['Imp 12', ['Imp 2'], 'Imp'],
  ['Goblin 3', [], 'Goblin'],
])('%s, beside %j, is saved to the library as %s', (name, others, saved) => {
  const { ann, scene, goblin } = seats('prep');
  const edits = others.map((other, i) => put(`t${i}`, { name: other }));
  unwrap(ann.editor.edit(scene, [...edits, patch('tokens', goblin, { name })]));
  unwrap(ann.editor.saveToLibrary({ ...goblin, name }));
  expect(ann.editor.library.map((entry) => entry.name)).toEqual([saved]);
});

test('a creature saved while hidden is offered as shown', () => {
  const { ann, assassin } = seats('prep');
  unwrap(ann.editor.saveToLibrary(assassin));
  expect(ann.editor.library).toMatchObject([{ name: 'Assassin', presence: 'shown' }]);
});

describe('no number hints at a hidden token', () => {
  const imps = (tokens: readonly Token[]) =>
    tokens
      .map(({ name }) => name)
      .filter((name) => name.startsWith('Imp'))
      .sort();

  test('however imps are placed, hidden and shown where the party has not been', () => {
    const steps = fc.array(fc.record({ imp: fc.nat(4), shown: fc.boolean() }), { maxLength: 12 });
    fc.assert(
      fc.property(steps, fc.constantFrom('prep', 'shown'), (changes, status) => {
        const { ann, table, scene, deliver } = seats(status);
        const all = () => imps(ann.editor.board(scene)?.tokens ?? []);
        for (const { imp, shown } of changes) {
          const [id, presence] = [`imp${imp}`, shown ? 'shown' : 'hidden'] as const;
          const change = ann.editor.token(id)
            ? patch('tokens', { id }, { presence })
            : put(id, { name: `Imp ${all().length + 1}`, presence, col: 0, row: 7 });
          unwrap(ann.editor.edit(scene, [change]));
          deliver();
        }
        unwrap(ann.editor.show(scene));
        deliver();
        const shown = imps(Object.values(table.state.tokens));
        expect(shown.map((name) => Number(name.slice(4) || 1))).toEqual(shown.map((_, i) => i + 1));
        if (shown.length === 1 && all().length > 1) expect(shown).toEqual(['Imp']);
        expect(new Set(all()).size).toBe(all().length);
      }),
      { seed: 13, numRuns: 30 },
    );
  });

  test('nor in a scene that arrives numbered', () => {
    const { ann, table, deliver } = seats('prep');
    const tokens = [
      makeToken({ id: 'a', name: 'Imp 1', presence: 'hidden' }),
      makeToken({ id: 'b', name: 'Imp 2' }),
    ];
    const den = makeScene({ id: 'den', name: 'Den', width: 5, height: 5 });
    unwrap(ann.editor.show(unwrap(ann.editor.addScene(den, tokens))));
    deliver();
    expect(JSON.stringify(table.rows)).not.toContain('Imp 2');
    expect(imps(Object.values(table.state.tokens))).toEqual(['Imp']);
  });

  test('but one that the players have met keeps its name', () => {
    const { ann, table, scene, deliver } = seats('shown');
    unwrap(ann.editor.edit(scene, [put('a', { name: 'Imp 1' }), put('b', { name: 'Imp 2' })]));
    unwrap(ann.editor.edit(scene, [patch('tokens', { id: 'a' }, { presence: 'hidden' })]));
    deliver();
    expect(imps(Object.values(table.state.tokens))).toEqual(['Imp 2']);
  });
});

test.each([
  ['stargazer', 'make-monsters'],
  ['celestial', 'convert'],
] as const)('a monster made under %s in a prep scene stays there', (system, offer) => {
  const table = new TestTable();
  const gm = { id: 'founder', name: 'Founder', keyHash: '0'.repeat(64) };
  const action = { type: 'found', name: 'Test', system, gm } as const;
  unwrap(table.take({ id: 'found', seat: RELAY, action, seed: '', offline: false }));
  const client = table.seat('ann', 'gm');
  const editor = openPrepEditor(client);
  const history = openHistory(client, editor);
  const add = (name: string, side: number) =>
    unwrap(editor.addScene(makeScene({ id: name, name, width: side, height: side })));
  const [porch, scene] = [add('Porch', 3), add('Lair', 20)];
  const make = () =>
    history.act({
      type: 'act',
      offer,
      scene,
      tile: { col: 15, row: 15 },
      values: { name: 'Wyrm' },
    });
  unwrap(make());
  unwrap(editor.show(porch));
  unwrap(make());
  client.setOnline(true);
  expect(namesIn(editor, scene)).toEqual(['Wyrm', 'Wyrm']);
  expect(editor.board(scene)?.tokens).toContainEqual(expect.objectContaining({ col: 15, row: 15 }));
  expect(JSON.stringify(table.rows)).not.toContain('Wyrm');
  unwrap(history.undo());
  expect(namesIn(editor, scene)).toEqual(['Wyrm']);
  expect(history.lastStep).toEqual({ what: 'making a monster', scene });
});

test('undo speaks of the copy that was placed, and not of the number that the first one got', () => {
  const { ann, scene } = seats('shown');
  unwrap(ann.editor.edit(scene, [put('Imp')]));
  const numbered: Edit = { op: 'patch', kind: 'tokens', id: 'Imp', fields: { name: 'Imp 1' } };
  unwrap(ann.editor.edit(scene, [numbered, put('second', { name: 'Imp 2', col: 2 })]));
  unwrap(ann.history.undo());
  expect(ann.history.lastStep?.what).toBe('placing Imp 2');
});
