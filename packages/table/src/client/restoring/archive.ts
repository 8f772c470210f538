import { fail, ok, type Id, type Result } from '@darklantern/rules';
import * as Y from 'yjs';
import { inboxOf, outboxOf } from '../../protocol/mailbox';
import { randomKey, seatWithKey, tableIdOf } from '../../protocol/keys';
import { closingState, readChapter, type Chapter } from '../../protocol/chapter';
import { GatheredLog } from '../../protocol/gathered-log';
import { LIMITS } from '../../protocol/limits';
import { outlineOf, packChapters } from '../../protocol/lazy-chapters';
import { numbersUpTo, paced, type OnProgress } from '../../protocol/paced';
import type { Change, Store } from '../../storage/store';
import { applyWhole, StoredDoc } from '../../storage/stored-doc';
import { gatherWithAssets } from '../assets/archived-assets';
import { editionsIn, undoSince } from './editions';
import type { ImageCache } from '../assets/images';
import type { LazyNotebook } from '../core/lazy-notebook';
import type { LocalLog } from '../log/local-log';
import { idsIn } from '../log/lost-rows';
import { Mailbox } from '../mailbox/mailbox';
import type { OldRows } from '../log/old-rows';
import { privateRollsOf } from '../core/private-rolls';
import type { Replica } from '../connection/reconcile';
import {
  isFounder,
  orNothing,
  storePathsOf,
  readLogCursor,
  credentialsChanges,
  type LogCursor,
  type ClientContext,
  type Credentials,
} from '../core/context';
import { loadDoc, updatesUnder } from '../core/synced-doc';
import type { Archive, AssetChoice, Claim } from '../core/types';
import { bulkChanges, entryChanges, completeFlag, storedEntries } from '../log/packed-chapters';

/** The log as it stands at the call. Chapters that this browser lacks are fetched and kept. */
export async function gatherChapters(
  log: LocalLog,
  onProgress?: OnProgress,
  mostBytes?: number,
): Promise<Result<Chapter[]>> {
  const last = log.cursor.chapter;
  const latest = log.packed(last);
  const chapters: Chapter[] = [];
  const gathered = new GatheredLog(mostBytes);
  for await (const number of paced(numbersUpTo(last), onProgress)) {
    const packed = await (number === last ? latest : log.packed(number, gathered.pieces));
    // A chapter that is neither here nor within reach must not keep the rest from being saved.
    if (!packed.ok) continue;
    const chapter = gathered.add(packed.value.entries, packed.value.bulk);
    if (!chapter.ok) return chapter;
    chapters.push(chapter.value);
  }
  return ok(chapters);
}

export const NOT_A_GM = fail(
  'Only a GM can back a table up, since a backup holds all of its prep.',
);
export const NOT_THE_FOUNDER = fail(
  'Only the GM who made this table can put a backup in its place. Open it as a new table instead.',
);

/** The part of an archive that says whose it is. */
export const holderOf = (credentials: Credentials): Pick<Archive, 'gmKey' | 'table'> => ({
  gmKey: credentials.key,
  ...(!isFounder(credentials) && { table: credentials.table }),
});

export const tableOf = ({ table, gmKey }: Archive): Id => table ?? tableIdOf(gmKey);

export const rowIdsIn = ({ chapters }: Pick<Archive, 'chapters'>): Id[] =>
  chapters.flatMap((chapter) => outlineOf(chapter).ids);

interface Parts extends Pick<Replica, 'context' | 'log' | 'mailbox'> {
  readonly docs: { readonly prep?: Y.Doc; readonly commons: Y.Doc; readonly mailbox: Y.Doc };
  readonly oldRows: OldRows;
  readonly notebook: LazyNotebook;
  readonly images: ImageCache;
}

export async function makeArchive(
  { context, log, mailbox, docs, oldRows, notebook, images }: Parts,
  assets: AssetChoice = 'all',
  onProgress?: OnProgress,
): Promise<Result<Archive>> {
  if (!docs.prep) return NOT_A_GM;
  const pages = await orNothing(notebook.open());
  if (!pages) return fail('This table’s pages could not be opened. Reload, and try again.');
  mailbox.trim();
  // Taken at one instant with the log, because publishing moves a scene from prep to the log.
  const [packedPages, desk] = [pages.pack(), Y.encodeStateAsUpdate(docs.mailbox)];
  const taken = {
    ...holderOf(context.credentials),
    restores: log.cursor.restores ?? 0,
    prep: Y.encodeStateAsUpdate(docs.prep),
    commons: Y.encodeStateAsUpdate(docs.commons),
    ...(packedPages && { notebook: packedPages }),
  };
  const gather = async (onChapter: OnProgress) => {
    const chapters = await gatherChapters(log, onChapter, LIMITS.restore);
    if (!chapters.ok) return chapters;
    return ok({ ...taken, chapters: chapters.value, desk: await oldRows.putBackInto(desk) });
  };
  return gatherWithAssets(
    { chapters: log.cursor.chapter + 1, gather },
    { source: () => images.reachable(), used: assets === 'used' ? images.used() : undefined },
    onProgress,
  );
}

