import { done, fail, type Done, type Id } from '@darklantern/rules';
import * as Y from 'yjs';
import { inboxOf } from '../../protocol/mailbox';
import {
  bundlesOf,
  itemsIn,
  moveOldRowsOut,
  nameOfBundle,
  onRowsLeaving,
  overlap,
  rowsIn,
  spanOf,
  type Bundle,
} from '../../protocol/old-rows';
import { grant, refuse, type Reply } from '../../protocol/reply';
import type { Row } from '../../protocol/row';
import type { Change } from '../../storage/store';
import { Backoff } from '../core/backoff';
import { orNothing, type ClientContext } from '../core/context';

/** How many bundles the log shows to begin with, and how many more each time it is read back. */
const BUNDLES_AT_A_TIME = 8;

type Storage = Pick<ClientContext, 'store' | 'paths'>;

/** Oldest first. */
const storedBundleNames = async ({ store, paths }: Storage): Promise<string[]> =>
  (await store.keys(paths.oldRows)).map((key) => key.slice(paths.oldRows.length));

/** The time of the newest old row in a store. */
export async function oldRowsUntil(storage: Storage): Promise<number | undefined> {
  const newest = (await storedBundleNames(storage)).at(-1);
  return newest === undefined ? undefined : spanOf(newest).to;
}

/** A mailbox as a backup holds it: with its old rows, up to a time, back in the inbox. */
export async function withOldRows(
  { store, paths }: Storage,
  mailbox: Uint8Array,
  until = Infinity,
): Promise<Uint8Array> {
  const doc = new Y.Doc();
  Y.applyUpdate(doc, mailbox);
  const items = new Set(
    (await store.list(paths.oldRows))
      .flatMap(([, text]) => itemsIn(String(text)))
      .filter((item) => rowsIn(item).some(({ at }) => at <= until)),
  );
  for (const item of inboxOf(doc)) items.delete(item);
  if (items.size === 0) return mailbox;
  inboxOf(doc).unshift([...items]);
  return Y.encodeStateAsUpdate(doc);
}

export interface OldRowsWatcher {
  /** When the part of the log that is shown begins. */
  shownFrom(): number;
  isOnline(): boolean;
  /** Called for each row that is read. It may have left the inbox before it was seen there. */
  onRow(row: Row): void;
  onChange(): void;
}

/**
 * The private rows that have left a seat's inbox. A browser keeps those that it has seen, fetches
 * others as the log is read back, and sends the relay any that it has lost. A GM's keeps them all.
 */
export class OldRows {
  /** Names of bundles. */
  readonly #stored = new Set<string>();
  #onRelay = new Set<string>();
  /** The rows of the bundles that the log shows. */
  readonly #read = new Map<string, readonly Row[]>();
  #merged: { inboxRows: readonly Row[]; rows: readonly Row[] } | undefined;
  /** Bundles on their way to the store. */
  readonly #unsaved = new Map<string, string>();
  #mostRead = BUNDLES_AT_A_TIME;
  #work: Promise<unknown> = Promise.resolve();
  #isExchangeDue = false;
  readonly #backoff: Backoff;

  constructor(
    private readonly context: ClientContext,
    private readonly mailbox: Y.Doc,
    private readonly watcher: OldRowsWatcher,
  ) {
    this.#backoff = new Backoff(context.relay.network.events);
    onRowsLeaving(mailbox, (bundles) => {
      for (const bundle of bundles) this.#keep(bundle);
      this.#show(bundles.slice(-BUNDLES_AT_A_TIME));
    });
  }

  /** Whether the part of the log that is shown has private rows that have not been read. */
  get hasUnread(): boolean {
    return this.#inShownPart.some((name) => !this.#read.has(name));
  }

