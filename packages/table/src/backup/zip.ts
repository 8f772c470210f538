// Zips are written and read a part at a time, since a campaign's images do not fit in memory.
import { deflateSync, inflateSync, strFromU8, Zip, ZipPassThrough } from 'fflate';
import { MB } from '../protocol/limits';
import { paced } from '../protocol/paced';

const [STORED, DEFLATE] = [0, 8];
/** A stored part's CRC is worked out this much at a time, so that the page can draw between. */
const SLICE_BYTES = 4 * MB;

/** Takes its bytes in one piece. A zip holds on to its entries, and fflate's `ZipDeflate` to its buffers. */
class Deflated extends ZipPassThrough {
  override compression = DEFLATE;

  protected override process(bytes: Uint8Array, isLast: boolean): void {
    this.ondata(null, deflateSync(bytes), isLast);
  }
}

export interface NewEntry {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly isDeflated: boolean;
}

const slicesOf = (bytes: Uint8Array) =>
  Array.from({ length: Math.ceil(bytes.length / SLICE_BYTES) || 1 }, (_, i) =>
    bytes.subarray(i * SLICE_BYTES, (i + 1) * SLICE_BYTES),
  );

async function* chunksOf(entries: AsyncIterable<NewEntry>): AsyncGenerator<Uint8Array, void> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    if (chunk.length > 0) chunks.push(chunk);
  });
  for await (const { name, bytes, isDeflated } of entries) {
    const entry = isDeflated ? new Deflated(name) : new ZipPassThrough(name);
    zip.add(entry);
    const slices = isDeflated ? [bytes] : slicesOf(bytes);
    for await (const slice of paced(slices)) {
      entry.push(slice, slice === slices.at(-1));
      yield* chunks.splice(0);
    }
  }
  zip.end();
  yield* chunks;
}

/**
 * A browser puts a response's body on its disk as it arrives. Blobs that a page makes from bytes
 * stay in Chromium's memory, and past 500 MB in all they may be made and then not be readable.
 */
export async function writeZip(entries: AsyncIterable<NewEntry>): Promise<Blob> {
  const chunks = chunksOf(entries);
  let cause: unknown;
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const next = await chunks.next().catch((error: unknown) => Promise.reject((cause = error)));
      if (next.done) stream.close();
      else stream.enqueue(next.value);
    },
  });
  const headers = { 'content-type': 'application/octet-stream' };
  // A response says only that it failed.
  return new Response(body, { headers }).blob().catch((error) => Promise.reject(cause ?? error));
}

/** A file that is read a range at a time. */
export interface OpenFile {
  readonly size: number;
  /** It gives fewer bytes where the file ends sooner. */
  read(from: number, to: number): Promise<Uint8Array>;
}

export type FileInput = Uint8Array | Blob | OpenFile;

export function openFile(input: FileInput): OpenFile {
  if ('read' in input) return input;
  // Copied, since IndexedDB would store the whole of a buffer that an image is only a part of.
  if ('subarray' in input)
    return {
      size: input.length,
      read: async (from, to) => new Uint8Array(input.subarray(from, to)),
    };
  const read = async (from: number, to: number) =>
    new Uint8Array(await input.slice(from, to).arrayBuffer());
  return { size: input.size, read };
}

/** A part, as a zip's index lists it. */
export interface ZipEntry {
  readonly name: string;
  /** Unpacked. */
  readonly size: number;
  /** Rejects where it cannot be unpacked. */
  read(): Promise<Uint8Array>;
}

// The records of PKWARE's APPNOTE. fflate reads an index only from a whole zip in memory.
const END = { mark: 0x06054b50, bytes: 22, count: 10, start: 16 };
const LOCATOR_64 = { mark: 0x07064b50, bytes: 20, end: 8 };
const END_64 = { bytes: 56, count: 32, start: 48 };
const LISTING = { mark: 0x02014b50, bytes: 46, method: 10, packed: 20, size: 24, name: 28, at: 42 };
const HEADER = { bytes: 30, name: 26, extra: 28 };
const [EXTRA_64, IN_EXTRA_64] = [1, 0xffffffff];
const MOST_COMMENT_BYTES = 0xffff;
const MOST_INDEX_BYTES = 32 * MB;
/** Deflate shrinks nothing by more. */
const MOST_RATIO = 1032;

