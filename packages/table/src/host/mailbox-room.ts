import { fail, type Done, type Id, type Result, type Seat } from '@darklantern/rules';
import type { Row } from '../protocol/row';
import {
  idOfOutboxItem,
  inboxOf,
  outboxOf,
  readInboxItem,
  readOutboxItem,
  type InboxItem,
  type OutboxItem,
} from '../protocol/mailbox';
import { sizeInWords } from '../protocol/limits';
import {
  itemsIn,
  moveOldRowsOut,
  nameOfBundle,
  onRowsLeaving,
  type Bundle,
} from '../protocol/old-rows';
import { grant, refuse, type Reply } from '../protocol/reply';
import { RateLimit } from './rate-limit';
import { checkKeepsFounder, referee, typeOf, type TypeOfReturned } from '../protocol/referee';
import { returnedItem } from '../protocol/returned';
import { controlFrame } from '../protocol/wire';
import { DocRoom } from './doc-room';
import type { Peer, HostContext, Message, Room } from './room';
import type { LogRoom } from './log-room';
import { LogShare } from './log-share';
import { StoredOldRows } from './old-rows';

/** How long one seat's outbox may hold the relay before other tables get a turn. */
const TURN_MS = 10;
const RATE_PAUSE_MS = 100;
/** Private rows have only their times to order them, so a seat's next waits for the clock to move. */
const CLOCK_PAUSE_MS = 2;

export interface RowSink {
  readonly log: LogRoom;
  /** Puts a row in the log, or in the inboxes of its audience. */
  deliver(row: Row): void;
  /** Refuses a private row that some inbox has no room for. */
  checkInboxes(row: Row): Done;
  /** Takes private rows that the relay had lost, from the seat whose browser has brought them back. */
  redeliver(maker: Id, brought: readonly Row[]): void;
}

const rowsIn = (texts: readonly unknown[]): Row[] =>
  texts.map(readInboxItem).flatMap((item) => (item && 'row' in item ? item.row : []));

