import { unwrap } from '@darklantern/rules';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { tableIdOf } from '../protocol/keys';
import { MB } from '../protocol/limits';
import { checkSizes, checkTableFileSize } from './layout';
import { archiveIn, readTableFile } from './read';
import { bytesOf, fileOf, sampleArchive, withPart, withRow } from './test-archive';
import { writePublicLog } from './write';

const archive = await sampleArchive();
const file = await fileOf(archive);
const image = `images/${[...archive.images.keys()][0]}.gif`;

async function open(bytes) {
  const read = await readTableFile(bytes);
  return read.ok ? archiveIn(read.value) : read;
}

const withManifest = (fields) =>
  withPart(file, 'table.json', (text) => JSON.stringify({ ...JSON.parse(text), ...fields }));

test('a table comes back from its file as it went in', async () => {
  expect(unwrap(await open(file))).toEqual(archive);
  expect(Object.keys(unzipSync(file))).toEqual([
    'table.json',
    'log/000000.jsonl',
    expect.stringMatching(/^bulk\/[0-9a-f]{64}\.json$/),
    'log/000001.jsonl',
    'prep.yjs',
    'commons.yjs',
    image,
  ]);
});

test('a file that a zip tool has repacked, with folders and litter of its own, still opens', async () => {
  const repacked = zipSync({
    'log/': new Uint8Array(),
    '.DS_Store': strToU8('x'),
    ...unzipSync(file),
  });
  expect(unwrap(await open(repacked))).toEqual(archive);
});

test('a public log has no key, prep or image, and does not open as a table', async () => {
  const log = await bytesOf(
    unwrap(await writePublicLog(tableIdOf(archive.gmKey), archive.chapters)),
  );
  const parts = Object.entries(unzipSync(log));
  expect(parts.filter(([name]) => !/^(log|bulk)\//.test(name)).map(([name]) => name)).toEqual([
    'table.json',
  ]);
  expect(parts.some(([, bytes]) => Buffer.from(bytes).includes(archive.gmKey))).toBe(false);
  expect(unwrap(await readTableFile(log)).chapters).toEqual(archive.chapters);
  expect((await open(log)).error).toMatch(/only a table’s public log/);
});

test('a file that is cut off anywhere says so', async () => {
  for (let length = 2; length < file.length; length += length < 60 ? 1 : 97)
    expect((await open(file.subarray(0, length))).error).toMatch(/is cut off/);
  expect((await open(file.subarray(0, -1))).error).toMatch(/is cut off/);
});

test('a changed byte is refused, unless it is one that the table does not depend on', async () => {
  let refused = 0;
  for (let at = 0; at < file.length; at += 23) {
    const opened = await open(file.map((byte, i) => (i === at ? byte ^ 0x10 : byte)));
    if (opened.ok) expect({ ...opened.value, restores: 0 }).toEqual(archive);
    else refused++;
  }
  expect(refused).toBeGreaterThan(file.length / 23 / 2);
});

/** Rewrites the size that the zip's index gives for a part. */
function claimingSize(name, size) {
  const bytes = Buffer.from(file);
  const entry = bytes.lastIndexOf(name) - 46;
  bytes.writeUInt32LE(size, entry + 24);
  return bytes;
}

const key = '0'.repeat(32);
const [first, second] = archive.chapters;

test.each([
  ['an empty file', new Uint8Array(), /^That file is empty/],
  ['a map', strToU8('{"resolution":{}}'), /not a Dark Lantern table file/],
  ['another zip', zipSync({ 'a.txt': strToU8('a') }), /not a Dark Lantern table file/],
  [
    'another zip, cut off',
    zipSync({ 'a.txt': strToU8('a') }).subarray(0, 40),
    /not a Dark Lantern/,
  ],
  ['another program’s table', withManifest({ application: 'other' }), /not a Dark Lantern/],
  [
    'a newer version',
    withManifest({ format: 999, parts: 7 }),
    /newer version .*format 999.* untouched/,
  ],
  ['a newer state', withManifest({ stateVersion: 999 }), /newer version .*format 999.* untouched/],
  ['no version', withManifest({ format: undefined }), /does not say which format/],
  [
    'a manifest that is not JSON',
    withPart(file, 'table.json', () => '{'),
    /table.json is not JSON/,
  ],
  ['no date', withManifest({ savedAt: 1e300 }), /no valid “savedAt”/],
  ['a part outside its folders', withManifest({ parts: { '../x': key + key } }), /no known kind/],
  ['another table’s key', withManifest({ gm: { key, restores: 0 } }), /not the key of its table/],
  ['no log', withManifest({ parts: {} }), /does not make a table/],
  ['a missing image', withPart(file, image, () => null), /images\/.* is missing/],
  ['a changed image', withPart(file, image, (text) => `${text}!`), /does not match its hash/],
  ['changed prep', withPart(file, 'prep.yjs', () => 'x'), /prep.yjs does not match its checksum/],
  [
    'a changed row',
    withPart(file, 'log/000000.jsonl', (text) => text.replace('Mind', 'Find')),
    /000000.jsonl does not match its checksum/,
  ],
  [
    'a removed row',
    withPart(file, 'log/000000.jsonl', (text) => text.split('\n').toSpliced(3, 1).join('\n')),
    /row 3 is missing/,
  ],
  ['a false size', claimingSize('log/000000.jsonl', 4000 * MB), /damaged/],
  [
    'cut-off prep',
    await fileOf({ ...archive, prep: archive.prep.slice(0, -9) }),
    /prep.* cannot be read/,
  ],
  [
    'chapters out of order',
    await fileOf({ ...archive, chapters: [second, first] }),
    /out of order/,
  ],
  [
    'a row with no action',
    await fileOf(withRow(archive, 3, (row) => ({ ...row, action: null }))),
    /row 3 is not a whole row/,
  ],
  [
    'effects that are not effects',
    await fileOf(
      withRow(archive, 3, (row) => ({ ...row, outcome: { dice: [], effects: [null] } })),
    ),
    /cannot be played/,
  ],
])('%s is refused with its cause', async (_, bytes, cause) => {
  expect((await open(bytes)).error).toMatch(cause);
});

test('a small file that would unpack to fill the memory is refused before it does', async () => {
  const piece = Object.keys(unzipSync(file)).find((name) => name.startsWith('bulk/'));
  const mention = `{"$bulk":["${piece.slice(5, -5)}"]},`;
  const repeats = withPart(
    file,
    'log/000001.jsonl',
    (text) => `${text}[${mention.repeat(40_000)}0]`,
  );
  expect((await open(repeats)).error).toMatch(/unpacks to more than 512 MB/);
});

test('each limit names itself', () => {
  const sizes = (name, count, bytes) =>
    new Map(Array.from({ length: count }, (_, i) => [name(i), bytes]));
  const picture = (i) => `images/${String(i).padStart(64, '0')}.png`;
  expect(checkTableFileSize(2000 * MB).ok).toBe(true);
  expect(checkTableFileSize(2001 * MB).error).toBe(
    'That table file is 2,001 MB, and the limit is 2,000 MB.',
  );
  expect(checkSizes(sizes(picture, 1, 257 * MB)).error).toMatch(
    /is 257 MB, and the limit is 256 MB/,
  );
  expect(checkSizes(sizes(picture, 9, 250 * MB)).error).toMatch(/Unpacked.* the limit is 2,000 MB/);
  expect(checkSizes(sizes(picture, 65_001, 1)).error).toMatch(/65001 parts/);
  expect(checkSizes(sizes((i) => `log/00000${i}.jsonl`, 3, 200 * MB)).error).toMatch(
    /log .* 512 MB/,
  );
});
