// What becomes of the rows that a browser holds and a restored relay does not.
import { inOrder, type Action, type Id, type TableState } from '@darklantern/rules';
import { readChapter, type Chapter, type Entries } from '../../protocol/chapter';
import { parseJson } from '../../protocol/json';
import { randomKey } from '../../protocol/keys';
import { idOfOutboxItem } from '../../protocol/mailbox';
import { grant, type Reply } from '../../protocol/reply';
import { returnedRow } from '../../protocol/returned';
import type { Row } from '../../protocol/row';
import type { Head } from '../../protocol/wire';
import { writerAgain } from '../mailbox/apply-again';
import { orNothing, type ClientContext, type LogCursor } from '../core/context';
import { fetchChapter } from './fetch-chapter';
import type { LocalLog } from './local-log';
import type { Mailbox } from '../mailbox/mailbox';
import { storedEntries, withBulk } from './packed-chapters';

interface Holder {
  readonly context: ClientContext;
  readonly log: LocalLog;
  readonly mailbox: Mailbox;
}

export interface LostRow {
  readonly row: Row;
  readonly chapter: number;
}

export const idsIn = (entries: Entries): Id[] =>
  entries.slice(1).map((entry) => (parseJson(entry) as Row).id);

async function unpacked(context: ClientContext, entries: Entries = []) {
  const packed = await withBulk(context, grant(entries));
  const chapter = packed.ok ? readChapter(packed.value.entries, packed.value.bulk) : packed;
  return chapter.ok ? chapter.value : undefined;
}

/** These are in the relay's log, so they leave the list, and are not applied again from the outbox. */
export function noteInLog({ context, log, mailbox }: Holder, ids: readonly Id[]): void {
  for (const id of ids) mailbox.noteAnswered(id);
  const [{ seat }, { edition }] = [context.credentials, log.cursor];
  const mayBeRepeated =
    mailbox.returned.length > 0 || mailbox.pending.some(({ item }) => item.count === 1);
  const repeats = (mayBeRepeated ? ids : [])
    .map((id) => idOfOutboxItem(seat, writerAgain(edition, id)))
    .filter((again) => mailbox.wasSent(again));
  for (const again of repeats) mailbox.noteAnswered(again);
  const listed = [...ids, ...repeats].filter((id) => mailbox.typeOfReturned(id) !== undefined);
  if (listed.length > 0) mailbox.withdraw(listed);
}

/**
 * For a listed action whose row was read before it was listed, or not read at all. An older data
 * folder may also have refused one whose row the GM's copy then brought back, in the last chapter.
 */
export async function withdrawRestored(holder: Holder): Promise<void> {
  const { log, mailbox } = holder;
  const { copy, restores, chapter: last } = log.cursor;
  const chapters = mailbox.returned.flatMap(({ lostFrom }) => lostFrom ?? (restores ? last : []));
  for (const chapter of new Set(chapters)) {
    const packed = chapter <= log.cursor.chapter ? await log.packed(chapter) : undefined;
    if (packed?.ok && copy === log.cursor.copy) noteInLog(holder, idsIn(packed.value.entries));
  }
}

export interface Difference {
  /** The rows of this browser's log that the relay's lacks. */
  readonly lost: readonly LostRow[];
  /** This browser's chapters, from the one in which the two logs part. */
  readonly ours: readonly Chapter[];
}

export async function findLost(holder: Holder, head: Head): Promise<Reply<Difference>> {
  const { context, log } = holder;
  const kept = new Set<Id>();
  const lost: LostRow[][] = [];
  const ours: Chapter[] = [];
  const { cursor } = log;
  for (let chapter = Math.max(cursor.chapter, head.last.chapter); chapter >= 0; chapter--) {
    const theirs =
      chapter <= head.last.chapter
        ? await fetchChapter(context, { restores: head.restores, chapter })
        : grant([]);
    if (!theirs.ok && theirs.code !== 'missing') return theirs;
    for (const id of theirs.ok ? idsIn(theirs.value) : []) kept.add(id);
    if (chapter > cursor.chapter) continue;
    const entries =
      chapter === cursor.chapter
        ? log.entries
        : await orNothing(storedEntries(context, { ...cursor, chapter }));
    const read = await unpacked(context, entries);
    if (!read) break;
    ours.unshift(read);
    lost.unshift(read.rows.filter(({ id }) => !kept.has(id)).map((row) => ({ row, chapter })));
    if (theirs.ok && theirs.value[0] === entries?.[0]) break;
  }
  noteInLog(holder, [...kept]);
  return grant({ lost: lost.flat(), ours });
}

