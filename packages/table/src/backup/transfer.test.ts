// A table's way out to a file and back in: what it reports, and what it holds meanwhile.
import { unwrap } from '@darklantern/rules';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { tableOf } from '../client/restoring/archive';
import { openLocalTables } from '../client/local-tables';
import { deleteAbandonedRestores } from '../client/restoring/restore-steps';
import type { Archive, ArchivedAsset } from '../client/core/types';
import { hashBytes } from '../protocol/keys';
import { KB, LIMITS, MB } from '../protocol/limits';
import { memoryStore, type Store, type Stored } from '../storage/store';
import { auditTableFile } from './audit';
import { exportCheckpoint, takeCheckpoint } from './checkpoints';
import { archiveIn, readTableFile } from './read';
import { goBack, goBackToFile, importTable, openAsNewTable } from './restore';
import { bytesOf, fileOf, sampleArchive } from './test-archive';
import { writePublicLog, writeTableFile } from './write';

/** More than is read to find a zip's index. */
const PICTURE_BYTES = 70 * KB;

const images = new Map<string, Uint8Array>();
for (const name of ['crypt', 'moor', 'tower']) {
  const bytes = new Uint8Array(Buffer.alloc(PICTURE_BYTES, `GIF89a ${name}`));
  images.set(await hashBytes(bytes), bytes);
}
const [first = '', , last = ''] = images.keys();
const archive: Archive = { ...(await sampleArchive()), images };
const table = tableOf(archive);
const file = await fileOf(archive);

/** A browser with no relay in reach. `before` hears of each write, and may refuse it. */
async function browser(before?: (keys: string[]) => unknown) {
  const values = new Map<string, Stored>();
  const memory = memoryStore(values);
  const store: Store = {
    ...memory,
    async write(changes) {
      await before?.(changes.flatMap(([key, value]) => (value === null ? [] : key)));
      await memory.write(changes);
    },
  };
  const fetch = () => Promise.reject(new Error('offline'));
  const tables = unwrap(await openLocalTables({ relay: 'http://127.0.0.1:1', store, fetch }));
  const held = () => [...values.keys()].flatMap((key) => /\/images\/(.*)/.exec(key)?.[1] ?? []);
  return { tables, store, values, held };
}

/** Its table names two of the three pictures. */
async function playing() {
  const here = await browser();
  const client = unwrap(await here.tables.open(unwrap(await importTable(here.tables, archive))));
  onTestFinished(() => client.close());
  client.docs.commons.getMap('pictures').set('shown', [first, last]);
  return { ...here, client };
}

async function progressOf(work: (onProgress: (done: number, total: number) => void) => unknown) {
  const told: [done: number, total: number][] = [];
  await work((done, total) => told.push([done, total]));
  return told;
}

const eachOf = (total: number) => Array.from({ length: total }, (_, i) => [i + 1, total]);

const fromFile = async () => unwrap(archiveIn(unwrap(await readTableFile(new Blob([file])))));

test('gathering a table counts its chapters, and then the hashes that it names', async () => {
  const { tables, client } = await playing();
  const named = client.images.used().size;
  expect(named).toBeGreaterThanOrEqual(2);
  expect(await progressOf((tell) => client.chapters(tell))).toEqual(eachOf(2));
  expect(await progressOf((tell) => client.archive('used', tell))).toEqual(eachOf(2 + named));
  const snapshot = unwrap(await takeCheckpoint(tables, table, 'by-hand'));
  expect(
    await progressOf((tell) => exportCheckpoint(tables, table, snapshot, tell, 'used')),
  ).toEqual(eachOf(2 + named));
});

test('going back, to a snapshot or a file, rises from its first chapter to its total', async () => {
  const { tables, client } = await playing();
  const snapshot = unwrap(await takeCheckpoint(tables, table, 'by-hand'));
  await client.close();
  for (const told of [
    await progressOf((tell) => goBack(tables, table, snapshot, 'Back', tell)),
    await progressOf((tell) => goBackToFile(tables, archive, 'Back', tell)),
  ]) {
    const shares = told.map(([done, total]) => done / total);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares[0]).toBeLessThan(0.2);
    expect(shares.at(-1)).toBe(1);
  }
});

test('writing gives a tenth to hashing, and the rest by bytes, of which an asset’s count a quarter', async () => {
  const thousandths = async (write) => {
    const told = await progressOf(write);
    expect(new Set(told.map(([, total]) => total))).toEqual(new Set([1000]));
    return told.map(([done]) => done);
  };
  const sizes = Object.values(unzipSync(file)).map(({ length }) => length);
  // After the manifest come two chapters and a piece, two documents, and three pictures.
  const work = sizes.slice(1).map((size, i) => (i < 5 ? 4 * size : size));
  const sumOf = (count: number) => work.slice(0, count).reduce((sum, one) => sum + one);
  expect(await thousandths((tell) => writeTableFile(archive, tell))).toEqual([
    ...[12, 25, 37, 50, 62, 75, 87, 100],
    ...work.map((_, i) => 100 + Math.floor((900 * sumOf(i + 1)) / sumOf(8))),
  ]);
  const ofLog = await thousandths((tell) => writePublicLog(table, archive.chapters, tell));
  expect(ofLog).toEqual([33, 66, 100, expect.any(Number), expect.any(Number), 1000]);
});

