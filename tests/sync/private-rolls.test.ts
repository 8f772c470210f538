import { unwrap } from '@darklantern/rules';
import type { PrivateRoll } from '@darklantern/table';
import { expect, test } from 'vitest';
import { release1Device } from '../formats/release-1';
import { agree, Club, plugIn, unplug, type Member } from './club';
import { linkOf } from './device';

const STEALTH: PrivateRoll = { name: 'Stealth', expression: '1d20+4 # Stealth', to: 'gm' };

const rollsOf = ({ client }: Member) => client.privateRolls.list();

test('a private saved roll follows its seat to another device, and reaches no other seat', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  await unplug(ann);
  unwrap(ann.client.privateRolls.save(STEALTH));
  await plugIn(ann);
  const phone = await club.guest(ann, '', 'seat');
  await agree(gm, ann, phone);
  expect(rollsOf(phone)).toEqual([STEALTH]);
  expect(rollsOf(gm)).toEqual([]);
  expect(JSON.stringify(unwrap(await gm.client.chapters()))).not.toContain('Stealth');

  phone.client.privateRolls.forget('Stealth');
  await expect.poll(() => rollsOf(ann), { timeout: 60_000 }).toEqual([]);
});

test('release 1 on the same seat has no button for it, and does not lose it', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  unwrap(ann.client.privateRolls.save(STEALTH));
  await agree(gm, ann);
  const device = await release1Device(club);
  const table = unwrap(await device.tables.join(linkOf(ann.client, 'seat'), ''));
  const old = await club.sit(device, table);
  await agree(old, gm, ann);
  expect(JSON.stringify(old.client.snapshot.state)).not.toContain('Stealth');
  expect(rollsOf(await club.guest(ann, '', 'seat'))).toEqual([STEALTH]);
});

test('the GM’s are in a backup', async () => {
  const gm = await (await Club.open()).gm();
  unwrap(gm.client.privateRolls.save(STEALTH));
  const archive = unwrap(await gm.client.archive());
  const elsewhere = await Club.open();
  const device = await elsewhere.device();
  const moved = await elsewhere.sit(device, unwrap(await device.tables.restore(archive)));
  expect(rollsOf(moved)).toEqual([STEALTH]);
});

test('a seat may save 100, and still change one of them', async () => {
  const { privateRolls } = (await (await Club.open()).gm()).client;
  for (let i = 0; i < 100; i++) unwrap(privateRolls.save({ ...STEALTH, name: `${i}` }));
  expect(privateRolls.save(STEALTH)).toMatchObject({
    error: expect.stringContaining('at most 100'),
  });
  expect(privateRolls.save({ ...STEALTH, name: '0', to: [] }).ok).toBe(true);
});
