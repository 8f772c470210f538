import { makeWall, keyById, unwrap, type Action } from '@darklantern/rules';
import { openHistory } from '@darklantern/table/prep';
import { expect, test } from 'vitest';
import { act, agree, Club, entryOf, hall, plugIn, publish, rowOf, said, say, step } from './club';
import { until } from './device';
import { call, rawSocketOf, itemOf } from './stranger';

test('an online roll is in the air until the relay seeds it, and every peer verifies it', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  const roll = act(ann, { type: 'roll', expression: '2d6+1' });
  expect(entryOf(ann, roll)?.standing).toBe('rolling');
  expect(ann.client.snapshot.saving.waiting).toBe(1);
  await agree(gm, ann);
  for (const { client } of [gm, ann])
    await until(client, ({ log }) => log.find(({ id }) => id === roll)?.standing === 'verified');
  expect(rowOf(gm, roll)).toEqual(rowOf(ann, roll));
  expect(rowOf(gm, roll)).toMatchObject({
    offline: false,
    outcome: { dice: [{ sides: 6 }, { sides: 6 }] },
  });
});

test('a move shows at once, and is the same object once it is confirmed', async () => {
  const { ann } = await (await Club.open()).evening();
  step(ann, 'hero', 3, 2);
  const { state, confirmed } = ann.client.snapshot;
  expect([state.tokens.hero?.col, confirmed.tokens.hero?.col]).toEqual([3, 2]);
  await until(ann.client, ({ saving }) => saving.waiting === 0);
  expect(ann.client.snapshot.confirmed).toBe(state);
});

test('what the rules refuse here is not queued', async () => {
  const { ann } = await (await Club.open()).evening();
  expect(ann.client.act({ type: 'roll', expression: '1d20/0' }).ok).toBe(false);
  expect(ann.client.act({ type: 'show', scene: null })).toEqual({
    ok: false,
    error: 'Only the GM can do that.',
  });
  expect(ann.client.snapshot.saving.waiting).toBe(0);
});

test('two hits at once both count', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  act(gm, { type: 'hit-points', token: 'hero', by: -2 });
  act(ann, { type: 'hit-points', token: 'hero', by: -3 });
  await agree(gm, ann);
  expect(ann.client.snapshot.state.tokens.hero?.damage).toBe(5);
  expect(ann.client.snapshot.state).toEqual(gm.client.snapshot.state);
});

test('an outbox item that is sent again, even after a restart, is taken once', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const item = itemOf({ type: 'say', text: 'Once' });
  for (const restart of [false, false, true]) {
    if (restart) await club.stop().then(() => club.start());
    const desk = await rawSocketOf(club, ann, 'desk');
    desk.push('outbox', item, item);
    await desk.flush();
  }
  await agree(gm, ann);
  expect(said(gm)).toEqual(['Once']);
});

test('an action whose answer was lost is not taken twice', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  say(ann, 'Hello');
  ann.cable.state = 'silent';
  await until(gm.client, () => said(gm).length > 0);
  expect(ann.client.snapshot.saving.waiting).toBe(1);
  ann.cable.cut();
  await plugIn(ann);
  await agree(gm, ann);
  expect([said(gm), said(ann)]).toEqual([['Hello'], ['Hello']]);
});

test('a socket that dies silently is noticed, and the player catches up', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  ann.cable.state = 'silent';
  step(gm, 'goblin', 9, 9);
  await until(ann.client, ({ link }) => link.kind === 'offline');
  expect(gm.client.snapshot.link.kind).toBe('online');
  await plugIn(ann);
  expect(ann.client.snapshot.state.tokens.goblin).toMatchObject({ col: 9, row: 9 });
});

test('a pause holds against the undo of an earlier move', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  const history = openHistory(ann.client);
  const move: Action = { type: 'move', token: 'hero', path: [{ col: 3, row: 2 }], follows: null };
  unwrap(history.act(move));
  await agree(ann, gm);
  act(gm, { type: 'settings', fields: { paused: true } });
  await agree(gm, ann);
  expect(history.undo()).toEqual({ ok: false, error: 'The GM has paused the table.' });
  await agree(gm, ann);
  expect(gm.client.snapshot.state).toMatchObject({
    settings: { paused: true },
    tokens: { hero: { col: 3 } },
  });
});

test('a scene’s walls are stored once, outside its row and every later snapshot', async () => {
  const club = await Club.open({ limits: { chapterRows: 4 } });
  const { gm, ann } = await club.evening();
  const walls = Array.from({ length: 400 }, (_, i) => {
    const [x, y] = [(i % 20) * 256, Math.floor(i / 20) * 256];
    return makeWall({ id: `wall${i}`, x1: x, y1: y, x2: x + 100, y2: y });
  });
  publish(gm, hall({ id: 'maze', walls: keyById(walls) }));
  for (let i = 0; i < 8; i++) say(gm, 'On we go');
  await agree(gm, ann);
  const late = await club.guest(gm, 'Bo');
  for (const { client, store } of [ann, late]) {
    expect(client.snapshot.state.scenes.maze).toEqual(gm.client.snapshot.state.scenes.maze);
    const stored = await store.list('');
    expect(stored.filter(([, value]) => String(value).includes('"wall399"'))).toHaveLength(1);
  }
  expect((await (await call(club, ann, '/log/0/1')).text()).length).toBeLessThan(20_000);
});

test('joining loads only the last chapters, and earlier ones come when asked for', async () => {
  const club = await Club.open({ limits: { chapterRows: 10 } });
  const gm = await club.gm();
  const lines = Array.from({ length: 45 }, (_, i) => `Line ${i}.`);
  for (const line of lines) say(gm, line);
  await agree(gm);
  expect(said(gm)).toEqual(lines);
  const ann = await club.guest(gm, 'Ann');
  expect(ann.cable.hasCarried('Line 20.')).toBe(false);
  while (ann.client.snapshot.hasEarlier) unwrap(await ann.client.loadEarlier());
  expect(said(ann)).toEqual(lines);
  await until(ann.client, ({ log }) => log.every(({ standing }) => standing === 'verified'));
});

test('a row that does not follow from its seed is shown as a mismatch, and still applied', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const roll = act(gm, { type: 'roll', expression: '1d20' });
  await agree(gm);
  const archive = unwrap(await gm.client.archive());
  await gm.client.close();
  const loaded = (face: number) => ({ dice: [{ sides: 20, face: (face % 20) + 1 }] });
  const chapters = archive.chapters.map(({ opening, rows }) => ({
    opening,
    rows: rows.map((row) =>
      row.id === roll
        ? { ...row, outcome: { ...row.outcome, ...loaded(row.outcome.dice[0]?.face ?? 0) } }
        : row,
    ),
  }));
  const forger = await club.sit(gm, unwrap(await gm.tables.restore({ ...archive, chapters })));
  const ann = await club.guest(forger, 'Ann');
  await until(ann.client, () => entryOf(ann, roll)?.standing === 'mismatch');
  expect(ann.client.snapshot.state).toEqual(forger.client.snapshot.state);
});

test('presence reaches the other tabs under its true seat, and leaves with its tab', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  ann.client.setPresence('cursor', { x: 1, y: 2, seat: gm.client.seat });
  await expect
    .poll(() => gm.client.others, { timeout: 60_000 })
    .toMatchObject([{ seat: ann.client.seat, fields: { cursor: { x: 1, y: 2 } } }]);
  await ann.client.close();
  await expect.poll(() => gm.client.others, { timeout: 60_000 }).toEqual([]);
});