test('reading rises with each part and each chapter to its total, and a picture counts its bytes', async () => {
  const told = await progressOf((tell) => readTableFile(new Blob([file]), tell));
  const steps = told.map(([done], i) => done - (told[i - 1]?.[0] ?? 0));
  expect(steps).toHaveLength(8 + 2);
  expect(steps.slice(5, 8)).toEqual(Array(3).fill(PICTURE_BYTES));
  expect(Math.min(...steps)).toBeGreaterThan(0);
  expect(new Set(told.map(([, total]) => total))).toEqual(new Set([told.at(-1)?.[0]]));
});

test('checking counts chapters, and storing counts assets and steps of the log', async () => {
  const read = unwrap(await readTableFile(file));
  expect(await progressOf((tell) => auditTableFile(read, tell))).toEqual(eachOf(2));
  for (const open of [importTable, openAsNewTable]) {
    const [{ tables }, opened] = [await browser(), await fromFile()];
    expect(await progressOf((tell) => open(tables, opened, tell))).toEqual(eachOf(3 + 1));
  }
});

test('an export leaves its assets in the store until each is written', async () => {
  const { client, values } = await playing();
  const gathered = unwrap(await client.archive('used'));
  expect(gathered.images.size).toBe(0);
  const read = unwrap(await readTableFile(await fileOf(gathered)));
  expect(read.archive?.images).toEqual(new Map([first, last].map((one) => [one, images.get(one)])));

  for (const key of values.keys()) if (key.endsWith(last)) values.delete(key);
  expect(await writeTableFile(gathered)).toMatchObject({
    error: 'That table file could not be written (an image or a sound is no longer within reach).',
  });
});

test('assets that are too large for a file are refused before any is read', async () => {
  const read = () => Promise.reject(new Error('It was read.'));
  const asset: ArchivedAsset = { size: 250 * MB, type: 'image/png', read };
  const assets = new Map([...'012345678'].map((digit) => [digit.repeat(64), asset]));
  expect(await writeTableFile({ ...archive, assets })).toMatchObject({
    error: 'Unpacked, that table file is 2,251 MB, and the limit is 2,000 MB.',
  });
});

test('an import reads and stores one asset at a time', async () => {
  let [longest, most] = [0, 0];
  async function read(from: number, to: number) {
    longest = Math.max(longest, to - from);
    return file.slice(from, to);
  }
  const opened = unwrap(archiveIn(unwrap(await readTableFile({ size: file.length, read }))));
  expect(opened.images.size).toBe(0);
  const { tables, held } = await browser((keys) => {
    most = Math.max(most, keys.filter((key) => key.includes('/images/')).length);
  });
  unwrap(await importTable(tables, opened));
  expect([longest, most, held().sort()]).toEqual([PICTURE_BYTES, 1, [...images.keys()].sort()]);
  const again = await bytesOf(unwrap(await writeTableFile(opened)));
  expect(
    Buffer.compare(unwrap(await readTableFile(again)).archive?.images.get(last), images.get(last)),
  ).toBe(0);
});

test('an import that fails leaves the store as it was', async () => {
  const full = await browser((keys) => {
    if (keys.some((key) => key.endsWith('/bookmark'))) throw new Error('no room');
  });
  const before = new Map(full.values);
  expect(await importTable(full.tables, await fromFile())).toMatchObject({
    error: expect.stringContaining('(no room). Nothing in it has been changed.'),
  });
  expect(full.values).toEqual(before);

  const { tables, held } = await browser();
  const [kept, spoiled] = [[...images].slice(0, 1), new Map(images).set(last, new Uint8Array(9))];
  unwrap(await importTable(tables, { ...archive, images: new Map(kept) }));
  expect(await tables.restore({ ...archive, images: spoiled })).toMatchObject({
    error: 'One of that backup’s images is damaged.',
  });
  expect(held()).toEqual([first]);
});

test('a file that can no longer be read is not blamed on the browser’s storage', async () => {
  const { tables, held } = await browser();
  const read = () => Promise.reject(new Error('the file has changed'));
  const assets = new Map([['0'.repeat(64), { size: 9, type: 'image/png', read }]]);
  expect(await importTable(tables, { ...archive, assets })).toMatchObject({
    error: 'That backup cannot be read (the file has changed).',
  });
  expect(held()).toEqual([]);
});