async function lastRowIn(context: Pick<ClientContext, 'store' | 'paths'>, cursor: LogCursor) {
  // A chapter that has just been cut has no rows yet.
  for (const chapter of [cursor.chapter, cursor.chapter - 1]) {
    const reading = storedEntries(context, { ...cursor, chapter });
    const last = (await orNothing(reading.then(idsIn)))?.at(-1);
    if (last) return last;
  }
  return undefined;
}

/** An inbox and private saved rolls outlive a restore. The outbox becomes the archive's, less what its log answers. */
async function mailboxChanges(store: Store, prefix: string, seat: Id, archive: Archive) {
  const [stored, archived] = [await loadDoc(store, prefix), new Y.Doc()];
  if (archive.desk) applyWhole(archived, archive.desk);
  outboxOf(stored.doc).delete(0, outboxOf(stored.doc).length);
  for (const listOf of [inboxOf, outboxOf]) {
    const held = new Set(listOf(stored.doc).toArray());
    listOf(stored.doc).push(
      listOf(archived)
        .toArray()
        .filter((text) => !held.has(text)),
    );
  }
  const rolls = privateRollsOf(stored.doc);
  for (const [name, roll] of privateRollsOf(archived)) if (!rolls.has(name)) rolls.set(name, roll);
  const mailbox = new Mailbox(seat, stored.doc);
  for (const id of rowIdsIn(archive)) mailbox.noteAnswered(id);
  mailbox.trim();
  return stored.rewrite();
}

export interface RestorePlan {
  readonly credentials: Credentials;
  readonly cursor: LogCursor;
  /** Its pieces and entries, which nothing reads until `changes` are made. */
  readonly log: readonly Change[];
  readonly changes: readonly Change[];
}

/** The changes that make an archive this browser's copy of its table, but for its assets. Throws where it is damaged. */
export async function planRestore(
  store: Store,
  archive: Archive,
  claim: Claim,
): Promise<Result<RestorePlan>> {
  if (archive.table !== undefined) return NOT_THE_FOUNDER;
  const { chapters, bulk } = packChapters(archive.chapters);
  const last = readChapter(chapters.at(-1) ?? [], bulk);
  if (!last.ok) return last;
  const state = closingState(last.value);
  const [table, seat] = [tableIdOf(archive.gmKey), seatWithKey(state, archive.gmKey)];
  if (!seat || !state.system) return fail('That backup’s key is not the key of its table.');

  const paths = storePathsOf({ table, seat: seat.id });
  const stored = await store.get(paths.cursor);
  const was = readLogCursor(stored);
  const restores = Math.max(archive.restores, was?.restores ?? 0);
  const cursor: LogCursor = {
    copy: randomKey(),
    chapter: chapters.length - 1,
    restores: claim === 'yield' ? null : restores,
    edition: randomKey(),
    replaces: claim === 'replace',
  };
  const { copy, edition } = cursor;
  const credentials: Credentials = {
    table,
    seat: seat.id,
    role: 'gm',
    key: archive.gmKey,
    name: state.settings.name,
    system: state.system,
    openedAt: Date.now(),
  };
  const lastSeen =
    claim === 'yield' ? rowIdsIn(archive).at(-1) : was && (await lastRowIn({ store, paths }, was));
  const docChanges = async (name: 'prep' | 'commons') => {
    const next = new StoredDoc(updatesUnder(paths.doc(edition, name)), []);
    applyWhole(next.doc, archive[name]);
    const present =
      claim === 'replace' && was && (await orNothing(loadDoc(store, paths.doc(was.edition, name))));
    if (present) undoSince(next.doc, present.doc);
    // With no present to undo, as where it is damaged, others' copies would bring all of it back.
    if (present || claim === 'yield') editionsIn(next.doc).set(edition, lastSeen ?? null);
    return next.rewrite();
  };
  // A new table has no pages, and is made without fetching their code.
  const pages =
    archive.notebook || claim === 'replace' ? await import('./restore-pages') : undefined;
  const changes: Change[] = [
    ...credentialsChanges(credentials),
    [paths.cursor, JSON.stringify(cursor)],
    [paths.aside, stored ?? null],
    ...chapters.slice(0, -1).map((_, chapter) => completeFlag(paths, copy, chapter)),
    ...(await docChanges('prep')),
    ...(await docChanges('commons')),
    ...((await pages?.planPageRestore({ store, paths }, archive, claim)) ?? []),
    ...(await mailboxChanges(store, paths.mailbox, seat.id, archive)),
  ];
  const log = [
    ...bulkChanges(paths, bulk),
    ...chapters.flatMap((entries, chapter) => entryChanges(paths, { copy, chapter }, entries)),
  ];
  return ok({ credentials, cursor, log, changes });
}
