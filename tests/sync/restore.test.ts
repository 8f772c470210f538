import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { unwrap } from '@darklantern/rules';
import { exportCheckpoint, keepSetAside, type Checkpoint } from '@darklantern/table/file';
import { randomKey } from '@darklantern/table/host';
import { expect, test } from 'vitest';
import { withOldDataFolder } from './backups';
import { act, agree, Club, plugIn, said, say, step, unplug, type Member } from './club';
import { linkOf, until } from './device';
import { call, pictureOf } from './stranger';

const SMALL_CHAPTERS = { limits: { chapterRows: 4 } };

async function wholeLog(member: Member): Promise<string[]> {
  while (member.client.snapshot.hasEarlier) unwrap(await member.client.loadEarlier());
  return said(member);
}

test('a relay that lost its disk is restored from the GM’s browser', async () => {
  const club = await Club.open(SMALL_CHAPTERS);
  const { gm, ann } = await club.evening();
  const picture = unwrap(await ann.client.images.put(pictureOf('portrait')));
  act(ann, { type: 'restyle', token: 'hero', fields: { picture } });
  gm.client.docs.prep?.getMap('ideas').set('twist', 'The mayor did it');
  const lines = Array.from({ length: 10 }, (_, i) => `Line ${i}.`);
  for (const line of lines) say(ann, line);
  await agree(gm, ann);
  await expect
    .poll(async () => unwrap(await gm.client.archive()).images.size, { timeout: 60_000 })
    .toBe(1);

  await Promise.all([unplug(gm), unplug(ann)]);
  await club.loseDisk();
  await club.start();
  ann.cable.mend();
  await until(ann.client, ({ link }) => link.reason?.includes('wait for the GM'));
  say(ann, 'Anyone there?');
  await plugIn(gm);
  await agree(gm, ann);

  const coGm = await club.guest(gm, 'Di', 'co-gm');
  expect(await wholeLog(coGm)).toEqual([...lines, 'Anyone there?']);
  expect(coGm.client.docs.prep?.getMap('ideas').get('twist')).toBe('The mayor did it');
  expect((await coGm.client.images.get(picture)).ok).toBe(true);
  expect(await (await call(club, gm, '')).json()).toMatchObject({ restores: 1 });
  expect(ann.client.snapshot.returned).toEqual([]);
});

test('a long log goes to the relay gzipped, and the GM is told that it is being sent', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const lines = Array.from({ length: 80 }, () => `${randomKey()} ${'la '.repeat(200)}end`);
  for (const line of lines) say(gm, line);
  await agree(gm);
  await unplug(gm);
  await club.loseDisk();
  await club.start();

  const uploads = [];
  gm.cable.beforeRequest = async ({ method, headers, body }) => {
    if (method !== 'PUT') return;
    await until(gm.client, ({ catchingUp }) => catchingUp?.unit === 'upload');
    uploads.push([
      headers['content-encoding'],
      body.length < gm.client.snapshot.catchingUp.total / 5,
    ]);
  };
  await plugIn(gm);
  await agree(gm);
  expect(uploads).toEqual([['gzip', true]]);
  expect(gm.client.snapshot.catchingUp).toBeUndefined();
  expect(await wholeLog(await club.guest(gm, 'Di', 'co-gm'))).toEqual(lines);
});

test('a gzipped log that is damaged, or unpacks to too much, is refused by name', async () => {
  const club = await Club.open({ limits: { restore: 64 * 1024 } });
  const gm = await club.gm();
  const refusalOf = async (body) => {
    const headers = { 'content-encoding': 'gzip' };
    return (await (await call(club, gm, '', { method: 'PUT', headers, body })).json()).error;
  };
  const varied = Array.from({ length: 2500 }, randomKey).join();
  expect(await refusalOf(gzipSync(varied))).toBe('That unpacks to more than the limit of 64 KB.');
  expect(await refusalOf(gzipSync(Buffer.alloc(60_000)))).toContain('more than 50 times its size');
  for (const damaged of [gzipSync(varied).subarray(0, 99), new Uint8Array()])
    expect(await refusalOf(damaged)).toBe('That is not gzip.');
});

test('a player who was ahead of the GM is offered their own lost actions', async () => {
  const club = await Club.open(SMALL_CHAPTERS);
  const { gm, ann } = await club.evening();
  const bo = await club.guest(gm, 'Bo');
  say(ann, 'Kept');
  await agree(gm, ann, bo);
  await unplug(gm);
  const lost = Array.from({ length: 6 }, (_, i) => `Lost ${i}.`);
  for (const line of lost) say(ann, line);
  say(bo, 'Not Ann’s');
  await until(
    ann.client,
    () => said(ann).includes('Not Ann’s') && ann.client.snapshot.saving.waiting === 0,
  );
  await Promise.all([unplug(ann), unplug(bo)]);
  await club.loseDisk();
  await club.start();
  await plugIn(gm);
  say(gm, 'Where were we?');
  await plugIn(ann);
  await agree(gm, ann);

  expect(ann.client.snapshot.state).toEqual(gm.client.snapshot.state);
  expect(ann.client.snapshot.returned.map(({ action }) => action)).toEqual(
    lost.map((text) => ({ type: 'say', text })),
  );
  for (const { id } of ann.client.snapshot.returned) unwrap(ann.client.applyAgain(id));
  await agree(ann, gm);
  for (const member of [gm, ann])
    expect(await wholeLog(member)).toEqual(['Kept', 'Where were we?', ...lost]);
});