  /** Every bundle that is known of, newest first. Reading one does not show it in the log. */
  get bundles() {
    return [...new Set([...this.#stored, ...this.#onRelay])]
      .sort()
      .reverse()
      .map((name) => ({ name, span: spanOf(name), read: () => this.#rowsOf(name) }));
  }

  /** An inbox is over its size where release 1 filled it, or a backup was restored into it. */
  async load(): Promise<void> {
    for (const name of (await orNothing(storedBundleNames(this.context))) ?? [])
      this.#stored.add(name);
    moveOldRowsOut(this.mailbox);
    await this.readShown();
  }

  /** Oldest first. It is the same list for as long as nothing changes. */
  alongWith(inboxRows: readonly Row[]): readonly Row[] {
    if (this.#read.size === 0) return inboxRows;
    if (this.#merged?.inboxRows !== inboxRows) {
      const old = [...this.#read.keys()].sort().flatMap((name) => this.#read.get(name) ?? []);
      const rows = new Map<Id, Row>();
      // A row that was delivered again is marked as rolled offline, so such a copy gives way.
      for (const row of [...old, ...inboxRows])
        if (rows.get(row.id)?.offline !== false) rows.set(row.id, row);
      this.#merged = { inboxRows, rows: [...rows.values()].sort((a, b) => a.at - b.at) };
    }
    return this.#merged.rows;
  }

  /** Reads the newest bundles of the part of the log that is shown. Stored ones need no relay. */
  async readShown(): Promise<Done> {
    const wanted = this.#inShownPart
      .slice(0, this.#mostRead)
      .filter((name) => !this.#read.has(name));
    let outcome: Done = done;
    for (const name of wanted) {
      const text = await this.#find(name);
      if (text.ok) this.#show([[name, text.value]]);
      else outcome = fail(text.error);
      this.watcher.onChange();
    }
    return outcome;
  }

  readMore(): Promise<Done> {
    this.#mostRead = Math.max(this.#mostRead, this.#read.size) + BUNDLES_AT_A_TIME;
    return this.readShown();
  }

  /** Brings this browser and the relay level. Resolves once all that could be done now is stored. */
  async exchange(): Promise<void> {
    if (!this.#isExchangeDue) {
      this.#isExchangeDue = true;
      this.#work = this.#work.then(async () => {
        this.#isExchangeDue = false;
        if (!this.watcher.isOnline()) return;
        if (await this.#tryExchange()) this.#backoff.reset();
        else if (!this.#backoff.isWaiting) void this.#backoff.wait().then(() => this.exchange());
      });
    }
    await this.#work;
  }

  /** For a backup. Those that only the relay has are fetched, where it is in reach. */
  async putBackInto(mailbox: Uint8Array): Promise<Uint8Array> {
    await this.exchange();
    const { store, paths } = this.context;
    await orNothing(store.write([...this.#unsaved].map((one) => this.#changeOf(one))));
    return withOldRows({ store, paths }, mailbox);
  }

  /** Stores what is in memory, for a store that has been wiped. */
  rewrite(): void {
    this.#stored.clear();
    const items = [...this.#read.values()].flat().map((row) => JSON.stringify({ row }));
    for (const bundle of bundlesOf(items)) this.#keep(bundle);
  }

  close(): void {
    this.#backoff.close();
  }

  /** The bundles within reach that have rows in the part of the log that is shown, newest first. */
  get #inShownPart(): string[] {
    const from = this.watcher.shownFrom();
    const names = new Set([...this.#stored, ...(this.watcher.isOnline() ? this.#onRelay : [])]);
    return [...names]
      .filter((name) => spanOf(name).to >= from)
      .sort()
      .reverse();
  }

  #changeOf([name, text]: Bundle): Change {
    return [this.context.paths.oldRows + name, text];
  }

  #keep(bundle: Bundle): void {
    const [name, text] = bundle;
    this.#stored.add(name);
    this.#unsaved.set(name, text);
    this.context.queue.write([this.#changeOf(bundle)]);
    this.context.queue.afterCommit(() => this.#unsaved.delete(name));
  }

  #show(bundles: readonly Bundle[]): void {
    for (const [name, text] of bundles) {
      if (this.#read.has(name)) continue;
      const rows = rowsIn(text);
      this.#read.set(name, rows);
      this.#merged = undefined;
      for (const row of rows) this.watcher.onRow(row);
    }
  }

  async #rowsOf(name: string): Promise<Reply<readonly Row[]>> {
    const text = await this.#find(name);
    return text.ok ? grant(rowsIn(text.value)) : text;
  }

  async #find(name: string): Promise<Reply<string>> {
    const { store, paths, relay } = this.context;
    const held = this.#unsaved.get(name) ?? (await orNothing(store.get(paths.oldRows + name)));
    if (typeof held === 'string') return grant(held);
    this.#stored.delete(name);
    if (!this.#onRelay.has(name)) return refuse('missing', 'Some private rows could not be read.');
    const fetched = await relay.bundle(name);
    if (!fetched.ok) return fetched;
    const text = new TextDecoder().decode(fetched.value);
    if (nameOfBundle(text) !== name) return refuse('damaged', 'Some private rows arrived damaged.');
    this.#keep([name, text]);
    return grant(text);
  }

  /** False where it should be tried again. */
  async #tryExchange(): Promise<boolean> {
    const { relay, credentials } = this.context;
    const listed = await relay.bundles();
    if (!listed.ok) return false;
    this.#onRelay = new Set(listed.value);
    let isLevel = true;
    for (const name of [...this.#stored])
      if (!this.#onRelay.has(name)) isLevel = (await this.#offer(name)).ok && isLevel;
    isLevel = (await this.readShown()).ok && isLevel;
    if (credentials.role === 'gm')
      for (const name of this.#onRelay)
        if (!this.#stored.has(name)) isLevel = (await this.#find(name)).ok && isLevel;
    this.watcher.onChange();
    return isLevel;
  }

  /** A browser that was away saw other rows leave together than the relay did. The relay's bundles stand. */
  async #offer(name: string): Promise<Reply<unknown>> {
    const { relay, queue, paths } = this.context;
    const ours = await this.#find(name);
    if (!ours.ok) return ours;
    const lacking = new Set(rowsIn(ours.value).map(({ id }) => id));
    for (const other of [...this.#onRelay].filter((one) => overlap(spanOf(one), spanOf(name)))) {
      const theirs = await this.#find(other);
      if (!theirs.ok) return theirs;
      if (this.#read.has(name)) this.#show([[other, theirs.value]]);
      for (const { id } of rowsIn(theirs.value)) lacking.delete(id);
    }
    if (lacking.size > 0) {
      const sent = await relay.postBundle(ours.value);
      if (sent.ok) this.#onRelay.add(name);
      return sent;
    }
    for (const names of [this.#stored, this.#read]) names.delete(name);
    queue.write([[paths.oldRows + name, null]]);
    return grant(undefined);
  }
}
