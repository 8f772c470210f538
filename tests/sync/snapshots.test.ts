import { unwrap } from '@darklantern/rules';
import { browserStore } from '@darklantern/table';
import {
  deleteCheckpoint,
  exportCheckpoint,
  goBack,
  goBackToFile,
  isInPlay,
  keepSetAside,
  importTable,
  scheduleCheckpoints,
  takeCheckpoint,
  type Checkpoint,
} from '@darklantern/table/file';
import 'fake-indexeddb/auto';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  auditOf,
  back,
  follow,
  heroOf,
  ideas,
  journal,
  keep,
  listOf,
  stored,
  wholeLog,
  WORD,
} from './backups';
import { act, agree, Club, plugIn, said, say, step, unplug, type Member } from './club';
import { isSettled, linkOf, until } from './device';
import { pictureOf } from './stranger';

const SMALL_CHAPTERS = { limits: { chapterRows: 4 } };

test('going back takes everyone back, prep and journal too, and can itself be taken back', async () => {
  const club = await Club.open(SMALL_CHAPTERS);
  let { gm, ann } = await club.evening();
  ideas(gm).set('twist', 'The mayor did it');
  journal(ann).insert(0, 'Day one.');
  say(ann, 'Before');
  await agree(gm, ann);
  const early = await keep(gm, 'Before the ambush');
  expect(early).toMatchObject({ name: 'Before the ambush', scene: 'Hall' });

  ideas(gm).set('twist', 'The dog did it');
  journal(ann).insert(8, ' Day two.');
  step(ann, 'hero', 3, 2);
  for (let i = 0; i < 6; i++) act(ann, { type: 'roll', expression: '1d6' });
  say(ann, 'After');
  await agree(gm, ann);

  gm = await back(club, gm, early);
  ann = await follow(club, ann);
  await agree(gm, ann);
  expect(await wholeLog(ann)).toEqual(['Before', WORD]);
  expect([heroOf(ann)?.col, journal(ann).toString()]).toEqual([2, 'Day one.']);
  expect(ideas(gm).get('twist')).toBe('The mayor did it');
  expect(ann.client.snapshot.returned).toEqual([]);
  expect(unwrap(await keepSetAside(gm.tables, gm.client.table))).toBeUndefined();

  const [present] = await listOf(gm);
  expect(present.cause).toBe('going-back');
  gm = await back(club, gm, present);
  ann = await follow(club, ann);
  await agree(gm, ann);
  expect(await wholeLog(ann)).toEqual(['Before', 'After', WORD]);
  expect([heroOf(ann)?.col, journal(ann).toString()]).toEqual([3, 'Day one. Day two.']);
  expect(ideas(gm).get('twist')).toBe('The dog did it');
  expect(await auditOf(unwrap(await gm.client.archive()))).toMatchObject({ ok: true, rolls: 6 });
});

test('a player who was offline follows, and their unsent actions are applied or returned', async () => {
  const club = await Club.open();
  let { gm, ann } = await club.evening();
  const early = await keep(gm);
  step(ann, 'hero', 3, 2);
  await agree(gm, ann);
  await unplug(ann);
  say(ann, 'From the train');
  step(ann, 'hero', 4, 2);

  gm = await back(club, gm, early);
  await until(gm.client, isSettled);
  ann.cable.mend();
  ann = await follow(club, ann);
  await agree(ann, gm);
  expect(said(gm)).toEqual([WORD, 'From the train']);
  expect(ann.client.snapshot.returned).toMatchObject([{ action: { type: 'move' } }]);
  expect(ann.client.snapshot.state).toEqual(gm.client.snapshot.state);
});

test('a newcomer keeps their seat, and a removed seat and an old invite stay shut out', async () => {
  const club = await Club.open();
  const { gm: before, ann } = await club.evening();
  const early = await keep(before);
  const oldInvite = linkOf(before.client, 'invite');
  act(before, { type: 'unseat', seat: ann.client.seat });
  unwrap(before.client.renewInvite());
  await agree(before);
  const newInvite = linkOf(before.client, 'invite');
  const bo = await club.guest(before, 'Bo');

  const gm = await back(club, before, early);
  await agree(gm, await follow(club, bo));
  expect(gm.client.snapshot.confirmed.seats[ann.client.seat]?.keyHash).toBeNull();
  expect(linkOf(gm.client, 'invite')).toEqual(newInvite);
  const stranger = await club.device();
  expect((await stranger.tables.peek(oldInvite)).ok).toBe(false);
  expect((await stranger.tables.peek(newInvite)).ok).toBe(true);
  expect((await auditOf(unwrap(await gm.client.archive()))).ok).toBe(true);
});

