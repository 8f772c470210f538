import { fail, ok, SYSTEM_IDS, type Id, type Result, type TableState } from '@darklantern/rules';
import { strFromU8 } from 'fflate';
import * as v from 'valibot';
import * as Y from 'yjs';
import type { Archive, ArchivedAsset } from '../client/core/types';
import { unpackPages } from '../notebook/archive';
import { messageOf } from '../protocol/json';
import { hashBytes, seatIdOf, seatWithKey, tableIdOf } from '../protocol/keys';
import { LIMITS, sizeInWords } from '../protocol/limits';
import { bulkNamedIn, UnpackedValues } from '../protocol/bulk';
import { lazyChapter, outlineOf } from '../protocol/lazy-chapters';
import { paced, tally, type OnProgress } from '../protocol/paced';
import { closingState, readChapter, type Chapter } from '../protocol/chapter';
import { assetTypeOf } from '../protocol/assets';
import { applyWhole } from '../storage/stored-doc';
import { extract, openZip, type OpenedZip } from './container';
import { parseManifest, type Manifest } from './format';
import { damaged, nameOf, DOCS, readName, TABLE_FILE } from './layout';
import { lastSeqOf, RowSchema } from './rows';
import type { FileInput, ZipEntry } from './zip';

interface Unzipped {
  readonly parts: ReadonlyMap<string, Uint8Array>;
  /** Those that were checked and left in the file, by hash. */
  readonly assets: ReadonlyMap<string, ArchivedAsset>;
  readonly altered: readonly string[];
}

type Advance = ReturnType<typeof tally>;

/** Roughly what a byte costs. An asset is only hashed, and a chapter is unpacked and then played. */
const WORK = { asset: 1, unpacking: 3, playing: 6 };

const kindOf = ({ name }: ZipEntry) => readName(name)?.kind;
const unpackingWork = (entry: ZipEntry) =>
  entry.size * (kindOf(entry) === 'image' ? WORK.asset : WORK.unpacking);
const playingWork = (entry: ZipEntry) =>
  kindOf(entry) === 'chapter' ? entry.size * WORK.playing : 0;

export interface TableFile {
  readonly table: Id;
  readonly savedAt: number;
  readonly chapters: readonly Chapter[];
  /** After the last row. */
  readonly state: TableState;
  /** Parts of the log that fail their checksum. They are read anyway, so that the row can be named. */
  readonly altered: readonly string[];
  /** A public log has none. */
  readonly archive?: Archive;
}

const StateSchema = v.object({
  system: v.picklist(SYSTEM_IDS),
  settings: v.object({ name: v.string() }),
  seats: v.record(v.string(), v.object({ id: v.string(), name: v.string() })),
  scenes: v.record(v.string(), v.object({})),
  tokens: v.record(v.string(), v.object({})),
});

/** The parts of one kind, as [id, bytes], in the order of their names. */
const partsOfKind = ({ parts }: Unzipped, kind: string) =>
  [...parts]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, bytes]) => {
      const part = readName(name);
      return part?.kind === kind ? [[part.id, bytes] as const] : [];
    });

async function unzip(
  { manifest, entries }: OpenedZip<Manifest>,
  keepsAssets: boolean,
  advance: Advance,
): Promise<Result<Unzipped>> {
  const parts = new Map<string, Uint8Array>();
  const assets = new Map<string, ArchivedAsset>();
  const altered: string[] = [];
  for await (const entry of paced(entries)) {
    const { name, size, read } = entry;
    const bytes = await extract(TABLE_FILE, entry);
    if (!bytes.ok) return bytes;
    const [hash, part] = [await hashBytes(bytes.value), readName(name)];
    if (part?.kind === 'image') {
      const type = assetTypeOf(bytes.value);
      if (hash !== part.id) return damaged(`${name} does not match its hash`);
      if (!type) return damaged(`${name} is not an image or a sound`);
      if (!keepsAssets) assets.set(hash, { size, type, read });
    }
    if (part?.kind !== 'image' || keepsAssets) parts.set(name, bytes.value);
    advance(unpackingWork(entry));
    if (hash === manifest.parts[name] && (part?.kind !== 'bulk' || hash === part.id)) continue;
    if (part?.kind === 'doc') return damaged(`${name} does not match its checksum`);
    altered.push(name);
  }
  return ok({ parts, assets, altered });
}

