import { hashText, randomKey } from '../../protocol/keys';
import { entryKey, type Entries } from '../../protocol/chapter';
import { grant, type Reply } from '../../protocol/reply';
import type { EntryRef, Head } from '../../protocol/wire';
import { fetchChapter } from '../log/fetch-chapter';
import type { LocalLog } from '../log/local-log';
import {
  findLost,
  listForReview,
  shutOutAgain,
  withdrawRestored,
  type LostRow,
} from '../log/lost-rows';
import type { Mailbox } from '../mailbox/mailbox';
import {
  CREATE_KEY,
  isFounder,
  orNothing,
  type ClientContext,
  type LogCursor,
} from '../core/context';
import type { OwnSeat } from '../seats/own-seat';

/** A player who is further behind than this skips to the last chapter. */
const MOST_CHAPTERS_WALKED = 3;

const LOST = 'The relay was restored from a copy that does not have this.';

export interface Replica {
  readonly context: ClientContext;
  readonly log: LocalLog;
  readonly mailbox: Mailbox;
  readonly ownSeat: OwnSeat;
}

/** The relay's data is from before a restore that this browser has followed. */
const isOlder = (head: Head, { restores }: LogCursor) => head.restores < (restores ?? 0);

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

/** Whether any copy of the log that is stored here, a replaced one included, has an entry. */
async function isInAnyCopy({ store, paths }: ClientContext, { chapter, index, digest }: EntryRef) {
  const keys = (await orNothing(store.keys(paths.logs))) ?? [];
  for (const key of keys.filter((one) => one.endsWith(entryKey('/', chapter, index))))
    if (hashText(String(await orNothing(store.get(key)))) === digest) return true;
  return false;
}

/** What the founder's copy should take the place of, if anything. */
async function claimOver({ context, log }: Replica, head: Reply<Head>) {
  if (!head.ok) return head.code === 'no-table' ? 'none' : undefined;
  const { edition, holds, last } = head.value;
  if (edition !== log.cursor.edition && log.cursor.replaces) return 'any';
  // The relay has only the start of this log, or of one that the GM has gone back from, so that
  // nothing is lost by replacing it.
  const isBehind =
    edition === log.cursor.edition
      ? !holds && (await log.holds(last))
      : isOlder(head.value, log.cursor) && (await isInAnyCopy(context, last));
  return isBehind ? last.digest : undefined;
}

/** Two copies of a log are never merged: this one is set aside, and the relay's downloaded. */
async function adopt(replica: Replica, head: Head): Promise<Reply<undefined>> {
  const { context, log, mailbox } = replica;
  const { restores, edition, last } = head;
  const { cursor: was, state: before } = log;
  const { paths, credentials, queue } = context;
  // What the GM undid by going back to a backup is not offered again.
  const wentBack = edition !== was.edition && !isOlder(head, was);
  const difference = wentBack ? grant({ lost: [], ours: [] }) : await findLost(replica, head);
  if (!difference.ok) return difference;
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
  const docs = credentials.role === 'gm' ? ['commons', 'prep'] : ['commons'];
  const unmerged = edition === was.edition ? [] : docs;
  queue.write(
    [paths.aside, ...unmerged.map((name) => `${paths.unmerged}${was.edition}/${name}`)].map(
      (key) => [key, JSON.stringify(was)],
    ),
  );
  // A co-GM waits for the founder, whose longer copy is set aside once the relay's has moved on.
  const shutsOut =
    isFounder(credentials) || (credentials.role === 'gm' && restores > (was.restores ?? 0));
  if (shutsOut) shutOutAgain(replica, before, difference.value);
  const { lost } = difference.value;
  const isRedone = ({ row }: LostRow) =>
    ['unseat', 'return-seat', 'renew-invite'].includes(row.action.type);
  listForReview(replica, shutsOut ? lost.filter((one) => !isRedone(one)) : lost, LOST);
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
    const rest = await fetchChapter(context, { restores: head.restores, chapter, from });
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
  const { context, log, ownSeat } = replica;
  await log.settled;
  let head = await context.relay.head(log.entryRef);
  const over = isFounder(context.credentials) ? await claimOver(replica, head) : undefined;
  if (over !== undefined) {
    const sent = await uploadLog(replica, over);
    if (!sent.ok && sent.code !== 'conflict') return sent;
    head = await context.relay.head(log.entryRef);
  }
  if (!head.ok) return head.code === 'no-seat' ? ownSeat.explain(head, log.state) : head;
  ownSeat.noteSeated();
  const { holds, edition, restores } = head.value;
  const { cursor } = log;
  const hasForked = !holds || edition !== cursor.edition;
  if (!hasForked && (restores !== cursor.restores || cursor.replaces))
    log.updateCursor({ restores, replaces: false });
  const caughtUp = await (hasForked ? adopt : walk)(replica, head.value);
  if (!caughtUp.ok) return caughtUp;
  await withdrawRestored(replica);
  return head;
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