/** One seat's outbox and inbox. */
export class MailboxRoom implements Room {
  readonly oldRows: StoredOldRows;
  readonly #room: DocRoom;
  readonly #rate: RateLimit;
  readonly #share: LogShare;
  /** The highest count answered, by writer. */
  readonly #counts = new Map<string, number>();
  /** The types of the actions that have come back, by id. */
  #returned: Map<Id, string> | undefined;
  /** Inbox items that came from a browser, and not from this relay. */
  #broughtBack: unknown[] = [];
  #hasNews = false;
  #lastPrivateAt: number | undefined;
  #nextTurn: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly context: HostContext,
    private readonly seat: Pick<Seat, 'id' | 'role'>,
    private readonly table: RowSink,
    /** The relay's time, which this seat shares with others at its table. */
    private readonly work: RateLimit,
  ) {
    this.#rate = new RateLimit(context.limits.actionsPerSecond);
    this.#share = new LogShare(context, seat);
    // A client keeps its outbox until it is answered, so only the inbox need reach the disk.
    this.#room = new DocRoom(context, {
      name: `desk/${seat.id}`,
      mostBytes: context.limits.desk[seat.role],
      lazy: true,
      onUpdate: () => {
        this.#takeBroughtBack();
        this.#hasNews = true;
        this.#answerNews();
        this.#room.change(moveOldRowsOut);
      },
    });
    inboxOf(this.#room.doc).observe(({ transaction, changes }) => {
      if (transaction.local) return;
      const inserted = changes.delta.flatMap(({ insert }) => insert ?? []);
      this.#broughtBack = this.#broughtBack.concat(inserted);
    });
    this.oldRows = new StoredOldRows(context, seat.id);
    onRowsLeaving(this.#room.doc, (bundles) => bundles.forEach((one) => this.#keep(one)));
  }

  /** Old rows leave the mailbox, so no flood of whispers can stop a seat playing. */
  get hasRoomInInbox(): boolean {
    return !this.oldRows.isFull;
  }

  /** Those in the inbox, and at least those old ones that were made at one of these times. */
  privateRows(times: readonly number[]): Row[] {
    return [...this.oldRows.rowsAround(times), ...rowsIn(inboxOf(this.#room.doc).toArray())];
  }

  /** Posts those of the rows that this inbox lacks, as far as it has room. */
  redeliver(rows: readonly Row[]): void {
    const held = new Set(this.privateRows(rows.map(({ at }) => at)).map(({ id }) => id));
    for (const row of rows)
      if (!held.has(row.id) && held.add(row.id) && this.hasRoomInInbox) this.post({ row });
  }

  post(item: InboxItem): void {
    if ('returned' in item) this.#returned?.set(item.returned.id, typeOf(item.returned.action));
    this.#room.change((mailbox) => inboxOf(mailbox).push([JSON.stringify(item)]));
    // A change of its own, so that every row is sent before it leaves.
    this.#room.change(moveOldRowsOut);
  }

  /** Takes a bundle of old rows that the relay had lost, from the seat's browser. */
  takeBundle(text: string): Reply<null> {
    const name = nameOfBundle(text);
    if (!name) return refuse('invalid', 'Those are not private rows.');
    if (this.oldRows.isFull)
      return refuse('too-large', 'This seat has no room for more private rows.');
    if (this.#keep([name, text])) this.table.redeliver(this.seat.id, rowsIn(itemsIn(text)));
    return grant(null);
  }

  enter(peer: Peer): void {
    this.#room.enter(peer);
    this.table.redeliver(this.seat.id, []);
  }

  hear(peer: Peer, message: Message): void {
    this.#room.hear(peer, message);
    if (message.kind !== 'ask') return;
    // A device that has just joined cannot see the answers that lie in earlier chapters.
    const ids = outboxOf(this.#room.doc)
      .map(readOutboxItem)
      .flatMap((item) =>
        item && this.#isAnswered(item) ? idOfOutboxItem(this.seat.id, item) : [],
      );
    const frame = controlFrame({ kind: 'answered', ids, seq: this.table.log.seq });
    if (ids.length > 0) this.context.queue.afterCommit(() => peer.send(frame));
  }

  leave(peer: Peer): void {
    this.#room.leave(peer);
  }

  close(): void {
    clearTimeout(this.#nextTurn);
    this.#room.save();
  }

  #keep(bundle: Bundle): boolean {
    if (!this.oldRows.add(bundle)) return false;
    this.context.queue.afterCommit(() => {
      for (const peer of this.#room.peers) peer.send(controlFrame({ kind: 'old-rows' }));
    });
    return true;
  }

  #countKey(writer: string): string {
    return `${this.context.prefix}writers/${this.seat.id}/${writer}`;
  }

  #isAnswered({ writer, count }: OutboxItem): boolean {
    const highest = this.#counts.get(writer) ?? this.context.disk.get(this.#countKey(writer)) ?? 0;
    return count <= Number(highest);
  }

  #typeOfReturned: TypeOfReturned = (id) => {
    this.#returned ??= new Map(
      inboxOf(this.#room.doc)
        .map(readInboxItem)
        .flatMap((item) => (item && 'returned' in item ? item.returned : []))
        .map(({ id, action }) => [id, typeOf(action)]),
    );
    return this.#returned.get(id);
  };

  #takeBroughtBack(): void {
    const rows = rowsIn(this.#broughtBack.splice(0));
    if (rows.length > 0) this.table.redeliver(this.seat.id, rows);
  }

  #answerNews(): void {
    if (!this.#hasNews || this.#nextTurn) return;
    this.#hasNews = false;
    this.#answerOutbox(outboxOf(this.#room.doc).toArray());
  }

  #answerOutbox(texts: readonly unknown[]): void {
    if (this.work.left <= 0) return this.#comeBack(texts, RATE_PAUSE_MS);
    const until = performance.now() + TURN_MS;
    this.work.time(() => {
      for (const [i, text] of texts.entries()) {
        if (i > 0 && performance.now() > until) return this.#comeBack(texts.slice(i), 0);
        const item = readOutboxItem(text);
        if (!item || this.#isAnswered(item)) continue;
        const isSameInstant = this.#lastPrivateAt === Date.now();
        this.#lastPrivateAt = undefined;
        if (isSameInstant) return this.#comeBack(texts.slice(i), CLOCK_PAUSE_MS);
        if (!this.#rate.spend(this.#share.costOfAction))
          return this.#comeBack(texts.slice(i), RATE_PAUSE_MS);
        this.#answer(item, String(text).length);
      }
    });
  }

  /** Whatever arrives meanwhile is found by a fresh reading, once the rest is done. */
  #comeBack(rest: readonly unknown[], delay: number): void {
    this.#nextTurn = setTimeout(() => {
      this.#nextTurn = undefined;
      try {
        this.#answerOutbox(rest);
        this.#answerNews();
      } catch (error) {
        this.context.fault(error);
      }
    }, delay);
  }

  /** The count and the answer go to the disk together, which is what makes it once each. */
  #answer(item: OutboxItem, bytes: number): void {
    const id = idOfOutboxItem(this.seat.id, item);
    const row = this.#rule(id, item, bytes);
    if (row.ok && row.value.outcome.audience) this.#lastPrivateAt = row.value.at;
    if (row.ok) this.table.deliver(row.value);
    else this.post({ returned: returnedItem(id, item, row.error) });
    this.#counts.set(item.writer, item.count);
    this.context.queue.write([[this.#countKey(item.writer), String(item.count)]]);
  }

  #rule(id: Id, item: OutboxItem, bytes: number): Result<Row> {
    const { log } = this.table;
    const { action, log: mostLog } = this.context.limits;
    const most = action[this.seat.role];
    if (bytes > most)
      return fail(`That action is ${sizeInWords(bytes)}, and the limit is ${sizeInWords(most)}.`);
    if (log.isFull)
      return fail(`This table’s log has reached its limit of ${sizeInWords(mostLog)}.`);
    const lawful = checkKeepsFounder(this.context.table, item.action);
    if (!lawful.ok) return lawful;
    const [seat, at, typeOfReturned] = [this.seat.id, Date.now(), this.#typeOfReturned];
    const row = referee(log.state, { id, seat, item, at, typeOfReturned });
    if (!row.ok) return row;
    const heard = this.table.checkInboxes(row.value);
    const fits = heard.ok ? this.#share.spend(row.value) : heard;
    return fits.ok ? row : fits;
  }
}
