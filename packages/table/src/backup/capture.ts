import { fail, IdSchema, ok, type Result } from '@darklantern/rules';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import * as v from 'valibot';
import * as Y from 'yjs';
import { holderOf } from '../client/restoring/archive';
import { orNothing, type LogCursor, type ClientContext } from '../client/core/context';
import { oldRowsUntil, withOldRows } from '../client/log/old-rows';
import { updatesUnder } from '../client/core/synced-doc';
import type { Archive } from '../client/core/types';
import { storedEntries } from '../client/log/packed-chapters';
import { packPages } from '../notebook/archive';
import { hashesInEntry, readEntries } from '../notebook/entries';
import { messageOf } from '../protocol/json';
import { hashesIn } from '../protocol/hashes-in';
import { outboxOf } from '../protocol/mailbox';
import { hashText } from '../protocol/keys';
import { bulkNamedIn } from '../protocol/bulk';
import { GatheredLog } from '../protocol/gathered-log';
import { LIMITS } from '../protocol/limits';
import { numbersUpTo, paced, type OnProgress } from '../protocol/paced';
import { chapterKey, closingState, type Chapter } from '../protocol/chapter';
import { refuse, type Reply } from '../protocol/reply';
import type { Change } from '../storage/store';
import { CountSchema } from '../protocol/wire';
import { docOf } from './rows';

/** A GM's part of a browser's store. */
export type BackupContext = Pick<ClientContext, 'store' | 'paths' | 'credentials'>;

/**
 * A table at one instant. A stored log only grows, so a place in it stands for it, and the images
 * that it uses stay in the store. Only the documents are copied, each under a name in `paths.kept`.
 */
export const CaptureSchema = v.object({
  copy: IdSchema,
  edition: IdSchema,
  chapter: CountSchema,
  entries: CountSchema,
  prep: v.string(),
  commons: v.string(),
  /** The mailbox, under the key that it is stored by. */
  desk: v.string(),
  /** Absent where there were no pages. */
  notebook: v.optional(v.string()),
  /** Old private rows are never dropped either, so the time of the newest stands for them. */
  oldRowsUntil: v.optional(CountSchema),
});
export type Capture = Readonly<v.InferOutput<typeof CaptureSchema>>;

const MOST_TRIES = 20;

/** An update's key is never used twice, so the keys name a document's contents. */
const nameOfUpdates = (keys: readonly string[]) => hashText(keys.join());

function prefixesOf({ paths }: BackupContext, { edition }: Pick<LogCursor, 'edition'>) {
  return [paths.doc(edition, 'prep'), paths.doc(edition, 'commons'), paths.mailbox].map(
    updatesUnder,
  );
}

/** Reads keys alone, and so is cheap enough to ask whether anything has changed. */
export async function describeStore(context: BackupContext, cursor: LogCursor): Promise<Capture> {
  const { store, paths } = context;
  const { copy, edition, chapter } = cursor;
  const prefixes = [chapterKey(paths.log(copy), chapter), ...prefixesOf(context, cursor)];
  const [log = [], ...syncedDocs] = await Promise.all(prefixes.map((prefix) => store.keys(prefix)));
  const [prep = '', commons = '', desk = ''] = syncedDocs.map(nameOfUpdates);
  const until = await oldRowsUntil(context);
  const pages = await store.keys(paths.pages);
  return {
    copy,
    edition,
    chapter,
    entries: log.length,
    prep,
    commons,
    desk,
    ...(pages.length > 0 && { notebook: nameOfUpdates(pages) }),
    ...(until !== undefined && { oldRowsUntil: until }),
  };
}

export const sameButForMailbox = (a: Capture, b: Capture): boolean =>
  (['copy', 'chapter', 'entries', 'prep', 'commons'] as const).every((key) => a[key] === b[key]);

const sameButForPages = (a: Capture, b: Capture): boolean =>
  sameButForMailbox(a, b) && a.desk === b.desk && a.oldRowsUntil === b.oldRowsUntil;

export const sameCapture = (a: Capture, b: Capture): boolean =>
  sameButForPages(a, b) && a.notebook === b.notebook;

