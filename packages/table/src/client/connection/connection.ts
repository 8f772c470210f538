import * as Y from 'yjs';
import { messageOf } from '../../protocol/json';
import { appendUpdate, entriesIn } from '../../protocol/log-update';
import { refuse, type Refusal } from '../../protocol/reply';
import { describeMismatch } from '../../protocol/versions';
import { CLOSE, MAILBOX_ROOM, type ControlMessage, type EntryRef } from '../../protocol/wire';
import { Backoff } from '../core/backoff';
import type { LazyNotebook } from '../core/lazy-notebook';
import { reconcile, type Replica } from './reconcile';
import type { SyncedDoc } from '../core/synced-doc';
import { Socket } from './socket';
import type { Link } from '../core/types';

/** A connection that ends sooner than this, with no row read, counts as a try that failed. */
const STEADY_MS = 5000;
/** The longest wait for a seat that has asked the GM to let it back in. */
const ASKING_MS = 15_000;
/** The WebSocket standard's own close code. */
const FRAME_TOO_LARGE = 1009;

const REPLACED: Link = {
  kind: 'refused',
  reason: 'The GM has gone back to a backup of this table. Open it again to carry on.',
  reopen: true,
};

export interface SyncedDocs {
  readonly mailbox: SyncedDoc;
  readonly commons: SyncedDoc;
  readonly prep?: SyncedDoc;
}

export interface Listener {
  onLink(): void;
  onControl(message: ControlMessage): void;
  readonly notebook: Pick<LazyNotebook, 'connect' | 'hear'>;
}

function linkAfter(refusal: Refusal | undefined): Link {
  if (!refusal || refusal.code === 'unreachable') return { kind: 'offline' };
  const isFinal = ['no-seat', 'create-key', 'format', 'invalid', 'too-large'].includes(
    refusal.code,
  );
  return { kind: isFinal ? 'refused' : 'offline', reason: refusal.error };
}

/** Keeps a client connected. When one of its sockets drops, all do, and it starts over. */
export class Connection {
  link: Link = { kind: 'connecting' };
  /** What to say of each document that the relay refuses as too large. */
  readonly #tooLarge = new Map<string, string>();
  readonly #tooLargeBackoff: Backoff;
  readonly #sockets = new Set<Socket>();
  readonly #receipts = new Map<SyncedDoc, { socket: Socket; asked: number }>();
  readonly #edition: string;
  /** Why this end gave the present connection up. */
  #refusal: Refusal | undefined;
  /** Set while the relay runs another release. */
  #mismatch: string | undefined;
  #isClosed = false;
  readonly #backoff: Backoff;
  #onlineSince = 0;

  constructor(
    private readonly replica: Replica,
    private readonly syncedDocs: SyncedDocs,
    private readonly listener: Listener,
  ) {
    this.#edition = replica.log.cursor.edition;
    this.#tooLargeBackoff = new Backoff(replica.context.relay.network.events);
    this.#backoff = new Backoff(replica.context.relay.network.events);
  }

