import { moveAlong, unwrap } from '@darklantern/rules';
import { openHistory, openPrepEditor } from '@darklantern/table/prep';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addCrypt, patch, wall } from '../../packages/table/src/prep/test-crypt';
import { act, agree, Club, plugIn, unplug } from './club';
import { until } from './device';

function atWork(member) {
  const editor = openPrepEditor(member.client);
  onTestFinished(() => editor.close());
  return { ...member, editor, history: openHistory(member.client, editor) };
}

const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

async function company() {
  const club = await Club.open();
  const ann = atWork(await club.gm());
  const bob = atWork(await club.guest(ann, 'Bob', 'co-gm'));
  const pat = await club.guest(ann, 'Pat');
  const crypt = addCrypt(ann.editor, pat.client.seat);
  await eventually(() => expect(bob.editor.board(crypt.scene)).toBeDefined());
  return { club, ann, bob, pat, ...crypt };
}

test('no byte of a secret reaches a player until the party finds it', async () => {
  const { ann, bob, pat, scene, hero, goblin, ghoul, assassin, wisp, note, secret } =
    await company();
  await agree(ann, bob, pat);
  expect(pat.cable.hasCarried(scene)).toBe(false);

  unwrap(ann.editor.show(scene));
  unwrap(ann.history.act({ type: 'start-fight', tokens: [hero.id, goblin.id, assassin.id] }));
  unwrap(ann.history.act({ type: 'hit-points', token: assassin.id, by: -1 }));
  for (const to of ['open', 'locked'])
    unwrap(ann.history.act({ type: 'door', scene, wall: secret.id, to }));
  unwrap(ann.editor.saveToLibrary(ghoul));
  await agree(ann, bob, pat);
  await eventually(() => expect(bob.editor.hiddenCombatants).toHaveLength(1));
  const traces = [ghoul, assassin, wisp, note, secret].map(({ id }) => id);
  const words = [...traces, 'Ghoul', 'Assassin', 'Wisp', 'butler', 'lurking'];
  expect(words.filter((word) => pat.cable.hasCarried(word))).toEqual([]);
  expect(words.filter((word) => !bob.cable.hasCarried(word))).toEqual([]);

  const path = Array.from({ length: 11 }, (_, i) => ({ col: i + 1, row: 3 }));
  act(pat, moveAlong(pat.client.snapshot.state, hero, path));
  await until(pat.client, ({ state }) => state.tokens[ghoul.id]);
  expect(words.filter((word) => pat.cable.hasCarried(word))).toEqual([ghoul.id, 'Ghoul']);
});

test('a hidden creature is burnt once, though two GMs and a second tab all see the blast', async () => {
  const { club, ann, bob, pat, scene, hero, assassin } = await company();
  const tab = atWork(await club.sit(ann, ann.client.table));
  unwrap(
    ann.editor.edit(scene, [
      patch('tokens', hero, { sheet: { flasks: 1 } }),
      patch('tokens', assassin, { sheet: { maxHp: 50 } }),
    ]),
  );
  unwrap(ann.editor.show(scene));
  await agree(ann, bob, tab, pat);
  for (const gm of [bob, tab])
    await eventually(() => expect(gm.editor.token(assassin.id).sheet).not.toBeNull());

  const id = act(pat, { type: 'act', actor: hero.id, offer: 'flask', tile: { col: 3, row: 2 } });
  await until(pat.client, ({ state }) => state.tokens[assassin.id]);
  await agree(ann, bob, tab, pat);
  const { log, state } = pat.client.snapshot;
  expect(state.tokens[assassin.id].damage).toBe(
    log.find((entry) => entry.id === id).row.outcome.blast.amount,
  );
  for (const gm of [ann, bob, tab]) expect(gm.client.snapshot.returned).toEqual([]);
});

test('a co-GM’s offline prep reaches a scene that was shown and played meanwhile', async () => {
  const { ann, bob, pat, scene, hero, goblin, far } = await company();
  unwrap(ann.editor.edit(scene, [patch('tokens', hero, { col: 1 })]));
  await eventually(() => expect(bob.editor.token(hero.id).col).toBe(1));
  await unplug(bob);
  unwrap(
    bob.editor.edit(scene, [
      patch('tokens', goblin, { name: 'Snag' }),
      { op: 'remove', kind: 'walls', id: far.id },
      { op: 'put', kind: 'walls', thing: wall('new', [11, 0, 11, 1]) },
    ]),
  );
  unwrap(ann.editor.show(scene));
  await agree(ann, pat);
  act(pat, moveAlong(pat.client.snapshot.state, hero, [{ col: 2, row: 3 }]));
  await agree(ann, pat);
  await plugIn(bob);

  await until(pat.client, (now) => now.state.scenes[scene].walls.new);
  const { state } = pat.client.snapshot;
  expect(state.scenes[scene].walls[far.id]).toBeUndefined();
  expect([state.tokens[goblin.id].name, state.tokens[hero.id].col]).toEqual(['Snag', 2]);
  await eventually(() => expect(bob.editor.board(scene)).toEqual(ann.editor.board(scene)));
});

test('a scene shown offline, in a tab that was then closed, is published when the table next opens', async () => {
  const { club, ann, bob, pat, scene, goblin } = await company();
  await unplug(ann);
  unwrap(ann.editor.show(scene));
  unwrap(ann.editor.edit(scene, [patch('tokens', goblin, { presence: 'hidden' })]));
  const board = ann.editor.board(scene);
  ann.editor.close();
  await ann.client.close();
  ann.cable.mend();

  const again = atWork(await club.sit(ann, ann.client.table));
  await agree(again, bob, pat);
  expect(pat.client.snapshot.state.current).toBe(scene);
  for (const gm of [again, bob])
    await eventually(() => expect(gm.editor.board(scene)).toEqual(board));
});
