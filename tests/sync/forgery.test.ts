import { CLOSE, randomKey, SYNC, syncFrame } from '@darklantern/table/host';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { agree, Club, said, say } from './club';
import { until } from './device';
import { call, pictureOf, rawSocket, rawSocketOf, itemOf } from './stranger';

test('GM actions, the relay’s own and moves of another’s token change nothing', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const before = gm.client.snapshot.state;
  const forged = [
    { type: 'edit', scene: 'hall', edits: [{ op: 'remove', kind: 'tokens', id: 'goblin' }] },
    { type: 'settings', fields: { paused: true } },
    { type: 'join', role: 'gm', seat: { id: 'mole', name: 'Mole', keyHash: '0'.repeat(64) } },
    { type: 'move', token: 'goblin', path: [{ col: 6, row: 3 }], follows: null },
    { type: 'unseat', seat: gm.client.seat },
    null,
  ];
  const desk = await rawSocketOf(club, ann, 'desk');
  desk.push(
    'outbox',
    'not JSON',
    7,
    ...forged.map((action) => itemOf(action, { seat: gm.client.seat })),
  );
  await until(ann.client, ({ returned }) => returned.length === forged.length);
  await agree(gm, ann);
  expect({
    ...gm.client.snapshot.state,
    seats: Object.keys(gm.client.snapshot.state.seats),
  }).toEqual({
    ...before,
    seats: Object.keys(before.seats),
  });
});

test('a player cannot choose an online roll, and a chosen seed is marked as offline', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const seed = randomKey();
  const desk = await rawSocketOf(club, ann, 'desk');
  const action = { type: 'say', text: 'Lucky', seed };
  desk.push(
    'outbox',
    itemOf(action, { seed }),
    itemOf(action, { offline: { seed, dice: '', needs: [] } }),
  );
  await until(gm.client, () => said(gm).length === 2);
  const rows = gm.client.snapshot.log
    .slice(-2)
    .map((entry) => 'row' in entry && [entry.row.seed === seed, entry.row.offline]);
  expect(rows).toEqual([
    [false, false],
    [true, true],
  ]);
});

test('a write to the log is ignored', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const log = await rawSocketOf(club, ann, 'log/0');
  log.push('entries', JSON.stringify({ seq: 5, note: 'FORGED' }));
  await log.flush();
  await agree(gm, ann);
  const late = await club.guest(gm, 'Bo');
  expect([gm, late].map(({ cable }) => cable.hasCarried('FORGED'))).toEqual([false, false]);
});

test('a key with no seat, or a seat at another table, opens nothing', async () => {
  const club = await Club.open();
  const [{ gm }, other] = [await club.evening(), await club.gm()];
  const { table } = gm.client;
  const stranger = await rawSocket(club, table, randomKey(), '0/log/0');
  expect([await stranger.closed, stranger.frames]).toEqual([CLOSE.refused, []]);
  const headers = { authorization: `Bearer ${other.client.link('seat', '')?.slice(-32)}` };
  for (const [method, path] of [
    ['GET', ''],
    ['GET', '/log/0/0'],
    ['GET', '/images'],
    ['PUT', ''],
  ])
    expect((await call(club, gm, path ?? '', { method, headers })).status).toBe(403);
});

test('a cut-off update closes its socket and leaves the document whole', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const doc = new Y.Doc();
  doc.getText('journal').insert(0, 'HALF OF THIS');
  doc.getMap('more').set('key', 'x'.repeat(200));
  for (const frame of [
    syncFrame(SYNC.update, Y.encodeStateAsUpdate(doc).slice(0, -100)),
    Uint8Array.of(9),
    Uint8Array.of(),
  ]) {
    const commons = await rawSocketOf(club, ann, 'commons');
    commons.socket.send(frame);
    expect(await commons.closed).toBe(CLOSE.unreadable);
  }
  say(ann, 'Still playing');
  await agree(gm, ann);
  expect((await club.guest(gm, 'Bo')).client.docs.commons.getText('journal').length).toBe(0);
});

test('an upload is checked by its bytes, whatever it claims to be', async () => {
  const club = await Club.open();
  const { ann } = await club.evening();
  const svg = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>',
  );
  expect(await ann.client.images.put(svg)).toMatchObject({
    error: expect.stringContaining('not a PNG'),
  });
  const hash = Buffer.from(await crypto.subtle.digest('SHA-256', svg)).toString('hex');
  const put = async (body: Uint8Array) =>
    (
      await call(club, ann, `/images/${hash}`, {
        method: 'PUT',
        body: Buffer.from(body),
        headers: { 'content-type': 'image/png' },
      })
    ).json();
  expect(await put(svg)).toMatchObject({
    code: 'invalid',
    error: expect.stringContaining('not a PNG'),
  });
  expect(await put(pictureOf('other'))).toMatchObject({
    error: 'That image does not match its hash.',
  });
});