test('a snapshot taken offline keeps its unsent rolls, though the relay has answered them since', async () => {
  const club = await Club.open();
  let gm = await club.gm();
  await unplug(gm);
  const roll = act(gm, { type: 'roll', expression: '10d20' });
  const diceOf = ({ client }: Member) =>
    client.snapshot.log.flatMap((entry) =>
      entry.id === roll && 'row' in entry ? [entry.row.outcome.dice] : [],
    );
  const dice = diceOf(gm);
  const offline = await keep(gm);
  await plugIn(gm);
  say(gm, 'Later');
  await agree(gm);

  gm = await back(club, gm, offline);
  await agree(gm);
  expect([diceOf(gm), said(gm)]).toEqual([dice, [WORD]]);
  expect(await auditOf(unwrap(await gm.client.archive()))).toMatchObject({
    ok: true,
    offlineRolls: 1,
  });
});

test('going back works offline, in every open tab, and the relay follows later', async () => {
  const club = await Club.open();
  let gm = await club.gm(browserStore('offline-snapshots'));
  const ann = await club.guest(gm, 'Ann');
  await unplug(gm);
  say(gm, 'Kept');
  const early = await keep(gm);
  say(gm, 'Taken back');
  await stored(gm);

  unwrap(await goBack(gm.tables, gm.client.table, early, WORD));
  gm = await follow(club, gm);
  expect(said(gm)).toEqual(['Kept', WORD]);
  await plugIn(gm);
  const reopened = await follow(club, ann);
  await agree(gm, reopened);
  expect(said(reopened)).toEqual(['Kept', WORD]);

  const [present] = await listOf(gm);
  expect(said(await back(club, gm, present))).toEqual(['Kept', 'Taken back', WORD]);
});

test('a GM’s other device merges its offline prep, and keeps its copy as a snapshot', async () => {
  const club = await Club.open();
  const desktop = await club.gm();
  let laptop = await club.guest(desktop, '', 'seat');
  const early = await keep(desktop);
  await unplug(laptop);
  ideas(laptop).set('twist', 'Written on the train');
  await until((await back(club, desktop, early)).client, isSettled);
  laptop.cable.mend();
  laptop = await follow(club, laptop);
  await until(laptop.client, isSettled);
  expect(ideas(laptop).get('twist')).toBe('Written on the train');

  const aside = unwrap(await keepSetAside(laptop.tables, laptop.client.table)) as Checkpoint;
  expect(aside.cause).toBe('set-aside');
  expect(ideas(await back(club, laptop, aside)).get('twist')).toBe('Written on the train');
});

test('an old file never costs the relay its newer table', async () => {
  const club = await Club.open(SMALL_CHAPTERS);
  const gm = await club.gm();
  const file = unwrap(await gm.client.archive());
  const later = Array.from({ length: 9 }, (_, i) => `Line ${i}.`);
  for (const line of later) say(gm, line);
  ideas(gm).set('twist', 'The mayor did it');
  await agree(gm);
  await gm.client.close();

  const offline = await club.device();
  offline.cable.cut();
  expect(await isInPlay(offline.tables, file)).toBe(false);
  const unaware = await club.tab(offline, unwrap(await importTable(offline.tables, file)));
  offline.cable.mend();
  const aware = await follow(club, unaware);
  expect(await wholeLog(aware)).toEqual(later);
  await aware.client.close();

  const clean = await club.device();
  expect(await isInPlay(clean.tables, file)).toBe(true);
  const old = await club.sit(clean, unwrap(await goBackToFile(clean.tables, file, WORD)));
  expect(await wholeLog(old)).toEqual([WORD]);
  const again = await back(club, old, (await listOf(old))[0]);
  expect(await wholeLog(again)).toEqual([...later, WORD]);
  expect(ideas(again).get('twist')).toBe('The mayor did it');
});