test('a long log is stored in steps, and is a table only after the last', async () => {
  const [start, { opening, rows }] = archive.chapters;
  const talk = Array.from({ length: 1200 }, (_, i) => ({ ...rows[0], id: `r${i}`, seq: 5 + i }));
  const long = { ...archive, images: new Map(), chapters: [start, { opening, rows: talk }] };
  const writes: string[][] = [];
  const { tables } = await browser((keys) => writes.push(keys));
  expect(await progressOf((tell) => importTable(tables, long, tell))).toEqual(eachOf(3));
  // Two openings, 1,204 rows and a piece.
  expect(writes.slice(-4, -1).map((keys) => keys.length)).toEqual([500, 500, 207]);
  expect(writes.findIndex((keys) => keys.includes(`tickets/${table}`))).toBe(writes.length - 1);
});

test.each([
  ['an empty browser', false],
  ['one that has the table', true],
])('what a closed tab left of an import in %s is deleted after a day', async (_, isHere) => {
  let close: (() => void) | undefined;
  const { tables, store, values } = await browser(
    (keys) => close && keys.includes(`tickets/${table}`) && new Promise(close),
  );
  if (isHere) unwrap(await importTable(tables, archive));
  const before = [...values.keys()];
  await new Promise<void>((closed) => {
    close = closed;
    void importTable(tables, archive);
  });
  const left = [...values.keys()];
  expect(left.length).toBeGreaterThan(before.length + 1);
  await deleteAbandonedRestores(store, Date.now());
  expect([...values.keys()]).toEqual(left);
  await deleteAbandonedRestores(store, Date.now() + 24 * 3_600_000);
  expect([...values.keys()]).toEqual(before);
});

test('an import sets the table aside as it is by its last step', async () => {
  const { tables, values } = await browser((keys) => {
    const home = keys.find((key) => key.includes('/log/'))?.split('log/')[0];
    if (home && !keys.includes(`${home}bookmark`)) values.set(`${home}bookmark`, 'played on');
  });
  unwrap(await importTable(tables, archive));
  expect([...values].find(([key]) => key.endsWith('/aside'))?.[1]).toBe('played on');
});

test('an import whose first steps have been wiped makes no table', async () => {
  const { tables, values } = await browser(
    (keys) => keys.some((key) => key.includes('/log/')) && values.clear(),
  );
  expect(await importTable(tables, archive)).toMatchObject({
    error: expect.stringContaining('was cleared'),
  });
  expect([...values.keys()]).toEqual([]);
});

test('an import whose table is forgotten meanwhile makes no table', async () => {
  const { tables, values } = await browser(
    (keys) => keys.some((key) => key.includes('/log/')) && tables.forget(table),
  );
  const before = [...values.keys()];
  expect(await importTable(tables, archive)).toMatchObject({
    error: expect.stringContaining('was cleared'),
  });
  expect([...values.keys()]).toEqual(before);
});

test.each([
  ['has finished', true],
  ['is under way', false],
])('an import that fails takes nothing from another of that file that %s', async (_, isFirst) => {
  const lastSteps: { pass(): void; refuse(error: Error): void }[] = [];
  const { tables, values, held } = await browser(
    (keys) =>
      keys.includes(`tickets/${table}`) &&
      new Promise<void>((pass, refuse) => lastSteps.push({ pass, refuse })),
  );
  const failing = importTable(tables, archive);
  await expect.poll(() => lastSteps.length).toBe(1);
  const passing = importTable(tables, archive);
  await expect.poll(() => lastSteps.length).toBe(2);
  const pass = () => (lastSteps[1].pass(), passing);
  if (isFirst) await pass();
  lastSteps[0].refuse(new Error('no room'));
  expect((await failing).ok).toBe(false);
  unwrap(await pass());

  expect(held().sort()).toEqual([...images.keys()].sort());
  const copies = [...values.keys()].flatMap((key) => /\/log\/(\w+)/.exec(key)?.[1] ?? []);
  expect(new Set(copies).size).toBe(1);
  const snapshot = unwrap(await takeCheckpoint(tables, table, 'by-hand'));
  expect(unwrap(await exportCheckpoint(tables, table, snapshot)).chapters).toHaveLength(2);
});

test('a log that is too large is refused at the chapter that passes the limit', async () => {
  const { tables, client } = await playing();
  const snapshot = unwrap(await takeCheckpoint(tables, table, 'by-hand'));
  const { restore } = LIMITS;
  onTestFinished(() => void Object.assign(LIMITS, { restore }));
  Object.assign(LIMITS, { restore: 20 * KB });
  const readOn = () => expect.unreachable('The first chapter’s walls are over the limit.');
  for (const refused of [
    await client.archive('used', readOn),
    await client.chapters(readOn, LIMITS.restore),
    await exportCheckpoint(tables, table, snapshot, readOn, 'used'),
  ])
    expect(refused).toMatchObject({
      error: expect.stringMatching(
        /^This table’s log is over 20 KB, the most that can be exported/,
      ),
    });
  expect(unwrap(await client.chapters())).toHaveLength(2);
});
