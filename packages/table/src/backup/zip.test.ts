import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MB } from '../protocol/limits';
import { bytesOf } from './test-archive';
import { listZip, openFile, writeZip, type FileInput } from './zip';

async function partsOf(input: FileInput) {
  const parts: Record<string, Uint8Array> = {};
  for await (const { name, size, read } of listZip(openFile(input))) {
    parts[name] = await read();
    expect(parts[name]).toHaveLength(size);
  }
  return parts;
}

/** From Python's zipfile, made to use the 64-bit form of every size and offset, with a comment. */
const ZIP_64 =
  'UEsDBC0AAAAAAJczn10L+UNW//////////8BABQAYQEAEAAGAAAAAAAAAAYAAAAAAAAAc3RvcmVkUEsDBC0AAAAIAJ' +
  'czn12vOGG1//////////8BABQAYgEAEABRAAAAAAAAAA4AAAAAAAAAS0lNy0ksSU1RSKESAwBQSwECLQMtAAAAAACX' +
  'M59dC/lDVv//////////AQAUAAAAAAAAAAAAgAEAAAAAYQEAEAAGAAAAAAAAAAYAAAAAAAAAUEsBAi0DLQAAAAgAlz' +
  'OfXa84YbX//////////wEAHAAAAAAAAAAAAIAB/////2IBABgAUQAAAAAAAAAOAAAAAAAAADkAAAAAAAAAUEsGBiwA' +
  'AAAAAAAALQAtAAAAAAAAAAAAAgAAAAAAAAACAAAAAAAAAI4AAAAAAAAAegAAAAAAAABQSwYHAAAAAAgBAAAAAAAAAQ' +
  'AAAFBLBQYAAAAAAgACAI4AAAB6AAAABABub3Rl';

test('a zip that another tool wrote with 64-bit sizes is read', async () => {
  const { a, b } = await partsOf(Buffer.from(ZIP_64, 'base64'));
  expect([a, b].map((bytes) => strFromU8(bytes))).toEqual(['stored', 'deflated '.repeat(9)]);
});

test('parts of any length come back as they went in, here and through fflate', async () => {
  const parts = [0, 1, 4 * MB, 4 * MB + 1].flatMap((length) => {
    const bytes = new Uint8Array(Buffer.alloc(length, 'lantern'));
    const forms = length < MB ? [false, true] : [false];
    return forms.map((isDeflated) => ({ name: `${length}-${isDeflated}`, bytes, isDeflated }));
  });
  const file = await writeZip(
    (async function* () {
      yield* parts;
    })(),
  );
  for (const read of [await partsOf(file), unzipSync(await bytesOf(file))]) {
    expect(Object.keys(read)).toEqual(parts.map(({ name }) => name));
    for (const { name, bytes } of parts) expect(Buffer.compare(read[name], bytes)).toBe(0);
  }
});