/** Reads the chapters of one file. Each is checked whole, and then left packed. */
function chapterReader(file: Unzipped) {
  const pieces = new Map(partsOfKind(file, 'bulk'));
  const get = (hash: string) => {
    const piece = pieces.get(hash);
    return piece && strFromU8(piece);
  };
  const bulk = { get, unpacked: new UnpackedValues() };
  return (bytes: Uint8Array): Result<{ chapter: Chapter; state: TableState }> => {
    const source = { entries: () => strFromU8(bytes).trimEnd().split('\n'), bulk };
    const entries = source.entries();
    // A piece may be named many times over, so a small file could otherwise fill the memory.
    const named = entries.flatMap(bulkNamedIn);
    if (named.reduce((sum, hash) => sum + (pieces.get(hash)?.length ?? 0), 0) > LIMITS.restore)
      return damaged(`a chapter unpacks to more than ${sizeInWords(LIMITS.restore)}`);
    const read = readChapter(entries, bulk);
    if (!read.ok) return read;
    const misshapen = read.value.rows.find((row) => !v.is(RowSchema, row));
    if (misshapen) return damaged(`row ${misshapen.seq} is not a whole row`);
    return ok({
      chapter: lazyChapter(outlineOf(read.value), source),
      state: closingState(read.value),
    });
  };
}

async function readLog(
  file: Unzipped,
  advance: Advance,
): Promise<Result<Pick<TableFile, 'chapters' | 'state'>>> {
  const readPart = chapterReader(file);
  const chapters: Chapter[] = [];
  let state: TableState | undefined;
  for await (const [number, bytes] of paced(partsOfKind(file, 'chapter'))) {
    const name = nameOf.chapter(Number(number));
    try {
      const read = readPart(bytes);
      if (!read.ok) return read;
      if (outlineOf(read.value.chapter).after < lastSeqOf(chapters.at(-1)))
        return damaged(`${name} is out of order`);
      state = read.value.state;
      chapters.push(read.value.chapter);
      advance(bytes.length * WORK.playing);
    } catch (error) {
      return damaged(`${name} cannot be played (${messageOf(error)})`);
    }
  }
  return state && v.is(StateSchema, state)
    ? ok({ chapters, state })
    : damaged('its log does not make a table');
}

function readDocs({ parts }: Unzipped): Result<Pick<Archive, (typeof DOCS)[number]>> {
  const [prep, commons, mailbox, notebook] = DOCS.map((doc) => parts.get(nameOf.doc(doc)));
  if (!prep || !commons) return damaged('its prep or its journal is missing');
  try {
    for (const update of [prep, commons, mailbox]) if (update) applyWhole(new Y.Doc(), update);
  } catch (error) {
    return damaged(`its prep, journal or mailbox cannot be read (${messageOf(error)})`);
  }
  try {
    unpackPages(notebook);
  } catch (error) {
    return damaged(`its pages cannot be read (${messageOf(error)})`);
  }
  return ok({ prep, commons, desk: mailbox, ...(notebook && { notebook }) });
}

/**
 * Given bytes, its archive has the images and sounds in `images`. Given a file, it leaves them
 * there, and lists them in `assets`. Either way each has been checked against its hash.
 */
export async function readTableFile(
  input: FileInput,
  onProgress?: OnProgress,
): Promise<Result<TableFile>> {
  const zip = await openZip(TABLE_FILE, parseManifest, input);
  if (!zip.ok) return zip;
  const work = zip.value.entries.reduce(
    (sum, one) => sum + unpackingWork(one) + playingWork(one),
    0,
  );
  const advance = tally(work, onProgress);
  const file = await unzip(zip.value, ArrayBuffer.isView(input), advance);
  if (!file.ok) return file;
  const log = await readLog(file.value, advance);
  if (!log.ok) return log;
  const { table, savedAt, gm } = zip.value.manifest;
  const { altered, assets } = file.value;
  const open = { table, savedAt, ...log.value, altered };
  if (!gm) return ok(open);

  const isFounders = tableIdOf(gm.key) === table;
  const hasFounder = open.state.seats[seatIdOf(table)]?.keyHash?.startsWith(table);
  if (!hasFounder || seatWithKey(open.state, gm.key)?.role !== 'gm')
    return damaged('its GM key is not the key of its table');
  const syncedDocs = readDocs(file.value);
  if (!syncedDocs.ok) return syncedDocs;
  const images = new Map(partsOfKind(file.value, 'image'));
  const { chapters } = open;
  return ok({
    ...open,
    archive: {
      gmKey: gm.key,
      ...(!isFounders && { table }),
      restores: gm.restores,
      chapters,
      ...syncedDocs.value,
      images,
      ...(assets.size > 0 && { assets }),
    },
  });
}

/** What to restore, where the file is fit to be opened as a table. */
export function archiveIn({ altered: [altered], archive }: TableFile): Result<Archive> {
  if (altered) return damaged(`${altered} does not match its checksum`);
  return archive
    ? ok(archive)
    : fail(
        'That file holds only a table’s public log, for “darklantern verify”. Opening a table needs the GM’s own table file.',
      );
}