test('a table whose stored prep is damaged can still go back', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  ideas(gm).set('twist', 'The mayor did it');
  const early = await keep(gm);
  await gm.client.close();
  const key = (await gm.store.keys('tables/')).find((one) => one.includes('/prep/updates/'));
  await gm.store.write([[key as string, new Uint8Array([9, 9, 9])]]);
  expect((await gm.tables.open(gm.client.table)).ok).toBe(false);
  expect(ideas(await back(club, gm, early)).get('twist')).toBe('The mayor did it');
});

test('a damaged snapshot is refused, and the table stays as it is', async () => {
  const gm = await (await Club.open()).gm();
  const early = await keep(gm);
  say(gm, 'Still here');
  await agree(gm);
  await gm.store.write(
    (await gm.store.keys('tables/'))
      .filter((key) => key.includes('/kept/'))
      .map((key) => [key, null]),
  );
  expect(await goBack(gm.tables, gm.client.table, early, WORD)).toMatchObject({
    error: expect.stringContaining('That snapshot cannot be read'),
  });
  await agree(gm);
  expect(said(gm)).toEqual(['Still here']);
});

test('deleting snapshots frees all that only they needed', async () => {
  const club = await Club.open(SMALL_CHAPTERS);
  let { gm } = await club.evening();
  const picture = unwrap(await gm.client.images.put(pictureOf('map')));
  const early = await keep(gm);
  for (let i = 0; i < 3; i++) gm = await back(club, gm, early);
  const { tables, store, client } = gm;
  const { table } = client;
  await agree(gm);
  unwrap(await keepSetAside(tables, table));
  const kindsOf = async (kind: string) =>
    new Set(
      (await store.keys(`tables/${table}/${client.seat}/${kind}/`)).map((key) => key.split('/')[4]),
    ).size;
  expect(await kindsOf('log')).toBe(4);

  for (const { id } of await listOf(gm))
    if (id !== early.id) unwrap(await deleteCheckpoint(tables, table, id));
  const exported = unwrap(await exportCheckpoint(tables, table, early));
  expect([...exported.images.keys()]).toEqual([picture]);
  expect(await auditOf(exported)).toMatchObject({ ok: true, rows: early.rows });
  unwrap(await deleteCheckpoint(tables, table, early.id));
  expect(await Promise.all(['log', 'papers', 'kept', 'checkpoints'].map(kindsOf))).toEqual([
    1, 1, 0, 0,
  ]);
});

test('snapshots are taken on opening, at a fight and on a timer, but only of a changed table', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const causes = async () => (await listOf(gm)).map(({ cause }) => cause);
  const eventually = (...expected: string[]) =>
    expect.poll(causes, { timeout: 60_000 }).toEqual(expected);
  const timers = vi.spyOn(globalThis, 'setInterval');
  onTestFinished(
    scheduleCheckpoints(gm.tables, gm.client, { onSetAside: vi.fn(), onFailure: vi.fn() }),
  );
  const [tick, period] = timers.mock.calls[0];
  timers.mockRestore();
  expect(period).toBe(600_000);
  await eventually('opened');

  act(gm, { type: 'start-fight', tokens: ['hero', 'goblin'] });
  await eventually('fight', 'opened');
  say(ann, 'Charge');
  await agree(gm, ann);
  tick();
  await eventually('timer', 'fight', 'opened');

  await gm.client.close();
  const take = async () => unwrap(await takeCheckpoint(gm.tables, gm.client.table, 'timer'));
  expect(await take()).toEqual(await take());
});

test('only GMs have snapshots, and at most 30 of their own', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const ann = await club.guest(gm, 'Ann');
  const take = ({ tables, client }: Member) => takeCheckpoint(tables, client.table, 'by-hand');
  expect(await take(ann)).toMatchObject({
    error: expect.stringContaining('Only a GM'),
  });
  for (let i = 0; i < 30; i++) unwrap(await take(gm));
  expect(await take(gm)).toMatchObject({ error: expect.stringContaining('Delete one first') });
  expect(await listOf(gm)).toHaveLength(30);
});