/** The rows of a stored copy that follow the latest of `marks`: none, where it has none of them. */
export async function rowsAfter(
  context: ClientContext,
  cursor: LogCursor,
  marks: readonly unknown[],
): Promise<LostRow[]> {
  const after: LostRow[][] = [];
  for (let chapter = cursor.chapter; chapter >= 0 && marks.length > 0; chapter--) {
    const entries = await orNothing(storedEntries(context, { ...cursor, chapter }));
    const read = await unpacked(context, entries);
    if (!read) break;
    const mark = read.rows.findLastIndex(({ id }) => marks.includes(id));
    after.unshift(read.rows.slice(mark + 1).map((row) => ({ row, chapter })));
    if (mark >= 0) return after.flat();
  }
  return [];
}

/** A token's id, for each effect on one. `isWhole` where the effect makes it. */
const tokensChangedBy = ({ outcome }: Row) =>
  outcome.effects.flatMap((effect) =>
    'path' in effect && effect.path[0] === 'tokens'
      ? { id: effect.path[1] ?? '', isWhole: effect.op === 'set' && effect.path.length === 2 }
      : [],
  );

/** Lists this seat's own lost rows for it to apply again, less those that came back with its seat. */
export function listForReview(
  { context, log, mailbox }: Holder,
  lost: readonly LostRow[],
  reason: string,
): void {
  const [{ seat }, { seats, tokens }] = [context.credentials, log.state];
  const broughtBack = new Set(
    lost
      .flatMap(({ row }) => tokensChangedBy(row))
      .flatMap(({ id, isWhole }) => (isWhole && tokens[id]?.owner === seat ? id : [])),
  );
  function isSoAlready(row: Row): boolean {
    const { action } = row;
    if (action.type === 'rename') return action.name === seats[seat]?.name;
    if (action.type === 'claim') return tokens[action.token]?.owner === seat;
    const changed = tokensChangedBy(row);
    return changed.length > 0 && changed.every(({ id }) => broughtBack.has(id));
  }
  mailbox.takeBack(
    lost
      .filter(({ row }) => row.seat === seat && !isSoAlready(row))
      .map(({ row, chapter }) => ({ ...returnedRow(row, reason), lostFrom: chapter })),
  );
}

const inviteHashesIn = ({ opening, rows }: Chapter): unknown[] => [
  opening.state.inviteHash,
  ...rows.flatMap(({ outcome }) =>
    outcome.effects.flatMap((effect) =>
      effect.op === 'set' && effect.path[0] === 'inviteHash' ? effect.value : [],
    ),
  ),
];

const keyHashesIn = ({ opening, rows }: Chapter, seat: Id): unknown[] => [
  opening.state.seats[seat]?.keyHash,
  ...rows.flatMap(({ action }) => {
    if (action.type === 'join' && action.seat.id === seat) return action.seat.keyHash;
    return action.type === 'return-seat' && action.seat === seat ? action.keyHash : [];
  }),
];

/** A restore lets nobody back in: a GM's browser removes a seat, changes its key and renews an invite a second time. */
export function shutOutAgain(
  { context, log, mailbox }: Holder,
  before: TableState,
  { ours }: Difference,
): void {
  const { seats, inviteHash } = log.state;
  const actions = inOrder(before.seats)
    .filter(({ id, keyHash }) => keyHash === null && seats[id]?.keyHash)
    .map(({ id }): Action => ({ type: 'unseat', seat: id }));
  for (const { id, keyHash } of inOrder(before.seats)) {
    const now = seats[id]?.keyHash;
    if (keyHash && now && now !== keyHash && ours.some((one) => keyHashesIn(one, id).includes(now)))
      actions.push({ type: 'return-seat', seat: id, keyHash });
  }
  const hash = before.inviteHash;
  if (hash && hash !== inviteHash && ours.flatMap(inviteHashesIn).includes(inviteHash))
    actions.push({ type: 'renew-invite', hash });
  const writer = randomKey();
  actions.forEach((action, i) => {
    const item = { writer, count: i + 1, action, at: Date.now() };
    mailbox.send({ id: idOfOutboxItem(context.credentials.seat, item), item });
  });
}
