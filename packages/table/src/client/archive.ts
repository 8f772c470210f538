import { fail, ok, type Id, type Result } from '@darklantern/rules';
import * as Y from 'yjs';
import { inboxOf, outboxOf } from '../protocol/mailbox';
import { hashBytes, randomKey, seatWithKey, tableIdOf } from '../protocol/keys';
import { closingState, packChapters, readChapter, type Chapter } from '../protocol/chapter';
import { imageTypeOf } from '../protocol/images';
import type { Change, Store } from '../storage/store';
import { applyWhole, StoredDoc } from '../storage/stored-doc';
import type { LocalLog } from './local-log';
import { Mailbox } from './mailbox';
import { privateRollsOf } from './private-rolls';
import {
  isFounder,
  storePathsOf,
  readLogCursor,
  credentialsChanges,
  type LogCursor,
  type Credentials,
} from './context';
import { loadDoc, updatesUnder } from './synced-doc';
import type { Archive, Claim } from './types';
import { bulkChanges, entryChanges, completeFlag } from './packed-chapters';

/** The log as it stands at the call. Chapters that this browser lacks are fetched and kept. */
export async function gatherChapters(log: LocalLog): Promise<Result<Chapter[]>> {
  const last = log.cursor.chapter;
  const latest = log.packed(last);
  const chapters: Chapter[] = [];
  for (let number = 0; number <= last; number++) {
    const packed = await (number === last ? latest : log.packed(number));
    // A chapter that is neither here nor within reach must not keep the rest from being saved.
    if (!packed.ok) continue;
    const chapter = readChapter(packed.value.entries, packed.value.bulk);
    if (!chapter.ok) return chapter;
    chapters.push(chapter.value);
  }
  return ok(chapters);
}

export const NOT_THE_FOUNDER = fail(
  'Only the GM who made this table can back it up, since a backup holds their key.',
);

export interface Sources {
  readonly credentials: Credentials;
  readonly log: LocalLog;
  readonly docs: { readonly prep?: Y.Doc; readonly commons: Y.Doc; readonly mailbox: Y.Doc };
  images(): Promise<Archive['images']>;
}

export async function makeArchive(sources: Sources): Promise<Result<Archive>> {
  const { credentials, log, docs } = sources;
  if (!docs.prep || !isFounder(credentials)) return NOT_THE_FOUNDER;
  // Taken at one instant with the log, because publishing moves a scene from prep to the log.
  const syncedDocs = {
    prep: Y.encodeStateAsUpdate(docs.prep),
    commons: Y.encodeStateAsUpdate(docs.commons),
    desk: Y.encodeStateAsUpdate(docs.mailbox),
  };
  const restores = log.cursor.restores ?? 0;
  const chapters = await gatherChapters(log);
  if (!chapters.ok) return chapters;
  const images = await sources.images();
  return ok({ gmKey: credentials.key, restores, chapters: chapters.value, ...syncedDocs, images });
}

function docChanges(prefix: string, update: Uint8Array): Change[] {
  const stored = new StoredDoc(updatesUnder(prefix), []);
  applyWhole(stored.doc, update);
  return stored.rewrite();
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
  for (const { rows } of archive.chapters) for (const { id } of rows) mailbox.noteAnswered(id);
  mailbox.trim();
  return stored.rewrite();
}

export interface RestorePlan {
  readonly credentials: Credentials;
  readonly cursor: LogCursor;
  readonly changes: readonly Change[];
}

/** The changes that make an archive this browser's copy of its table. Throws where it is damaged. */
export async function planRestore(
  store: Store,
  archive: Archive,
  claim: Claim,
): Promise<Result<RestorePlan>> {
  const { chapters, bulk } = packChapters(archive.chapters);
  const last = readChapter(chapters.at(-1) ?? [], bulk);
  if (!last.ok) return last;
  const state = closingState(last.value);
  const [table, seat] = [tableIdOf(archive.gmKey), seatWithKey(state, archive.gmKey)];
  if (!seat || !state.system) return fail('That backup’s key is not the key of its table.');
  for (const [hash, bytes] of archive.images)
    if (!imageTypeOf(bytes) || (await hashBytes(bytes)) !== hash)
      return fail('One of that backup’s images is damaged.');

  const paths = storePathsOf({ table, seat: seat.id });
  const stored = await store.get(paths.cursor);
  const restores = Math.max(archive.restores, readLogCursor(stored)?.restores ?? 0);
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
  const changes: Change[] = [
    ...credentialsChanges(credentials),
    [paths.cursor, JSON.stringify(cursor)],
    [paths.aside, stored ?? null],
    ...bulkChanges(paths, bulk),
    ...chapters.flatMap((entries, chapter) => entryChanges(paths, { copy, chapter }, entries)),
    ...chapters.slice(0, -1).map((_, chapter) => completeFlag(paths, copy, chapter)),
    ...docChanges(paths.doc(edition, 'prep'), archive.prep),
    ...docChanges(paths.doc(edition, 'commons'), archive.commons),
    ...(await mailboxChanges(store, paths.mailbox, seat.id, archive)),
    ...[...archive.images].map(([hash, bytes]): Change => [paths.images + hash, bytes]),
  ];
  return ok({ credentials, cursor, changes });
}
