import { unwrap } from '@darklantern/rules';
import { parseCreateKey } from '@darklantern/table';
import { randomKey } from '@darklantern/table/host';
import { expect, test } from 'vitest';
import { act, agree, Club, said, say } from './club';
import { isSettled, linkOf, until } from './device';
import { call } from './stranger';

const TABLE = { name: 'The Crypt', system: 'open-tabletop', gmName: 'Mara' } as const;

test('a browser that opens the invite again returns to its seat', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const invite = linkOf(gm.client, 'invite');
  expect(await (await club.device()).tables.peek(invite)).toEqual({
    ok: true,
    value: { name: 'The Crypt', seated: false },
  });
  for (const { tables, client } of [ann, gm]) {
    expect(unwrap(await tables.peek(invite)).seated).toBe(true);
    unwrap(await tables.join(invite, 'Somebody else'));
    expect(await tables.list()).toMatchObject([{ seat: client.seat, name: 'The Crypt' }]);
  }
  expect(ann.client.link('invite', club.url)).toBeUndefined();
});

test('a wrong link or an empty name gets a message and changes nothing', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const { tables } = await club.device();
  const invite = linkOf(gm.client, 'invite');
  const errors = await Promise.all([
    tables.join({ table: invite.table, kind: 'invite', key: randomKey() }, 'Ann'),
    tables.join({ ...invite, table: randomKey() }, 'Ann'),
    tables.join({ table: invite.table, kind: 'none' }, 'Ann'),
    tables.join(invite, '  '),
  ]);
  expect(errors).toMatchObject(
    ['does not open the table', 'does not have that table', 'has no seat', 'must not be empty'].map(
      (text) => ({
        error: expect.stringContaining(text),
      }),
    ),
  );
  await agree(gm);
  expect([await tables.list(), Object.keys(gm.client.snapshot.state.seats)]).toEqual([
    [],
    [gm.client.seat],
  ]);
});

test('a player who calls an invite a co-GM’s is still a player', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const { tables } = await club.device();
  const invite = linkOf(gm.client, 'invite');
  if (invite.kind !== 'none') unwrap(await tables.join({ ...invite, kind: 'co-gm' }, 'Ann'));
  expect(await tables.list()).toMatchObject([{ role: 'player' }]);
});

test('a GM who lost their browser gets back in with their link, prep and invites included', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  gm.client.docs.prep?.getMap('ideas').set('twist', 'The mayor did it');
  await agree(gm);
  const again = await club.guest(gm, '', 'seat');
  expect(again.client.seat).toBe(gm.client.seat);
  expect(again.client.docs.prep?.getMap('ideas').get('twist')).toBe('The mayor did it');
  expect(linkOf(again.client, 'invite')).toEqual(linkOf(gm.client, 'invite'));
});

test('a player’s seat link does not displace the GM’s key from its browser', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  expect((await gm.tables.join(linkOf(ann.client, 'seat'), '')).ok).toBe(false);
  expect(await gm.tables.list()).toMatchObject([{ role: 'gm' }]);
});

test('a removed seat hears no more, and comes back only by a current invite', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const old = linkOf(gm.client, 'invite');
  act(gm, { type: 'unseat', seat: ann.client.seat });
  unwrap(gm.client.renewInvite());
  say(gm, 'BEHIND HER BACK');
  await agree(gm);
  await until(ann.client, ({ link }) => link.kind === 'refused');
  expect(ann.cable.hasCarried('BEHIND HER BACK')).toBe(false);
  expect((await call(club, ann, '/log/0/0')).status).toBe(403);
  expect((await ann.tables.join(old, 'Ann')).ok).toBe(false);
  const back = await club.sit(
    ann,
    unwrap(await ann.tables.join(linkOf(gm.client, 'invite'), 'Ann')),
  );
  expect(back.client.seat).not.toBe(ann.client.seat);
  expect(said(back)).toEqual(['BEHIND HER BACK']);
});

test('a co-GM cannot remove the founder, and once removed cannot reuse their invite', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const coGm = await club.guest(gm, 'Di', 'co-gm');
  expect(coGm.client.act({ type: 'unseat', seat: gm.client.seat })).toMatchObject({
    error: expect.stringContaining('cannot be removed'),
  });
  const known = linkOf(coGm.client, 'co-gm');
  act(gm, { type: 'unseat', seat: coGm.client.seat });
  await agree(gm);
  expect((await (await club.device()).tables.join(known, 'Di')).ok).toBe(false);
});

test('with a create key, making a table needs it, and joining one does not', async () => {
  const club = await Club.open({ createKey: true });
  const device = await club.device();
  expect(await device.tables.create(TABLE)).toMatchObject({
    error: expect.stringContaining('create key'),
  });
  expect(await device.tables.list()).toEqual([]);

  device.cable.cut();
  const gm = await club.tab(device, unwrap(await device.tables.create(TABLE)));
  device.cable.mend();
  await until(gm.client, ({ link }) => link.kind === 'refused');
  const key = parseCreateKey(club.relay?.createLinks[0] ?? '') ?? '';
  await club.stop();
  await club.start();
  await device.tables.setCreateKey(key);
  await until(gm.client, isSettled);
  expect((await club.guest(gm, 'Ann')).client.snapshot.link.kind).toBe('online');
  expect(club.logLines.join()).not.toContain(key);
});

test('forgetting a table leaves nothing of it in the browser', async () => {
  const { ann } = await (await Club.open()).evening();
  await ann.client.close();
  await ann.tables.forget(ann.client.table);
  expect(await ann.store.keys('')).toEqual(['format']);
});
