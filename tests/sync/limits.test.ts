import { unwrap } from '@darklantern/rules';
import { CLOSE, LIMITS, controlFrame, SYNC, syncFrame } from '@darklantern/table/host';
import { expect, test } from 'vitest';
import { agree, Club, said, say } from './club';
import { until } from './device';
import { call, pictureOf, rawSocketOf, itemOf } from './stranger';

const healthOf = async (club: Club) => (await fetch(`${club.url}/health`)).json();

test('a flood of frames closes its own socket, and another table plays on', async () => {
  const club = await Club.open({ limits: { framesPerSecond: 2 } });
  const [{ ann }, other] = [await club.evening(), await club.gm()];
  const flood = await rawSocketOf(club, ann, 'commons');
  for (let i = 0; i < 500; i++) flood.socket.send(controlFrame({ kind: 'beat' }));
  say(other, 'Undisturbed');
  expect(await flood.closed).toBe(CLOSE.tooFast);
  await agree(other);
  expect(said(other)).toEqual(['Undisturbed']);
});

test('all that a socket sent before closing is heard, however much waits', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const desk = await rawSocketOf(club, gm, 'desk');
  const lines = Array.from({ length: 12 }, (_, i) => `Line ${i}.`);
  const padding = 'x'.repeat(200_000);
  for (const text of lines) desk.push('outbox', itemOf({ type: 'say', text }, { padding }));
  desk.socket.close();
  await until(gm.client, () => said(gm).length === lines.length);
  expect(said(gm).toSorted()).toEqual(lines.toSorted());
});

test('a ping is answered only after the frames that were sent before it', async () => {
  const club = await Club.open();
  const raw = await rawSocketOf(club, await club.gm(), 'commons');
  const pongs = [];
  raw.socket.on('pong', (data) => pongs.push(String(data)));
  raw.socket.ping('before');
  raw.socket.send(Uint8Array.of(77));
  raw.socket.ping('after');
  expect(await raw.closed).toBe(CLOSE.unreadable);
  expect(pongs).toEqual(['before']);
});

test('actions over the rate wait their turn, in order, and none is lost', async () => {
  const gm = await (await Club.open({ limits: { actionsPerSecond: 2 } })).gm();
  const lines = Array.from({ length: 121 }, (_, i) => `Line ${i}.`);
  for (const line of lines) say(gm, line);
  await agree(gm);
  expect(said(gm)).toEqual(lines);
});

test('a frame or an action that is too large is refused by name', async () => {
  const club = await Club.open({ limits: { frame: { gm: 1e6, player: 400_000 } } });
  const { ann } = await club.evening();
  const desk = await rawSocketOf(club, ann, 'desk');
  desk.push('outbox', itemOf({ type: 'say', text: 'Hi', padding: 'x'.repeat(300_000) }));
  await until(ann.client, ({ returned }) => returned.length > 0);
  expect(ann.client.snapshot.returned[0]?.reason).toBe(
    'That action is 294 KB, and the limit is 256 KB.',
  );
  desk.socket.send(new Uint8Array(400_001));
  expect(await desk.closed).toBe(1009);
});

test('a full log refuses actions, and stays readable', async () => {
  const club = await Club.open({ limits: { log: 8192 } });
  const gm = await club.gm();
  for (let i = 0; i < 30; i++) say(gm, 'Filling the log');
  await until(gm.client, ({ saving }) => saving.waiting === 0);
  expect(gm.client.snapshot.returned[0]?.reason).toBe(
    'This table’s log has reached its limit of 8 KB.',
  );
  expect(said(gm).length + gm.client.snapshot.returned.length).toBe(30);
});

test('a journal over its limit is reported and kept here, while play goes on', async () => {
  const { gm, ann } = await (await Club.open({ limits: { commons: 4096 } })).evening();
  ann.client.docs.commons.getText('journal').insert(0, 'x'.repeat(5000));
  await until(ann.client, ({ saving }) => saving.problem?.includes('limit of 4 KB'));
  say(ann, 'Still here');
  await until(gm.client, () => said(gm).length > 0);
  await until(ann.client, ({ saving }) => saving.waiting === 1);
  expect(gm.client.docs.commons.getText('journal').length).toBe(0);
});

test('uploads are limited one by one, by player and by table', async () => {
  const limits = { image: { gm: 4096, player: 2048 }, images: { gm: 6144, player: 3072 } };
  const club = await Club.open({ limits });
  const { gm, ann } = await club.evening();
  const upload = async (member: typeof gm, text: string, bytes: number) => {
    const body = Buffer.from(pictureOf(text, bytes));
    const hash = Buffer.from(await crypto.subtle.digest('SHA-256', body)).toString('hex');
    return (await (await call(club, member, `/images/${hash}`, { method: 'PUT', body })).json())
      ?.error;
  };
  expect(await upload(ann, 'a', 3000)).toBe('That image is 3 KB, and the limit is 2 KB.');
  expect(await upload(ann, 'b', 2000)).toBeUndefined();
  expect(await upload(ann, 'c', 2000)).toBe('A player may add at most 3 KB of images to a table.');
  expect(await upload(gm, 'd', 4000)).toBeUndefined();
  unwrap(await gm.client.images.put(pictureOf('e', 1000)));
  await until(gm.client, ({ saving }) => saving.problem?.includes('reached their limit of 6 KB'));
  expect(gm.client.snapshot.saving.waiting).toBe(1);
});

test('a client that stops reading is dropped, and the others are not held up', async () => {
  const club = await Club.open({ limits: { backlog: 1024, commons: LIMITS.prep } });
  const { gm, ann } = await club.evening();
  await ann.client.close();
  gm.client.docs.commons.getText('journal').insert(0, 'x'.repeat(1e6));
  await agree(gm);
  const slow = await rawSocketOf(club, ann, 'commons');
  slow.socket.pause();
  for (let i = 0; i < 40; i++) slow.socket.send(syncFrame(SYNC.ask, Uint8Array.of(0)));
  await expect.poll(() => healthOf(club), { timeout: 60_000 }).toMatchObject({ sockets: 4 });
  await agree(gm);
  slow.socket.resume();
  await slow.closed;
  expect(slow.frames.length).toBeLessThan(40);
});

test('an idle table leaves memory, and comes back whole', async () => {
  const club = await Club.open({ idleMs: 40 });
  const gm = await club.gm();
  say(gm, 'Goodnight');
  await agree(gm);
  expect(await healthOf(club)).toEqual({ status: 'ok', tables: 1, sockets: 4 });
  await gm.client.close();
  await expect
    .poll(() => healthOf(club), { timeout: 60_000 })
    .toEqual({ status: 'ok', tables: 0, sockets: 0 });
  expect(
    said(await club.guest({ ...gm, client: (await club.sit(gm, gm.client.table)).client }, 'Ann')),
  ).toEqual(['Goodnight']);
});