/** Where a zip's first name begins. */
export const FIRST_NAME_AT = HEADER.bytes;

/** Little-endian numbers. Reading past the end throws. */
async function fieldsIn(file: OpenFile, from: number, to: number) {
  const bytes = await file.read(from, Math.min(to, file.size));
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return {
    bytes,
    u16: (at: number) => view.getUint16(at, true),
    u32: (at: number) => view.getUint32(at, true),
    u64: (at: number) => Number(view.getBigUint64(at, true)),
  };
}

async function findIndex(file: OpenFile): Promise<{ count: number; start: number }> {
  const from = Math.max(0, file.size - LOCATOR_64.bytes - END.bytes - MOST_COMMENT_BYTES);
  const { bytes, u16, u32, u64 } = await fieldsIn(file, from, file.size);
  let end = bytes.length - END.bytes;
  while (u32(end) !== END.mark) end--;
  const locator = end - LOCATOR_64.bytes;
  if (locator < 0 || u32(locator) !== LOCATOR_64.mark)
    return { count: u16(end + END.count), start: u32(end + END.start) };
  const at = Math.min(u64(locator + LOCATOR_64.end), file.size);
  const end64 = await fieldsIn(file, at, at + END_64.bytes);
  return { count: end64.u64(END_64.count), start: end64.u64(END_64.start) };
}

/** Throws on reaching a place where the index is missing or damaged. */
export async function* listZip(file: OpenFile): AsyncGenerator<ZipEntry> {
  const { count, start } = await findIndex(file);
  if (start > file.size) throw new RangeError('its index lies past its end');
  const { bytes, u16, u32, u64 } = await fieldsIn(file, start, start + MOST_INDEX_BYTES);
  for (let [listed, at] = [0, 0]; listed < count; listed++) {
    if (u32(at) !== LISTING.mark) throw new RangeError('its index is damaged');
    const [nameBytes, extraBytes, commentBytes] = [0, 2, 4].map((i) =>
      u16(at + LISTING.name + i),
    ) as [number, number, number];
    const extra = at + LISTING.bytes + nameBytes;
    let wide = extra;
    while (wide + 4 <= extra + extraBytes && u16(wide) !== EXTRA_64) wide += 4 + u16(wide + 2);
    // Those that did not fit follow the extra field's four bytes of header, in this order.
    const [size, packed, header] = [LISTING.size, LISTING.packed, LISTING.at].map((field) =>
      u32(at + field) === IN_EXTRA_64 ? u64((wide += 8) - 4) : u32(at + field),
    ) as [number, number, number];
    const method = u16(at + LISTING.method);
    if (header + packed > file.size || (method === DEFLATE && size > packed * MOST_RATIO))
      throw new RangeError('its index gives a false size');
    yield {
      name: strFromU8(bytes.subarray(at + LISTING.bytes, extra)),
      size: method === STORED ? packed : size,
      read: () => readEntry(file, { method, header, packed, size }),
    };
    at = extra + extraBytes + commentBytes;
  }
}

async function readEntry(
  file: OpenFile,
  { method, header, packed, size }: Record<'method' | 'header' | 'packed' | 'size', number>,
): Promise<Uint8Array> {
  if (method !== STORED && method !== DEFLATE) throw new Error(`unknown compression ${method}`);
  const { u16 } = await fieldsIn(file, header, header + HEADER.bytes);
  const from = header + HEADER.bytes + u16(HEADER.name) + u16(HEADER.extra);
  const bytes = await file.read(from, from + packed);
  return method === STORED ? bytes : inflateSync(bytes, { out: new Uint8Array(size) });
}
