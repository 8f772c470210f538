import { unwrap, type Id } from '@darklantern/rules';
import type { Archive } from '@darklantern/table';
import {
  auditTableFile,
  exportCheckpoint,
  goBack,
  importTable,
  readTableFile,
  takeCheckpoint,
} from '@darklantern/table/file';
import { LIMITS } from '@darklantern/table/host';
import { expect, test } from 'vitest';
import { fileOf } from '../../packages/table/src/backup/test-archive';
import { act, agree, Club, plugIn, said, say, unplug, type Member } from './club';
import { isSettled, until } from './device';
import { call } from './stranger';

const KB = 1024;
const SMALL_MAILBOX = { limits: { desk: { ...LIMITS.desk, player: 600 * KB } } };

/** Each row is about 8 KB, so some thirty fill an inbox. */
function whisper(from: Member, to: 'gm' | Id[], count: number, word = 'Secret'): string[] {
  const texts = Array.from({ length: count }, (_, i) => `${word} ${i}`);
  for (const text of texts) act(from, { type: 'say', text: text.padEnd(4000, '.'), to });
  return texts;
}

const shown = (member: Member) => said(member).map((text) => text.replace(/\.+$/, ''));

async function expectToShow(member: Member, texts: readonly string[]): Promise<void> {
  await until(member.client, () => said(member).length >= texts.length);
  expect(shown(member)).toEqual(texts);
}

const bundlesOf = async (club: Club, member: Member): Promise<string[]> =>
  (await call(club, member, '/old-rows')).json();

async function privateRowsIn(archive: Archive): Promise<number> {
  const audit = auditTableFile(unwrap(await readTableFile(await fileOf(archive))));
  expect(audit.ok).toBe(true);
  return audit.skipped.privateRows;
}

test('whispers past a mailbox’s limit stop nobody, are all kept, and reach no other seat', async () => {
  const club = await Club.open(SMALL_MAILBOX);
  const gm = await club.gm();
  const [ann, bo] = [await club.guest(gm, 'Ann'), await club.guest(gm, 'Bo')];
  const texts = whisper(gm, [ann.client.seat], 120);
  await agree(gm, ann);
  say(ann, 'Still here');
  await agree(ann, gm, bo);
  await expectToShow(ann, [...texts, 'Still here']);
  await expectToShow(await club.guest(ann, '', 'seat'), [...texts, 'Still here']);

  const [name] = await bundlesOf(club, ann);
  expect(await bundlesOf(club, bo)).toEqual([]);
  expect((await call(club, ann, `/old-rows/${name}`)).status).toBe(200);
  expect((await call(club, bo, `/old-rows/${name}`)).status).toBe(404);
  expect(bo.cable.hasCarried('Secret')).toBe(false);

  await unplug(ann);
  await ann.client.close();
  expect(shown(await club.tab(ann, ann.client.table))).toEqual([...texts, 'Still here']);
});

test('a new device fetches old rows only as the log is read back', async () => {
  const club = await Club.open({ limits: { chapterRows: 55 } });
  const gm = await club.gm();
  const ann = await club.guest(gm, 'Ann');
  const early = whisper(gm, [ann.client.seat], 70, 'Early');
  await agree(gm, ann);
  const talk = Array.from({ length: 115 }, (_, i) => `Talk ${i}`);
  for (const text of talk) say(gm, text);
  await agree(gm, ann);
  const late = whisper(gm, [ann.client.seat], 40, 'Late');
  await agree(gm, ann);

  const tablet = await club.guest(ann, '', 'seat');
  await until(tablet.client, () => shown(tablet).includes('Late 0'));
  expect(tablet.cable.hasCarried('Early 0.')).toBe(false);
  expect(tablet.client.snapshot.hasEarlier).toBe(true);
  while (tablet.client.snapshot.hasEarlier) unwrap(await tablet.client.loadEarlier());
  expect(shown(tablet).toSorted()).toEqual([...early, ...talk, ...late].toSorted());
});

test('a device that was away while rows left adds no second copy of them', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const ann = await club.guest(gm, 'Ann');
  const seen = whisper(gm, [ann.client.seat], 25, 'Seen');
  await agree(gm, ann);
  await unplug(ann);
  const missed = whisper(gm, [ann.client.seat], 60, 'Missed');
  await agree(gm);
  const names = await bundlesOf(club, ann);
  await plugIn(ann);
  await expectToShow(ann, [...seen, ...missed]);
  const stored = async () =>
    (await ann.store.keys('')).flatMap((key) => key.split('/old-rows/')[1] ?? []);
  await expect.poll(stored, { timeout: 60_000 }).toEqual(names);
  expect(await bundlesOf(club, ann)).toEqual(names);
});

