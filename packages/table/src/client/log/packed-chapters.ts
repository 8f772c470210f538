import { hashText } from '../../protocol/keys';
import { bulkNamedIn, type Bulk } from '../../protocol/bulk';
import { chapterKey, entryKey, type Entries } from '../../protocol/chapter';
import { fromColumns } from '../../protocol/columns';
import type { Change } from '../../storage/store';
import { grant, refuse, type Reply } from '../../protocol/reply';
import { orNothing, type LogCursor, type ClientContext } from '../core/context';
import { fetchChapter } from './fetch-chapter';

/** A chapter, packed, with all the pieces that it names. */
export interface PackedChapter {
  readonly entries: Entries;
  readonly bulk: Bulk;
}

const FETCHES_AT_ONCE = 6;

type StorePaths = ClientContext['paths'];

export const entryChanges = (
  paths: StorePaths,
  { copy, chapter }: Pick<LogCursor, 'copy' | 'chapter'>,
  entries: Entries,
  from = 0,
): Change[] => entries.map((entry, i) => [entryKey(paths.log(copy), chapter, from + i), entry]);

export const bulkChanges = (paths: StorePaths, bulk: Bulk): Change[] =>
  [...bulk].map(([hash, piece]) => [paths.bulk + hash, piece]);

export const completeFlag = (paths: StorePaths, copy: string, chapter: number): Change => [
  paths.whole(copy) + chapter,
  '',
];

async function findPiece(context: ClientContext, hash: string): Promise<Reply<string>> {
  const { store, paths, queue, relay } = context;
  const stored = await orNothing(store.get(paths.bulk + hash));
  if (typeof stored === 'string') return grant(stored);
  // A piece that was not written as we write JSON does not come back from its columns.
  for (const inColumns of [true, false]) {
    const fetched = await relay.piece(hash, inColumns);
    if (!fetched.ok) return fetched;
    const piece = fromColumns(new TextDecoder().decode(fetched.value));
    if (hashText(piece) !== hash) continue;
    queue.write([[paths.bulk + hash, piece]]);
    return grant(piece);
  }
  return refuse('damaged', 'A part of a scene arrived damaged.');
}

/** Finds the pieces that some entries name: in memory, in the store, or else on the relay. */
export async function gatherBulk(
  context: ClientContext,
  entries: Entries,
  known: Bulk = new Map(),
): Promise<Reply<Bulk>> {
  const bulk = new Map<string, string>();
  const hashes = [...new Set(entries.flatMap(bulkNamedIn))];
  const download = context.relay.downloads.begin('parts', hashes.length);
  let done = 0;
  try {
    for (let i = 0; i < hashes.length; i += FETCHES_AT_ONCE) {
      const found = await Promise.all(
        hashes.slice(i, i + FETCHES_AT_ONCE).map(async (hash) => {
          const held = known.get(hash);
          const piece = held === undefined ? await findPiece(context, hash) : grant(held);
          if (piece.ok) download.reach(++done);
          return [hash, piece] as const;
        }),
      );
      for (const [hash, piece] of found) {
        if (!piece.ok) return piece;
        bulk.set(hash, piece.value);
      }
    }
    return grant(bulk);
  } finally {
    download.end();
  }
}

export async function withBulk(
  context: ClientContext,
  entries: Reply<Entries>,
  known?: Bulk,
): Promise<Reply<PackedChapter>> {
  if (!entries.ok) return entries;
  const bulk = await gatherBulk(context, entries.value, known);
  return bulk.ok ? grant({ entries: entries.value, bulk: bulk.value }) : bulk;
}

/** As much of a chapter as the store holds without a gap. */
export async function storedEntries(
  { store, paths }: Pick<ClientContext, 'store' | 'paths'>,
  { copy, chapter }: Pick<LogCursor, 'copy' | 'chapter'>,
): Promise<string[]> {
  const log = paths.log(copy);
  const stored = await store.list(chapterKey(log, chapter));
  const gap = stored.findIndex(([key], index) => key !== entryKey(log, chapter, index));
  return stored.slice(0, gap < 0 ? undefined : gap).map(([, entry]) => String(entry));
}

/** A chapter that has been cut. One that comes from the relay is kept. */
export async function closedChapter(
  context: ClientContext,
  at: LogCursor,
  known?: Bulk,
): Promise<Reply<PackedChapter>> {
  const { store, paths, queue } = context;
  const mark = completeFlag(paths, at.copy, at.chapter);
  const isWhole = (await orNothing(store.get(mark[0]))) !== undefined;
  const stored = isWhole ? await orNothing(storedEntries(context, at)) : undefined;
  if (stored?.length) return withBulk(context, grant(stored), known);
  const request = { restores: at.restores ?? 0, chapter: at.chapter, inBackground: true };
  const packed = await withBulk(context, await fetchChapter(context, request), known);
  if (packed.ok) queue.write([...entryChanges(paths, at, packed.value.entries), mark]);
  return packed;
}
