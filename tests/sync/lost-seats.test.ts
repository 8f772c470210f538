import { inOrder, makeToken, unwrap } from '@darklantern/rules';
import { INVITE_HEADER, randomKey, tablePath } from '@darklantern/table/host';
import { expect, test } from 'vitest';
import { auditOf, back, follow, keep, withOldDataFolder } from './backups';
import { act, agree, Club, plugIn, said, say, unplug, type Member } from './club';
import { isSettled, linkOf, until } from './device';
import { call, pictureOf } from './stranger';

const charactersOf = ({ client }: Member, seat = client.seat) =>
  inOrder(client.snapshot.confirmed.tokens).filter(({ owner }) => owner === seat);

const untilUnseated = ({ client }: Member, how: string) =>
  until(client, ({ unseated }) => unseated === how);

const inviteOf = ({ client }: Member, kind: 'invite' | 'co-gm' = 'invite') => {
  const link = linkOf(client, kind);
  return link.kind === 'none' ? '' : link.key;
};

/** Bo joins and makes a character while the GM is away, and then the relay is restored without him. */
async function forgetBo(club: Club, kind: 'invite' | 'co-gm' = 'invite') {
  const { gm, ann } = await club.evening();
  await unplug(gm);
  const bo = await club.guest(gm, 'Bo', kind);
  act(bo, { type: 'new-hero', name: 'Brannoch' });
  const picture = unwrap(await bo.client.images.put(pictureOf('Brannoch')));
  await agree(bo);
  act(bo, { type: 'restyle', token: charactersOf(bo)[0].id, fields: { picture } });
  say(bo, 'Well met');
  await agree(ann, bo);
  await Promise.all([unplug(ann), unplug(bo)]);
  await club.loseDisk();
  await club.start();
  await plugIn(gm);
  return { gm, ann, bo, picture };
}

const ask = (club: Club, gm: Member, invite: string, held: object = {}) =>
  fetch(`${club.url}${tablePath(gm.client.table)}/seat-requests`, {
    method: 'POST',
    headers: { authorization: `Bearer ${randomKey()}`, [INVITE_HEADER]: invite },
    body: JSON.stringify({ name: 'Eve', role: 'player', tokens: [], ...held }),
  });

async function requestsAt({ client }: Member, count: number) {
  await until(client, ({ seatRequests = [] }) => seatRequests.length === count);
  return client.snapshot.seatRequests ?? [];
}

test('a seat that a restore lost comes back with its character and portrait, once a GM consents', async () => {
  const club = await Club.open();
  const { gm, ann, bo, picture } = await forgetBo(club);
  const [character] = charactersOf(bo);
  const { seat } = bo.client;
  say(bo, 'Still there?');
  say(gm, 'BEFORE CONSENT');
  await plugIn(ann);
  bo.cable.mend();
  await untilUnseated(bo, 'asked');
  expect(await requestsAt(gm, 1)).toEqual([
    { seat, name: 'Bo', role: 'player', characters: ['Brannoch'] },
  ]);
  expect(bo.cable.hasCarried('BEFORE CONSENT')).toBe(false);
  expect(ann.client.snapshot.seatRequests).toBeUndefined();
  expect((await ann.client.answerSeatRequest(seat, true)).ok).toBe(false);

  expect(unwrap(await gm.client.answerSeatRequest(seat, true))).toEqual([]);
  await agree(gm, ann, bo);
  expect(charactersOf(gm, seat)).toEqual([character]);
  expect(said(gm)).toContain('Still there?');
  expect(bo.client.snapshot.unseated).toBeUndefined();
  // What made the character is not offered, since applying it would make a second.
  expect(bo.client.snapshot.returned.map(({ action }) => action.type)).toEqual([
    'save-roll',
    'say',
  ]);
  expect((await gm.client.images.get(picture)).ok).toBe(true);
  expect(await requestsAt(gm, 0)).toEqual([]);
  expect((await auditOf(unwrap(await gm.client.archive()))).ok).toBe(true);
});

test('a seat that is declined counts as removed, and gets no prep meanwhile', async () => {
  const club = await Club.open();
  const { gm, bo } = await forgetBo(club, 'co-gm');
  gm.client.docs.prep?.getMap('ideas').set('twist', 'THE MAYOR DID IT');
  bo.cable.mend();
  expect(await requestsAt(gm, 1)).toMatchObject([{ role: 'gm' }]);
  unwrap(await gm.client.answerSeatRequest(bo.client.seat, false));
  await club.stop();
  await club.start();
  await untilUnseated(bo, 'removed');
  expect(await (await call(club, bo, '/seat')).json()).toBe('removed');
  expect(bo.cable.hasCarried('THE MAYOR DID IT')).toBe(false);
});