test('an action that was taken but never acknowledged is not repeated on a restored relay', async () => {
  const club = await Club.open(SMALL_CHAPTERS);
  const { gm, ann } = await club.evening();
  say(ann, 'Once');
  ann.cable.state = 'silent';
  await until(gm.client, () => said(gm).length > 0);
  for (let i = 0; i < 20; i++) act(gm, { type: 'roll', expression: '1d6' });
  await agree(gm);
  await Promise.all([unplug(gm), unplug(ann)]);
  await club.loseDisk();
  await club.start();
  await plugIn(gm);
  await plugIn(ann);
  await agree(gm, ann);
  expect(said(gm)).toEqual(['Once']);
});

test('a relay put back from an old copy of its folder is brought up to date by the GM', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  await withOldDataFolder(club, async () => {
    say(ann, 'After the backup');
    await agree(gm, ann);
    await Promise.all([unplug(gm), unplug(ann)]);
  });
  await plugIn(gm);
  await plugIn(ann);
  expect(said(await club.guest(gm, 'Bo'))).toEqual(['After the backup']);
  expect(ann.client.snapshot.returned).toEqual([]);
});

test('where such a relay has moved on, the GM’s copy is set aside and nothing forks', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  await withOldDataFolder(club, async () => {
    await unplug(ann);
    say(gm, 'Only the GM has this');
    await agree(gm);
    await unplug(gm);
  });
  await plugIn(ann);
  say(ann, 'Only the relay has this');
  await agree(ann);
  await plugIn(gm);
  expect(said(gm)).toEqual(['Only the relay has this']);
  expect(gm.client.snapshot.returned.map(({ action }) => action)).toContainEqual({
    type: 'say',
    text: 'Only the GM has this',
  });
  const { table } = gm.client;
  const aside = unwrap(await keepSetAside(gm.tables, table)) as Checkpoint;
  const { chapters } = unwrap(await exportCheckpoint(gm.tables, table, aside));
  expect(JSON.stringify(chapters)).toContain('Only the GM has this');
});

test('an archive opens on a clean browser and relay, with the same seats and links', async () => {
  const { gm, ann } = await (await Club.open(SMALL_CHAPTERS)).evening();
  const hash = unwrap(await gm.client.images.put(pictureOf('map')));
  for (let i = 0; i < 6; i++) say(ann, `Line ${i}.`);
  await agree(gm, ann);
  await unplug(gm);
  say(gm, 'Not sent yet');
  const archive = unwrap(await gm.client.archive());

  const elsewhere = await Club.open();
  const device = await elsewhere.device();
  const moved = await elsewhere.sit(device, unwrap(await device.tables.restore(archive)));
  // Nothing is said to be saved until the images are there too.
  expect(readdirSync(join(elsewhere.data, 'images', moved.client.table))).toEqual([hash]);
  const follower = await elsewhere.guest(ann, '', 'seat');
  expect(follower.client.snapshot.state).toEqual(gm.client.snapshot.state);
  expect(await wholeLog(follower)).toEqual(said(gm));
  expect(linkOf(moved.client, 'invite')).toEqual(linkOf(gm.client, 'invite'));
  expect((await call(elsewhere, moved, `/images/${hash}`)).status).toBe(200);
  expect((await ann.client.archive()).ok).toBe(false);
});

test('going back to an archive takes the log, prep and the journal back for everyone', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const { table } = gm.client;
  gm.client.docs.prep?.getMap('ideas').set('twist', 'The mayor did it');
  await agree(gm, ann);
  const archive = unwrap(await gm.client.archive());
  gm.client.docs.prep?.getMap('ideas').clear();
  ann.client.docs.commons.getText('journal').insert(0, 'Vandalism');
  step(ann, 'hero', 3, 2);
  await agree(gm, ann);

  await gm.client.close();
  const back = await club.sit(gm, unwrap(await gm.tables.restore(archive)));
  await until(ann.client, ({ link }) => link.kind === 'refused' && link.reopen);
  await ann.client.close();
  const reopened = await club.sit(ann, table);
  await agree(back, reopened);
  expect(back.client.docs.prep?.getMap('ideas').get('twist')).toBe('The mayor did it');
  for (const { client } of [back, reopened]) {
    expect(client.snapshot.state.tokens.hero?.col).toBe(2);
    expect(client.docs.commons.getText('journal').length).toBe(0);
    expect(client.snapshot.returned).toEqual([]);
  }
});

test('a damaged archive is refused, and the table stays as it was', async () => {
  const gm = await (await Club.open()).gm();
  const archive = unwrap(await gm.client.archive());
  await gm.client.close();
  const before = await gm.store.list('');
  const faults = [
    { chapters: [] },
    { gmKey: '0'.repeat(32) },
    { prep: archive.prep.slice(0, -9) },
    { images: new Map([['0'.repeat(64), pictureOf('swapped')]]) },
  ];
  for (const fault of faults)
    expect((await gm.tables.restore({ ...archive, ...fault })).ok).toBe(false);
  expect(await gm.store.list('')).toEqual(before);
});