  get problem(): string | undefined {
    return [...this.#tooLarge.values()][0];
  }

  async run(): Promise<void> {
    const { store, paths, relay } = this.replica.context;
    // Being "offline" does not stop it trying, since the relay may be on this very machine.
    const drop = () => this.#drop();
    relay.network.events?.addEventListener('offline', drop);
    // A restore in this browser reaches its open tabs this way, with or without a relay.
    const restores = store.openChannel?.(paths.cursor);
    restores?.addEventListener('message', () => {
      this.close();
      this.#setLink(REPLACED);
    });

    while (!this.#isClosed) {
      const { seq } = this.replica.log;
      const refusal = await this.#attempt().catch((error) => refuse('damaged', messageOf(error)));
      this.#drop();
      if (this.#isClosed) break;
      if (this.#isReplaced) {
        this.replica.context.queue.afterCommit(() => this.#setLink(REPLACED));
        break;
      }
      const wasSteady = this.link.kind === 'online' && Date.now() - this.#onlineSince >= STEADY_MS;
      if (wasSteady || this.replica.log.seq > seq) this.#backoff.reset();
      this.#setLink(linkAfter(refusal));
      const isAsking = this.replica.ownSeat.unseated === 'asked';
      await this.#backoff.wait(isAsking ? ASKING_MS : undefined);
    }
    relay.network.events?.removeEventListener('offline', drop);
    this.close();
    restores?.close();
  }

  /** Asks the relay to say when the changes made so far are on its disk. */
  askForReceipts(): void {
    for (const [doc, receipts] of this.#receipts) {
      if (doc.unsent === 0 || receipts.asked === doc.made) continue;
      receipts.asked = doc.made;
      receipts.socket.send({ kind: 'mark', count: doc.made });
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#drop();
    this.#backoff.close();
    this.#tooLargeBackoff.close();
  }

  get #isReplaced(): boolean {
    return this.replica.log.cursor.edition !== this.#edition;
  }

  #setLink(link: Link): void {
    if (link.kind === this.link.kind && link.reason === this.link.reason) return;
    if (link.kind === 'online') this.#onlineSince = Date.now();
    this.link = link;
    this.listener.onLink();
  }

  #drop(): void {
    for (const socket of this.#sockets) socket.close();
    this.#sockets.clear();
    this.#receipts.clear();
    this.listener.notebook.connect(undefined);
    this.replica.context.relay.abort();
  }

  #giveUp(refusal: Refusal): void {
    this.#refusal ??= refusal;
    this.#drop();
  }

  /** Resolves when the connection has ended. */
  async #attempt(): Promise<Refusal | undefined> {
    const { log, mailbox } = this.replica;
    let syncedDocs: Socket[] | undefined;
    this.#refusal = undefined;
    // Once round for each chapter: the other sockets stay open across a cut.
    for (;;) {
      const restores = log.cursor.restores;
      const reconciled = await reconcile(this.replica);
      if (!reconciled.ok) return reconciled;
      this.#mismatch = describeMismatch(reconciled.value.versions);
      const wasDropped =
        syncedDocs && (this.#sockets.size === 0 || restores !== log.cursor.restores);
      if (this.#isClosed || this.#isReplaced || wasDropped) return undefined;
      const socket = this.#openLog(reconciled.value.last);
      if ((await socket.synced) && !syncedDocs) {
        await log.settled;
        if (!this.#sockets.has(socket)) return this.#refusal;
        // A restored relay has forgotten what it answered, so it must not be shown that again.
        mailbox.trim();
        syncedDocs = this.#openDocs();
      }
      const { code, reason = '' } = await socket.closed;
      if (code === CLOSE.damaged) this.#giveUp(refuse('damaged', reason));
      this.#sockets.delete(socket);
      await log.settled;
      if (code !== CLOSE.moved || this.#refusal || !syncedDocs) return this.#refusal;
    }
  }

  #openLog(last: EntryRef): Socket {
    const { log, context } = this.replica;
    const { restores, chapter } = log.cursor;
    const doc = new Y.Doc();
    Y.applyUpdate(doc, appendUpdate(0, log.entries));
    const room = `${restores}/log/${chapter}`;
    const socket = new Socket(context.relay, { room, doc });
    let held = log.entries.length;
    const first = held;
    const download = context.relay.downloads.begin('rows', last.index + 1 - first);
    void socket.synced.then(download.end);
    doc.on('update', () => {
      const [from, added] = [held, entriesIn(doc).slice(held)];
      held += added.length;
      download.reach(held - first);
      void log
        .extend(from, added)
        .catch((error) => refuse('damaged', messageOf(error)))
        .then((extended) => {
          if (!extended.ok) this.#giveUp(extended);
        });
    });
    void socket.closed.then(() => doc.destroy());
    this.#sockets.add(socket);
    return socket;
  }

  #openDoc(name: string, doc: SyncedDoc): Socket {
    const { context, log } = this.replica;
    const hasChanged = new Promise((settle) => doc.doc.once('update', settle));
    const socket = new Socket(context.relay, {
      room: `${log.cursor.restores}/${name === 'mailbox' ? MAILBOX_ROOM : name}`,
      doc: doc.doc,
      awareness: doc.awareness,
      onControl: (message) => {
        if (message.kind !== 'mark') return this.listener.onControl(message);
        if (this.#tooLarge.delete(name)) doc.onChange();
        doc.confirm(message.count);
      },
      onPages: (payload) => {
        if (this.#sockets.has(socket)) this.listener.notebook.hear(payload);
      },
    });
    this.#sockets.add(socket);
    void socket.synced.then((synced) => {
      // Pages have no socket of their own, and being online does not wait for them.
      if (synced && name === 'mailbox' && this.#sockets.has(socket))
        this.listener.notebook.connect(socket.sendFrame);
      if (synced && name !== 'mailbox') this.#receipts.set(doc, { socket, asked: 0 });
      if (synced && this.#tooLarge.has(name)) socket.send({ kind: 'mark', count: doc.made });
      this.askForReceipts();
    });
    void socket.closed.then(async ({ code, reason }) => {
      if (!this.#sockets.has(socket)) return;
      if (code === CLOSE.damaged) return this.#giveUp(refuse('damaged', reason ?? ''));
      if (code !== CLOSE.tooLarge && code !== FRAME_TOO_LARGE) return this.#drop();
      const cause = code === CLOSE.tooLarge ? reason : 'there is too much to send at once';
      this.#tooLarge.set(name, `The relay has stopped taking changes to the ${name}: ${cause}.`);
      doc.onChange();
      // The other documents go on. This one is offered again if it changes, as it may have shrunk.
      await hasChanged;
      await this.#tooLargeBackoff.wait();
      if (this.#sockets.has(socket)) this.#openDoc(name, doc);
    });
    return socket;
  }

  #openDocs(): Socket[] {
    this.#tooLarge.clear();
    const docs = Object.entries<SyncedDoc>({ ...this.syncedDocs });
    const opened = docs.map(([name, doc]) => this.#openDoc(name, doc));
    void Promise.all(opened.map((socket) => socket.synced)).then(() => {
      if (opened.every((socket) => this.#sockets.has(socket)))
        this.#setLink({ kind: 'online', ...(this.#mismatch && { reason: this.#mismatch }) });
    });
    return opened;
  }
}