test('a lost seat whose invite was renewed asks once it has opened the new one', async () => {
  const club = await Club.open();
  const { gm, bo } = await forgetBo(club);
  unwrap(gm.client.renewInvite());
  await agree(gm);
  bo.cable.mend();
  await untilUnseated(bo, 'needs-invite');
  expect(unwrap(await bo.tables.peek(linkOf(gm.client, 'invite'))).seated).toBe(true);
  unwrap(await bo.tables.join(linkOf(gm.client, 'invite'), ''));
  expect(await requestsAt(gm, 1)).toMatchObject([{ seat: bo.client.seat }]);
});

test('asking takes an invite of the right kind, is limited, and takes nobody’s token', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  expect((await ask(club, gm, randomKey())).status).toBe(403);
  expect((await ask(club, gm, inviteOf(gm), { role: 'gm' })).status).toBe(403);
  expect((await ask(club, gm, inviteOf(gm), { name: ' ' })).status).toBe(400);
  const tokens = [
    ...['hero', 'goblin'].map((id) => makeToken({ id, name: 'Mine' })),
    { id: 'odd', name: 'Odd', size: 'huge' },
  ];
  await ask(club, gm, inviteOf(gm), { tokens });
  const [{ seat, characters }] = await requestsAt(gm, 1);
  expect(characters).toEqual(['Odd']);
  const before = gm.client.snapshot.confirmed.tokens;
  expect(unwrap(await gm.client.answerSeatRequest(seat, true))).toEqual([
    expect.stringContaining('Odd could not be brought back'),
  ]);
  await agree(gm, ann);
  expect(gm.client.snapshot.confirmed.tokens).toEqual(before);

  for (let i = 0; i < 16; i++) expect((await ask(club, gm, inviteOf(gm))).status).toBe(200);
  expect((await ask(club, gm, inviteOf(gm))).status).toBe(429);
  await requestsAt(gm, 16);
  unwrap(gm.client.renewInvite());
  expect(await requestsAt(gm, 0)).toEqual([]);
});

test('a removed player can queue nothing, offline and after a reload too', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  act(gm, { type: 'unseat', seat: ann.client.seat });
  await untilUnseated(ann, 'removed');
  const refusal = { error: expect.stringContaining('removed your seat') };
  expect(ann.client.act({ type: 'say', text: 'Hello?' })).toMatchObject(refusal);
  await ann.client.close();
  ann.cable.cut();
  const again = await club.tab(ann, ann.client.table);
  expect(again.client.act({ type: 'say', text: 'Hello?' })).toMatchObject(refusal);
});

test('a removal and a renewal outlast an older data folder that has been played on', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const old = linkOf(gm.client, 'invite');
  await withOldDataFolder(club, async () => {
    await unplug(ann);
    act(gm, { type: 'unseat', seat: ann.client.seat });
    unwrap(gm.client.renewInvite());
    await agree(gm);
    await unplug(gm);
  });
  say(ann, 'I am back');
  await plugIn(ann);
  await plugIn(gm);
  await untilUnseated(ann, 'removed');
  await agree(gm);
  expect((await (await club.device()).tables.peek(old)).ok).toBe(false);
});

test('going back keeps names and saved rolls, and one who came and was removed since stays out', async () => {
  const club = await Club.open();
  let { gm, ann } = await club.evening();
  const early = await keep(gm);
  act(ann, { type: 'rename', name: 'Annika' });
  act(ann, { type: 'save-roll', id: 'axe', roll: { name: 'Axe', expression: '1d8' } });
  const bo = await club.guest(gm, 'Bo');
  await unplug(bo);
  act(gm, { type: 'unseat', seat: bo.client.seat });
  await agree(gm, ann);
  const { seats } = gm.client.snapshot.confirmed;

  gm = await back(club, gm, early);
  ann = await follow(club, ann);
  await until(ann.client, isSettled);
  expect(ann.client.snapshot.confirmed.seats).toEqual(seats);
  bo.cable.mend();
  await untilUnseated(bo, 'removed');
  expect((await auditOf(unwrap(await gm.client.archive()))).ok).toBe(true);
});

test('another seat’s link says what it would displace, and that seat’s work is sent first', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const bo = await club.guest(gm, 'Bo');
  await unplug(ann);
  say(ann, 'Unsent');
  ann.client.docs.commons.getText('journal').insert(0, 'Day one.');
  await ann.client.close();
  ann.cable.mend();

  const link = linkOf(bo.client, 'seat');
  expect(unwrap(await ann.tables.peek(link)).displaces).toEqual({
    link: ann.client.link('seat', club.url),
    role: 'player',
    unsent: 2,
  });
  expect(unwrap(await ann.tables.peek(linkOf(gm.client, 'co-gm'))).displaces).toBeDefined();
  expect(unwrap(await ann.tables.peek(linkOf(ann.client, 'seat'))).displaces).toBeUndefined();
  expect(await ann.tables.list()).toMatchObject([{ seat: ann.client.seat }]);

  unwrap(await ann.tables.join(link, ''));
  await agree(gm);
  expect(await ann.tables.list()).toMatchObject([{ seat: bo.client.seat }]);
  expect(said(gm)).toEqual(['Unsent']);
  expect(gm.client.docs.commons.getText('journal').toJSON()).toBe('Day one.');
});
