import {
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { startRelay } from '@darklantern/relay';
import { open } from 'lmdb';
import { expect, test } from 'vitest';
import { agree, Club, plugIn, said, say } from './club';
import { until } from './device';

const PAGE = 4096;

const refusalOf = async (data: string) => (await startRelay({ port: 0, data })).error;

test('a database that is cut off anywhere is refused untouched, and the remedy works', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  say(gm, 'Before the cut.');
  await agree(gm);
  await club.stop();
  await until(gm.client, ({ link }) => link.kind === 'offline');
  const [file, whole] = [join(club.data, 'tables.mdb'), join(club.data, 'whole')];
  cpSync(file, whole);

  for (const bytes of [100, PAGE, PAGE + 900, 2 * PAGE]) {
    cpSync(whole, file);
    truncateSync(file, bytes);
    expect(await refusalOf(club.data)).toMatch(
      /tables\.mdb is (cut off|damaged).* Put back a copy .* or move tables\.mdb out/,
    );
    expect(readFileSync(file)).toEqual(readFileSync(whole).subarray(0, bytes));
  }

  rmSync(file);
  await club.start();
  await plugIn(gm);
  expect(said(await club.guest(gm, 'Ann'))).toEqual(['Before the cut.']);
});

test('a sound database that lmdb left short is opened', async () => {
  const club = await Club.open();
  await club.stop();
  const path = join(club.data, 'tables.mdb');
  const database = open({ path, overlappingSync: false });
  const isShort = () => {
    const { lastPageNumber, pageSize } = database.getStats();
    return statSync(path).size < (lastPageNumber + 1) * pageSize;
  };
  // Pages that are taken and freed in one transaction are never written.
  for (let round = 0; round < 20 && !isShort(); round++)
    database.transactionSync(() => {
      const keys = Array.from({ length: 200 * (round + 1) }, (_, i) => `scratch/${i}`);
      for (const key of keys) database.putSync(key, 'x'.repeat(500));
      for (const key of keys) database.removeSync(key);
      database.putSync('round', String(round));
    });
  expect(isShort()).toBe(true);
  await database.close();

  await club.start();
  await agree(await club.gm());
  expect(readdirSync(club.data)).not.toContain('tables.mdb.check');
});

test('an empty format.json is written again, and a spoiled one says how to recover', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  await club.stop();
  const file = join(club.data, 'format.json');
  const stamp = readFileSync(file, 'utf8');
  writeFileSync(file, '{"form');
  expect(await refusalOf(club.data)).toMatch(/damaged.* Delete its format\.json and start again/);

  for (const spoil of [() => rmSync(file), () => writeFileSync(file, '')]) {
    spoil();
    await club.start();
    expect(readFileSync(file, 'utf8')).toBe(stamp);
    await agree(gm);
    await club.stop();
  }
});

test('a second relay with the same process id is refused, and the first goes on', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  expect(await refusalOf(club.data)).toContain(
    `in use by process ${process.pid}, perhaps in another container`,
  );
  say(gm, 'Still here.');
  await agree(gm);
});