test('no two whispers of a seat share a time, which is all that orders them', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  await unplug(ann);
  for (let i = 0; i < 100; i++) act(ann, { type: 'say', text: `${i}`, to: 'gm' });
  await plugIn(ann);
  await agree(ann, gm);
  const times = gm.client.snapshot.log.flatMap(({ row }) => (row?.outcome.audience ? row.at : []));
  expect(new Set(times).size).toBe(100);
});

test('old rows outlive the relay’s disk, and reach one who never saw them', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const [ann, bo] = [await club.guest(gm, 'Ann'), await club.guest(gm, 'Bo')];
  await unplug(bo);
  const texts = whisper(ann, [bo.client.seat], 70);
  await agree(ann, gm);
  await club.loseDisk();
  await club.start();
  await agree(gm, ann);
  await expectToShow(await club.guest(ann, '', 'seat'), texts);
  await plugIn(bo);
  await expectToShow(bo, texts);
});

test('a GM’s old rows are in the table file and in snapshots, and outlive going back', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const { table } = gm.client;
  const first = whisper(gm, 'gm', 70, 'First');
  await agree(gm);
  const snapshot = unwrap(await takeCheckpoint(gm.tables, table, 'by-hand'));
  const second = whisper(gm, 'gm', 70, 'Second');
  await agree(gm);
  expect(await privateRowsIn(unwrap(await exportCheckpoint(gm.tables, table, snapshot)))).toBe(70);
  const laptop = await club.guest(gm, '', 'seat');
  const archive = unwrap(await laptop.client.archive());
  expect(await privateRowsIn(archive)).toBe(140);

  await gm.client.close();
  const back = await club.sit(gm, unwrap(await goBack(gm.tables, table, snapshot, 'Back')));
  await expectToShow(back, [...first, ...second, 'Back']);

  const elsewhere = await Club.open();
  const device = await elsewhere.device();
  const moved = await elsewhere.sit(device, unwrap(await importTable(device.tables, archive)));
  await expectToShow(await elsewhere.guest(moved, '', 'seat'), [...first, ...second]);
});

test('a seat whose returned actions have filled its mailbox plays on once it discards them', async () => {
  const club = await Club.open({
    limits: { ...SMALL_MAILBOX.limits, action: { gm: KB, player: KB } },
  });
  const gm = await club.gm();
  const ann = await club.guest(gm, 'Ann');
  const { client } = ann;
  while (!client.snapshot.saving.problem) {
    for (let i = 0; i < 10; i++) say(ann, 'x'.repeat(4000));
    await until(client, (now) => isSettled(now) || now.saving.problem);
  }
  expect(client.snapshot.saving.problem).toContain('limit of 600 KB');
  say(ann, 'Free again');
  client.discard(client.snapshot.returned.map(({ id }) => id));
  await until(gm.client, () => said(gm).includes('Free again'));
  await until(client, (now) => isSettled(now) && !now.saving.problem);
});

test('large actions made offline stop short of the limit, and leave room to play', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const ann = await club.guest(gm, 'Ann');
  await unplug(ann);
  const large = { type: 'rename', name: 'Ann', padding: 'x'.repeat(250 * KB) } as const;
  const results = Array.from({ length: 70 }, () => ann.client.act(large));
  expect(results.filter(({ ok }) => ok)).toHaveLength(32);
  expect(results.at(-1)).toMatchObject({ error: expect.stringContaining('8 MB of your changes') });
  say(ann, 'Still here');
  await plugIn(ann);
  await until(gm.client, () => said(gm).includes('Still here'));
});

test('a journal too large for one frame stops only the journal, and goes once it is cut', async () => {
  const club = await Club.open({ limits: { frame: { ...LIMITS.frame, player: 100 * KB } } });
  const { gm, ann } = await club.evening();
  const journal = ann.client.docs.commons.getText('journal');
  journal.insert(0, 'x'.repeat(200 * KB));
  await until(ann.client, ({ saving }) => saving.problem?.includes('too much to send at once'));
  say(ann, 'Still here');
  await until(gm.client, () => said(gm).includes('Still here'));
  journal.delete(5, journal.length - 5);
  await until(ann.client, (now) => isSettled(now) && !now.saving.problem);
  await agree(ann, gm);
  expect(gm.client.docs.commons.getText('journal').toJSON()).toBe('xxxxx');
});

test('a player who has used their share of the log plays on, but cannot fill it with large rows', async () => {
  const club = await Club.open({ limits: { log: 512 * KB } });
  const gm = await club.gm();
  const ann = await club.guest(gm, 'Ann');
  for (let i = 0; i < 20; i++) act(ann, { type: 'roll', expression: '1000d6' });
  say(ann, 'Still here');
  await agree(ann, gm);
  expect(ann.client.snapshot.returned.at(-1)?.reason).toBe(
    'You have added 32 KB to this table’s log, so nothing over 16 KB is taken.',
  );
  expect(said(gm)).toEqual(['Still here']);
  expect(gm.client.snapshot.returned).toEqual([]);
});
