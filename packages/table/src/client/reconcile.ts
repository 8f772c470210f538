import type { Id } from '@darklantern/rules';
import { parseJson } from '../protocol/json';
import { randomKey } from '../protocol/keys';
import { readChapter, type Entries } from '../protocol/chapter';
import { grant, type Reply } from '../protocol/reply';
import type { Head } from '../protocol/wire';
import type { LocalLog } from './local-log';
import type { Mailbox } from './mailbox';
import { CREATE_KEY, isFounder, orNothing, type ClientContext } from './context';
import type { Row } from '../protocol/row';
import { withBulk, storedEntries } from './packed-chapters';

/** A player who is further behind than this skips to the last chapter. */
const MOST_CHAPTERS_WALKED = 3;

const LOST = 'The relay was restored from a copy that does not have this.';

export interface Replica {
  readonly context: ClientContext;
  readonly log: LocalLog;
  readonly mailbox: Mailbox;
}

/** Sends the whole log. Prep, commons and images follow by their usual ways. */
async function uploadLog({ context, log }: Replica, over: string): Promise<Reply<unknown>> {
  const { restores, edition, chapter: last } = log.cursor;
  const chapters: Entries[] = [];
  const bulk = new Map<string, string>();
  for (let chapter = 0; chapter <= last; chapter++) {
    // An old chapter that this browser never fetched is left empty: play needs only the last.
    const packed = await log.packed(chapter);
    chapters.push(packed.ok ? packed.value.entries : []);
    if (packed.ok) for (const [hash, piece] of packed.value.bulk) bulk.set(hash, piece);
  }
  const createKey = await orNothing(context.store.get(CREATE_KEY));
  return context.relay.install(
    { restores: (restores ?? -1) + 1, edition, over, chapters, bulk: [...bulk.values()] },
    createKey?.toString(),
  );
}

/** What the founder's copy should take the place of, if anything. */
async function claimOver({ log }: Replica, head: Reply<Head>): Promise<string | undefined> {
  if (!head.ok) return head.code === 'no-table' ? 'none' : undefined;
  const { edition, holds, last } = head.value;
  if (edition !== log.cursor.edition) return log.cursor.replaces ? 'any' : undefined;
  // The relay has only the start of this log, so that nothing is lost by replacing it.
  return !holds && (await log.holds(last)) ? last.digest : undefined;
}

const idsIn = (entries: Entries): Id[] =>
  entries.slice(1).map((entry) => (parseJson(entry) as Row).id);

/** The rows of this browser's log that the relay's lacks. It notes the relay's as answered. */
async function findLost(replica: Replica, head: Head): Promise<Reply<Row[]>> {
  const { context, log, mailbox } = replica;
  const kept = new Set<Id>();
  const lost: Row[][] = [];
  const { cursor } = log;
  for (let chapter = Math.max(cursor.chapter, head.last.chapter); chapter >= 0; chapter--) {
    const theirs =
      chapter <= head.last.chapter
        ? await context.relay.chapter(head.restores, chapter)
        : grant([]);
    if (!theirs.ok && theirs.code !== 'missing') return theirs;
    for (const id of theirs.ok ? idsIn(theirs.value) : []) kept.add(id);
    if (chapter > cursor.chapter) continue;
    const entries =
      chapter === cursor.chapter
        ? log.entries
        : await orNothing(storedEntries(context, { ...cursor, chapter }));
    const packed = await withBulk(context, grant(entries ?? []));
    const ours = packed.ok ? readChapter(packed.value.entries, packed.value.bulk) : packed;
    if (!ours.ok) break;
    lost.unshift(ours.value.rows.filter(({ id }) => !kept.has(id)));
    if (theirs.ok && theirs.value[0] === entries?.[0]) break;
  }
  for (const id of kept) mailbox.noteAnswered(id);
  return grant(lost.flat());
}

/** Two copies of a log are never merged: this one is set aside, and the relay's downloaded. */
async function adopt(replica: Replica, head: Head): Promise<Reply<undefined>> {
  const { context, log, mailbox } = replica;
  const { restores, edition, last } = head;
  const was = log.cursor;
  // What the GM undid by going back to a backup is not offered again.
  const lost = edition === was.edition ? await findLost(replica, head) : grant([]);
  if (!lost.ok) return lost;
  mailbox.trim();
  const copy = randomKey();
  const turned = await log.openChapter({
    copy,
    chapter: last.chapter,
    restores,
    edition,
    replaces: false,
  });
  if (!turned.ok) return turned;
  context.queue.write([[context.paths.aside, JSON.stringify(was)]]);
  mailbox.takeBack(lost.value, LOST);
  return turned;
}

async function walk({ context, log, mailbox }: Replica, head: Head): Promise<Reply<undefined>> {
  const last = head.last.chapter;
  const missesNothing = context.credentials.role === 'gm' || mailbox.pending.length > 0;
  if (!missesNothing && last - log.cursor.chapter > MOST_CHAPTERS_WALKED) {
    mailbox.trim();
    return log.openChapter({ ...log.cursor, chapter: last });
  }
  for (let { chapter } = log.cursor; chapter < last; chapter++) {
    const from = log.entries.length;
    const rest = await context.relay.chapter(head.restores, chapter, from);
    if (!rest.ok && rest.code !== 'missing') return rest;
    const extended = rest.ok ? await log.extend(from, rest.value) : undefined;
    if (extended && !extended.ok) return extended;
    // Once a chapter is left behind, nothing in the store says that its rows were answers.
    mailbox.trim();
    const turned = await log.openChapter({ ...log.cursor, chapter: chapter + 1 });
    if (!turned.ok)
      return turned.code === 'missing' ? log.openChapter({ ...log.cursor, chapter: last }) : turned;
  }
  return grant(undefined);
}

/** Brings a client and its relay to the same chapter of the same log. */
export async function reconcile(replica: Replica): Promise<Reply<Head>> {
  const { context, log } = replica;
  await log.settled;
  let head = await context.relay.head(log.entryRef);
  const over = isFounder(context.credentials) ? await claimOver(replica, head) : undefined;
  if (over !== undefined) {
    const sent = await uploadLog(replica, over);
    if (!sent.ok && sent.code !== 'conflict') return sent;
    head = await context.relay.head(log.entryRef);
  }
  if (!head.ok) return head;
  const { holds, edition, restores } = head.value;
  const { cursor } = log;
  const hasForked = !holds || edition !== cursor.edition;
  if (!hasForked && (restores !== cursor.restores || cursor.replaces))
    log.updateCursor({ restores, replaces: false });
  const caughtUp = await (hasForked ? adopt : walk)(replica, head.value);
  return caughtUp.ok ? head : caughtUp;
}

/** Fetches the chapters that a GM's browser lacks, newest first. */
export async function backfill({ context, log }: Replica): Promise<void> {
  const prefix = context.paths.whole(log.cursor.copy);
  const whole = new Set(await orNothing(context.store.keys(prefix)));
  for (let chapter = log.cursor.chapter - 1; chapter >= 0; chapter--) {
    const packed = whole.has(prefix + chapter) ? undefined : await log.packed(chapter);
    if (packed && !packed.ok && packed.code !== 'missing') return;
  }
}
