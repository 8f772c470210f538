import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoryStore } from '@darklantern/table';
import { expect, test } from 'vitest';
import { act, agree, Club, said, say, type Member } from '../sync/club';
import { until } from '../sync/device';
import { readFullMailbox, release1Device, release1Guest } from './release-1';

const recorded = readFullMailbox();
const { table } = recorded;
const STUCK = 'Can anybody hear me?';
const ALL = ['A small whisper', '14 rolls', '20 rolls', STUCK];

const storeOf = (who: 'gm' | 'ann') => memoryStore(new Map(recorded[who]));
const beginnings = (member: Member) => said(member).map((text) => text.split(' [[')[0]);

async function relayOfRelease1(): Promise<Club> {
  const club = await Club.open();
  await club.loseDisk();
  mkdirSync(club.data);
  for (const [name, bytes] of recorded.relay) writeFileSync(join(club.data, name), bytes);
  await club.start();
  return club;
}

test('a seat that release 1 locked out plays on, even in release 1’s client', async () => {
  expect(recorded.problem).toMatch(/stopped taking changes.*16 MB/);
  const club = await relayOfRelease1();
  const ann = await club.sit(await release1Device(club, storeOf('ann')), table);
  expect(ann.client.snapshot.log.at(-1)).toMatchObject({ row: { action: { text: STUCK } } });
  expect(ann.client.snapshot.saving).toMatchObject({ waiting: 0, problem: undefined });
  await ann.client.close();

  const reloaded = await club.sit(await club.device(ann.store), table);
  await until(reloaded.client, () => said(reloaded).length === ALL.length);
  expect(beginnings(reloaded)).toEqual(ALL);
});

test('so does one whose browser alone has the full mailbox, and its whispers return to the relay', async () => {
  const club = await Club.open();
  const gm = await club.sit(await club.device(storeOf('gm')), table);
  const ann = await club.sit(await club.device(storeOf('ann')), table);
  await until(gm.client, () => said(gm).includes(STUCK));
  expect(beginnings(ann)).toEqual(ALL);
  const tablet = await club.guest(ann, '', 'seat');
  await until(tablet.client, () => said(tablet).length === ALL.length);
  expect(beginnings(tablet)).toEqual(ALL);
});

test('release 1 goes on playing while old rows leave its inbox, and sees the latest', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const ann = await release1Guest(club, gm, 'Ann');
  const whispers = Array.from({ length: 80 }, (_, i) => `${i} `.padEnd(4000, '.'));
  for (const text of whispers) act(ann, { type: 'say', text, to: 'gm' });
  say(ann, 'Still here');
  await agree(gm, ann);
  expect(said(ann).length).toBeLessThan(whispers.length);
  expect(said(ann).slice(-10)).toEqual([...whispers.slice(-9), 'Still here']);
  await until(gm.client, () => said(gm).length > whispers.length);
});
