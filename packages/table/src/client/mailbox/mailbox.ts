import type { Id } from '@darklantern/rules';
import type * as Y from 'yjs';
import {
  idOfOutboxItem,
  inboxOf,
  outboxOf,
  readInboxItem,
  readOutboxItem,
  type InboxItem,
} from '../../protocol/mailbox';
import { typeOf, type TypeOfReturned } from '../../protocol/referee';
import { sameItems, type Pending } from './prediction';
import type { Returned, Row } from '../../protocol/row';

/** Parses each text once for as long as it stays in the list. */
function parsedList<T>(list: Y.Array<string>, parse: (text: string) => T | undefined) {
  let known = new Map<string, T | undefined>();
  let items: T[] | undefined;
  /** Set for the one change that `items` shows already. */
  let isPushing = false;
  list.observe(() => {
    if (!isPushing) items = undefined;
  });
  return {
    read(): T[] {
      if (items) return items;
      known = new Map(list.toArray().map((text) => [text, known.get(text) ?? parse(text)]));
      return (items = [...known.values()].filter((item) => item !== undefined));
    },
    /** Outside any transaction, it costs the same however long the list is. */
    push(item: T, text: string): void {
      known.set(text, item);
      items = items?.concat([item]);
      isPushing = true;
      list.push([text]);
      isPushing = false;
    },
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
  sameItems(old, next) ? old : next;

/** A seat's own side of its mailbox. */
export class Mailbox {
  returned: readonly Returned[] = [];
  privateRows: readonly Row[] = [];
  /** Outbox items that have a row or an inbox item. They stay in the document until the next trim. */
  readonly #answered = new Set<Id>();
  readonly #everReturned = new Map<Id, string>();
  /** The unanswered part of one reading of the outbox. */
  #unanswered: { of: readonly Pending[]; pending: readonly Pending[] } | undefined;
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

  get pending(): readonly Pending[] {
    const of = this.#outbox.read();
    if (this.#unanswered?.of !== of) {
      // Two devices that apply one action again give it one id, and the relay takes the first.
      const ids = new Set<Id>();
      const pending = of.filter(({ id }) => !this.#answered.has(id) && !ids.has(id) && ids.add(id));
      this.#unanswered = { of, pending };
    }
    return this.#unanswered.pending;
  }

  get needsTrim(): boolean {
    const outbox = this.#outbox.read();
    return this.pending.length < outbox.length && outbox.some(({ id }) => this.#answered.has(id));
  }

  typeOfReturned: TypeOfReturned = (id) => this.#everReturned.get(id);

  wasSent(id: Id): boolean {
    return this.#answered.has(id) || this.pending.some((one) => one.id === id);
  }

  /** Brings `returned` and `privateRows` up to date, and gives the private rows that are new. */
  readInbox(): Row[] {
    const inbox = this.#inbox.read();
    if (inbox === this.#inboxRead) return [];
    this.#inboxRead = inbox;
    // A row that was delivered again is marked as rolled offline, so the first copy has the last word.
    const firstCopies = inbox.filter((item) => 'row' in item && !item.row.offline);
    const unique = [
      ...new Map([...inbox, ...firstCopies].map((item) => [idOf(item), item])).values(),
    ];
    const rows = unique.flatMap((item) => ('row' in item ? item.row : []));
    const returned = unique.flatMap((item) => ('returned' in item ? item.returned : []));
    const fresh = rows.filter(({ id }) => !this.#answered.has(id));
    for (const item of unique) this.noteAnswered(idOf(item));
    for (const { id, action } of returned) this.#everReturned.set(id, typeOf(action));
    this.privateRows = keepIfSame(
      this.privateRows,
      rows.toSorted((a, b) => a.at - b.at),
    );
    this.returned = keepIfSame(this.returned, returned);
    return fresh;
  }

  noteAnswered(id: Id): void {
    if (this.#answered.has(id)) return;
    this.#answered.add(id);
    // Answers come in the order of the outbox, which spares reading it all again for each.
    const known = this.#unanswered;
    this.#unanswered =
      known?.pending[0]?.id === id ? { ...known, pending: known.pending.slice(1) } : undefined;
  }

  send(sent: Pending): void {
    const push = () => this.#outbox.push(sent, JSON.stringify(sent.item));
    if (this.needsTrim)
      // The trim rides along, which spares the relay an update of its own.
      return this.doc.transact(() => {
        this.trim();
        push();
      });
    const pending = this.pending.concat(sent);
    push();
    this.#unanswered = { of: this.#outbox.read(), pending };
  }

  trim(): void {
    if (!this.needsTrim) return;
    this.doc.transact(() =>
      this.#outbox.removeWhere((item) => !item || this.#answered.has(item.id)),
    );
  }

  /** Lists actions whose rows a restore has lost, for this seat to apply again. */
  takeBack(lost: readonly Returned[]): void {
    if (lost.length > 0)
      inboxOf(this.doc).push(lost.map((returned) => JSON.stringify({ returned })));
  }

  /** Takes actions off the list that turn out to have been applied. */
  withdraw(ids: readonly Id[]): void {
    for (const id of ids) this.#everReturned.delete(id);
    this.discard(ids);
  }

  discard(ids: readonly Id[]): void {
    const doomed = new Set(ids);
    this.doc.transact(() => {
      this.trim();
      this.#inbox.removeWhere((item) => !!item && 'returned' in item && doomed.has(idOf(item)));
    });
  }
}
