import 'fake-indexeddb/auto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startRelay } from '@darklantern/relay';
import { unwrap } from '@darklantern/rules';
import {
  browserStore,
  memoryStore,
  openLocalTables,
  type Store,
  type Stored,
} from '@darklantern/table';
import { randomKey } from '@darklantern/table/host';
import { open } from 'lmdb';
import { expect, test } from 'vitest';
import { agree, Club, plugIn, said, say, unplug } from './club';
import { until } from './device';

async function withDatabase<T>(
  club: Club,
  use: (database: ReturnType<typeof open<Stored, string>>) => T,
) {
  const database = open<Stored, string>({ path: join(club.data, 'tables.mdb') });
  try {
    return await use(database);
  } finally {
    await database.close();
  }
}

test.each([
  ['a row', /\/log\/000000\/000002$/, '{"seq":2,"cut off', 'cannot load this table'],
  ['the cover', /\/cover$/, null, 'cannot load this table'],
  ['a newer cover', /\/cover$/, '{"format":999}', 'newer version'],
  ['prep', /\/prep\//, Uint8Array.of(1, 200, 3), 'cannot load a part of this table'],
])(
  'where %s fails to load, the relay says so and saves nothing over it',
  async (_, pattern, value, message) => {
    const club = await Club.open();
    const { gm, ann } = await club.evening();
    await Promise.all([unplug(gm), unplug(ann)]);
    await club.stop();
    const dump = () => withDatabase(club, (database) => [...database.getRange()]);
    const key = (await dump()).find((entry) => pattern.test(entry.key))?.key ?? '';
    await withDatabase(club, (database) =>
      value === null ? database.remove(key) : database.put(key, value),
    );
    const isKept = ({ key }: { key: string }) => !key.includes('/desk/');
    const before = (await dump()).filter(isKept);

    await club.start();
    gm.cable.mend();
    await until(gm.client, ({ link }) => link.reason?.includes(message));
    const other = await club.gm();
    await club.stop();
    const after = (await dump()).filter(({ key }) => !key.startsWith(other.client.table));
    expect(after.filter(isKept)).toEqual(before);
  },
);

test('a newer data folder is refused untouched', async () => {
  const club = await Club.open();
  await club.stop();
  writeFileSync(join(club.data, 'format.json'), '{"format":999}');
  const contents = () =>
    readdirSync(club.data).map((name) => readFileSync(join(club.data, name)).toString('hex'));
  const before = contents();
  expect(await startRelay({ port: 0, data: club.data })).toMatchObject({
    error: expect.stringContaining('newer version'),
  });
  expect(contents()).toEqual(before);
});

test('newer browser data is refused untouched', async () => {
  const values = new Map([['format', '999']]);
  const tables = await openLocalTables({ relay: 'http://127.0.0.1', store: memoryStore(values) });
  expect(tables).toMatchObject({ error: expect.stringContaining('newer version') });
  expect([...values]).toEqual([['format', '999']]);
});

test('damaged prep in the browser is an error, and is never saved over', async () => {
  const gm = await (await Club.open()).gm();
  await gm.client.close();
  const key = (await gm.store.keys('')).find((name) => name.includes('/prep/updates/')) ?? '';
  await gm.store.write([[key, Uint8Array.of(1, 200, 3)]]);
  const before = await gm.store.list('');
  expect(await gm.tables.open(gm.client.table)).toMatchObject({
    error: expect.stringContaining('Nothing in it has been changed'),
  });
  expect(await gm.store.list('')).toEqual(before);
});

test('a damaged log in the browser is fetched again', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  await ann.client.close();
  const key = (await ann.store.keys('')).find((name) => name.endsWith('/000000/000002')) ?? '';
  await ann.store.write([[key, '{"cut off']]);
  expect((await club.sit(ann, gm.client.table)).client.snapshot.state).toEqual(
    gm.client.snapshot.state,
  );
});

test('"saved" waits for the commit, and a full store is reported and recovered from', async () => {
  const club = await Club.open();
  const inner = memoryStore();
  let gate = () => Promise.resolve();
  const store: Store = { ...inner, write: (changes) => gate().then(() => inner.write(changes)) };
  const gm = await club.gm(store);
  await unplug(gm);

  let refuse: (error: Error) => void = () => undefined;
  const full = new Promise<void>((_, reject) => (refuse = reject));
  gate = () => full;
  say(gm, 'One');
  await new Promise((settle) => setImmediate(settle));
  expect(gm.client.snapshot.saving.here).toBe('saving');
  refuse(new DOMException('No room', 'QuotaExceededError'));
  await until(gm.client, ({ saving }) => saving.here === 'failed');
  expect(gm.client.snapshot.saving.problem).toContain('storage is full');
  say(gm, 'Two');
  expect((await gm.client.archive()).ok).toBe(true);

  gate = () => Promise.resolve();
  await until(gm.client, ({ saving }) => saving.here === 'saved');
  expect(said(await club.tab(gm, gm.client.table))).toEqual(['One', 'Two']);
});

test('IndexedDB that is wiped under an open table is filled again, unsent work included', async () => {
  const club = await Club.open();
  const name = randomKey();
  const gm = await club.gm(browserStore(name));
  say(gm, 'Sent');
  await agree(gm);
  await unplug(gm);
  say(gm, 'Unsent');
  await until(gm.client, ({ saving }) => saving.here === 'saved');
  indexedDB.deleteDatabase(name);
  await until(
    gm.client,
    ({ saving }) => saving.here === 'saved' && saving.problem?.includes('cleared'),
  );
  await gm.client.close();

  const reopened = await club.sit(await club.device(browserStore(name)), gm.client.table);
  expect(said(reopened)).toEqual(['Sent', 'Unsent']);
});

test('two tabs of one browser see each other’s work while offline', async () => {
  const club = await Club.open();
  const first = await club.gm(browserStore(randomKey()));
  const second = await club.sit(first, first.client.table);
  await Promise.all([unplug(first), unplug(second)]);
  say(first, 'From one');
  await until(second.client, () => said(second).length === 1);
  say(second, 'From two');
  await Promise.all([plugIn(first), plugIn(second)]);
  await agree(first, second);
  expect([said(first), said(second)]).toEqual(Array(2).fill(['From one', 'From two']));
});

test('a document with thousands of edits stays a few records long', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  for (let i = 0; i < 1200; i++) gm.client.docs.commons.getText('journal').insert(i, 'x');
  await agree(gm);
  await gm.client.close();
  expect((await gm.store.keys('')).filter((key) => key.includes('/commons/')).length).toBeLessThan(
    500,
  );
  gm.cable.cut();
  const client = unwrap(await gm.tables.open(gm.client.table));
  expect(client.docs.commons.getText('journal').length).toBe(1200);
  await client.close();
});