/** Open tabs go on writing, so it reads until the table has held still from start to end. */
export async function capture(
  context: BackupContext,
  cursor: LogCursor,
): Promise<Result<{ captured: Capture; changes: Change[] }>> {
  const { store, paths } = context;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const captured = await describeStore(context, cursor);
    const syncedDocs = await Promise.all(prefixesOf(context, cursor).map((at) => store.list(at)));
    if (!sameButForPages(captured, await describeStore(context, cursor))) continue;
    // Nothing moves between the log and a page, so people may go on typing in those.
    const pages = await store.list(paths.pages);
    const notebook = pages.length > 0 ? nameOfUpdates(pages.map(([key]) => key)) : undefined;
    const changes = [...syncedDocs, ...(notebook ? [pages] : [])].map((updates): Change => [
      paths.kept + nameOfUpdates(updates.map(([key]) => key)),
      encoding.encode((encoder) =>
        encoding.writeAny(
          encoder,
          updates.map(([, update]) => update),
        ),
      ),
    ]);
    return ok({ captured: { ...captured, notebook }, changes });
  }
  return fail('The table is changing too fast for a snapshot. Try again in a moment.');
}

/** Reads a capture's chapters, which share their pieces. Each is checked whole, and then left packed. */
export function storedChapters(context: BackupContext, captured: Capture, mostBytes?: number) {
  const gathered = new GatheredLog(mostBytes);
  return async (chapter = captured.chapter): Promise<Reply<Chapter> | undefined> => {
    const stored = await storedEntries(context, { copy: captured.copy, chapter });
    const isLast = chapter === captured.chapter;
    if (isLast && stored.length < captured.entries)
      return refuse('missing', 'Some of its log is missing.');
    if (!isLast && stored.length === 0) return undefined;
    const entries = isLast ? stored.slice(0, captured.entries) : stored;
    const bulk = new Map<string, string>();
    for (const hash of new Set(entries.flatMap(bulkNamedIn))) {
      const piece = gathered.get(hash) ?? (await context.store.get(context.paths.bulk + hash));
      if (typeof piece === 'string') bulk.set(hash, piece);
    }
    return gathered.add(entries, bulk);
  };
}

/** Throws where it is damaged. */
async function keptParts(
  { store, paths }: BackupContext,
  name: string | undefined,
): Promise<Uint8Array[]> {
  if (name === undefined) return [];
  const kept = await store.get(paths.kept + name);
  if (kept === undefined || typeof kept === 'string') throw new Error('a part is missing');
  return decoding.readAny(decoding.createDecoder(kept)) as Uint8Array[];
}

const keptDoc = async (context: BackupContext, name: string): Promise<Y.Doc> =>
  docOf(...(await keptParts(context, name)));

/** The assets that going back to it would need. Of a damaged one, those that can be found. */
export async function assetsIn(context: BackupContext, captured: Capture): Promise<Set<string>> {
  const chapter = await storedChapters(context, captured)();
  const [prep, commons, mailbox] = await Promise.all(
    [captured.prep, captured.commons, captured.desk].map((name) =>
      orNothing(keptDoc(context, name)),
    ),
  );
  const state = chapter?.ok && closingState(chapter.value);
  const pages = (await orNothing(keptParts(context, captured.notebook))) ?? [];
  return hashesIn(
    state,
    prep,
    commons,
    pages.flatMap(hashesInEntry),
    mailbox && outboxOf(mailbox).toArray(),
  );
}

const unreadable = (cause: string) => fail(`That snapshot cannot be read. ${cause}`);

/** It comes with no images, since those stay in the store. */
export async function archiveOf(
  context: BackupContext,
  captured: Capture,
  onProgress?: OnProgress,
): Promise<Result<Archive>> {
  const chapters: Chapter[] = [];
  const storedChapter = storedChapters(context, captured, LIMITS.restore);
  for await (const number of paced(numbersUpTo(captured.chapter), onProgress)) {
    const chapter = await storedChapter(number);
    if (chapter && !chapter.ok)
      return chapter.code === 'too-large' ? chapter : unreadable(chapter.error);
    if (chapter) chapters.push(chapter.value);
  }
  const updateOf = async (name: string) => Y.encodeStateAsUpdate(await keptDoc(context, name));
  try {
    const entries = await keptParts(context, captured.notebook);
    const notebook = packPages(readEntries(entries.map((entry) => ['', entry])).values());
    return ok({
      ...holderOf(context.credentials),
      restores: 0,
      chapters,
      prep: await updateOf(captured.prep),
      commons: await updateOf(captured.commons),
      desk: await withOldRows(context, await updateOf(captured.desk), captured.oldRowsUntil ?? -1),
      ...(notebook && { notebook }),
      images: new Map(),
    });
  } catch (error) {
    return unreadable(`Its prep, journal or notebook is damaged (${messageOf(error)}).`);
  }
}
