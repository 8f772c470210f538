import type { Id } from '@darklantern/rules';
import type * as Y from 'yjs';
import {
  idOfOutboxItem,
  inboxOf,
  outboxOf,
  readInboxItem,
  readOutboxItem,
  type InboxItem,
  type OutboxItem,
} from '../protocol/mailbox';
import type { Pending } from './prediction';
import type { Returned, Row } from '../protocol/row';

/** Parses each text once for as long as it stays in the list. */
function parsedList<T>(list: Y.Array<string>, parse: (text: string) => T | undefined) {
  let known = new Map<string, T | undefined>();
  let items: T[] | undefined;
  list.observe(() => (items = undefined));
  return {
    read(): T[] {
      if (items) return items;
      known = new Map(list.toArray().map((text) => [text, known.get(text) ?? parse(text)]));
      return (items = [...known.values()].filter((item) => item !== undefined));
    },
    learn: (text: string, item: T) => void known.set(text, item),
    removeWhere(test: (item: T | undefined) => boolean): void {
      this.read();
      const doomed = list.toArray().map((text) => test(known.get(text)));
      for (let end = doomed.lastIndexOf(true); end >= 0;) {
        const start = doomed.lastIndexOf(false, end) + 1;
        list.delete(start, end - start + 1);
        end = start === 0 ? -1 : doomed.lastIndexOf(true, start - 1);
      }
    },
  };
}

const idOf = (item: InboxItem) => ('row' in item ? item.row.id : item.returned.id);

const keepIfSame = <T>(old: readonly T[], next: readonly T[]): readonly T[] =>
  old.length === next.length && next.every((item, i) => item === old[i]) ? old : next;

/** A seat's own side of its mailbox. */
export class Mailbox {
  returned: readonly Returned[] = [];
  privateRows: readonly Row[] = [];
  /** Outbox items that have a row or an inbox item. They stay in the document until the next trim. */
  readonly #answered = new Set<Id>();
  readonly #everReturned = new Set<Id>();
  readonly #outbox;
  readonly #inbox;
  #inboxRead: readonly InboxItem[] = [];

  constructor(
    private readonly seat: Id,
    private readonly doc: Y.Doc,
  ) {
    this.#inbox = parsedList(inboxOf(doc), readInboxItem);
    this.#outbox = parsedList(outboxOf(doc), (text): Pending | undefined => {
      const item = readOutboxItem(text);
      return item && { id: idOfOutboxItem(seat, item), item };
    });
  }

  get pending(): Pending[] {
    return this.#outbox.read().filter(({ id }) => !this.#answered.has(id));
  }

  get needsTrim(): boolean {
    return this.#outbox.read().some(({ id }) => this.#answered.has(id));
  }

  wasReturned = (id: Id): boolean => this.#everReturned.has(id);

  /** Brings `returned` and `privateRows` up to date, and gives the private rows that are new. */
  readInbox(): Row[] {
    const inbox = this.#inbox.read();
    if (inbox === this.#inboxRead) return [];
    this.#inboxRead = inbox;
    const unique = [...new Map(inbox.map((item) => [idOf(item), item])).values()];
    const rows = unique.flatMap((item) => ('row' in item ? item.row : []));
    const returned = unique.flatMap((item) => ('returned' in item ? item.returned : []));
    const fresh = rows.filter(({ id }) => !this.#answered.has(id));
    for (const item of unique) this.#answered.add(idOf(item));
    for (const { id } of returned) this.#everReturned.add(id);
    this.privateRows = keepIfSame(
      this.privateRows,
      rows.toSorted((a, b) => a.at - b.at),
    );
    this.returned = keepIfSame(this.returned, returned);
    return fresh;
  }

  noteAnswered(id: Id): void {
    this.#answered.add(id);
  }

  /** The trim rides along, which spares the relay an update of its own. */
  send(id: Id, item: OutboxItem): void {
    const text = JSON.stringify(item);
    this.doc.transact(() => {
      this.trim();
      this.#outbox.learn(text, { id, item });
      outboxOf(this.doc).push([text]);
    });
  }

  trim(): void {
    if (!this.needsTrim) return;
    this.doc.transact(() =>
      this.#outbox.removeWhere((item) => !item || this.#answered.has(item.id)),
    );
  }

  /** Lists this seat's own rows, lost along with a relay's disk, for it to apply again. */
  takeBack(rows: readonly Row[], reason: string): void {
    const inbox = rows
      .filter(({ seat }) => seat === this.seat)
      .map(({ id, action }) => JSON.stringify({ returned: { id, action, reason } }));
    if (inbox.length > 0) inboxOf(this.doc).push(inbox);
  }

  discard(id: Id): void {
    this.doc.transact(() => {
      this.trim();
      this.#inbox.removeWhere((item) => !!item && 'returned' in item && idOf(item) === id);
    });
  }
}
