import * as Y from 'yjs';
import { messageOf } from '../protocol/json';
import { appendUpdate, entriesIn } from '../protocol/log-update';
import { refuse, type Refusal } from '../protocol/reply';
import { describeMismatch } from '../protocol/versions';
import { CLOSE, MAILBOX_ROOM, type ControlMessage } from '../protocol/wire';
import { reconcile, type Replica } from './reconcile';
import type { SyncedDoc } from './synced-doc';
import { Socket } from './socket';
import type { Link } from './types';

const RETRY_MS = { least: 150, most: 2500, refused: 5000 };
const LOG_SYNC_TICKS = 30;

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
  /** Set while the relay refuses a document that has grown too large. */
  problem: string | undefined;
  readonly #sockets = new Set<Socket>();
  readonly #receipts = new Map<SyncedDoc, { socket: Socket; asked: number }>();
  readonly #edition: string;
  /** Why this end gave the present connection up. */
  #refusal: Refusal | undefined;
  /** Set while the relay runs another release. */
  #mismatch: string | undefined;
  #isClosed = false;
  #wake: () => void = () => undefined;

  constructor(
    private readonly replica: Replica,
    private readonly syncedDocs: SyncedDocs,
    private readonly listener: Listener,
  ) {
    this.#edition = replica.log.cursor.edition;
  }

  async run(): Promise<void> {
    // Being "offline" does not stop it trying, since the relay may be on this very machine.
    const events = 'addEventListener' in globalThis ? (['online', 'offline'] as const) : [];
    const retryNow = ({ type }: Event) => (type === 'offline' ? this.#drop() : this.#wake());
    for (const event of events) addEventListener(event, retryNow);
    const { store, paths } = this.replica.context;
    // A restore in this browser reaches its open tabs this way, with or without a relay.
    const restores = store.openChannel?.(paths.cursor);
    restores?.addEventListener('message', () => {
      this.close();
      this.#setLink(REPLACED);
    });

    for (let delay = RETRY_MS.least; !this.#isClosed;) {
      const refusal = await this.#attempt().catch((error) => refuse('damaged', messageOf(error)));
      this.#drop();
      if (this.#isClosed) break;
      if (this.#isReplaced) {
        this.replica.context.queue.afterCommit(() => this.#setLink(REPLACED));
        break;
      }
      delay =
        this.link.kind === 'online' && !refusal
          ? RETRY_MS.least
          : Math.min(delay * 2, RETRY_MS.most);
      this.#setLink(linkAfter(refusal));
      await this.#sleep(this.link.kind === 'refused' ? RETRY_MS.refused : delay);
    }
    for (const event of events) removeEventListener(event, retryNow);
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
    this.#wake();
  }

  get #isReplaced(): boolean {
    return this.replica.log.cursor.edition !== this.#edition;
  }

  #sleep(milliseconds: number): Promise<void> {
    return new Promise((wake) => {
      // Jittered, so that a relay which comes back is not met by every client at once.
      const timer = setTimeout(wake, milliseconds * (0.5 + Math.random() / 2));
      this.#wake = () => {
        clearTimeout(timer);
        wake();
      };
    });
  }

  #setLink(link: Link): void {
    if (link.kind === this.link.kind && link.reason === this.link.reason) return;
    this.link = link;
    this.listener.onLink();
  }

  #drop(): void {
    for (const socket of this.#sockets) socket.close();
    this.#sockets.clear();
    this.#receipts.clear();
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
      const socket = this.#openLog();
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

  #openLog(): Socket {
    const { log, context } = this.replica;
    const { restores, chapter } = log.cursor;
    const doc = new Y.Doc();
    Y.applyUpdate(doc, appendUpdate(0, log.entries));
    const room = `${restores}/log/${chapter}`;
    const socket = new Socket(context.relay, { room, doc, firstSyncTicks: LOG_SYNC_TICKS });
    let held = log.entries.length;
    doc.on('update', () => {
      const [from, added] = [held, entriesIn(doc).slice(held)];
      held += added.length;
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

  #openDocs(): Socket[] {
    const { context, log } = this.replica;
    this.problem = undefined;
    const opened = Object.entries<SyncedDoc>({ ...this.syncedDocs }).map(([name, doc]) => {
      const socket = new Socket(context.relay, {
        room: `${log.cursor.restores}/${name === 'mailbox' ? MAILBOX_ROOM : name}`,
        doc: doc.doc,
        awareness: doc.awareness,
        onControl: (message) =>
          message.kind === 'mark' ? doc.confirm(message.count) : this.listener.onControl(message),
      });
      this.#sockets.add(socket);
      void socket.synced.then((synced) => {
        if (synced && name !== 'mailbox') this.#receipts.set(doc, { socket, asked: 0 });
        this.askForReceipts();
      });
      void socket.closed.then(({ code, reason }) => {
        if (!this.#sockets.has(socket)) return;
        if (code === CLOSE.damaged) return this.#giveUp(refuse('damaged', reason ?? ''));
        if (code !== CLOSE.tooLarge) return this.#drop();
        this.problem = `The relay has stopped taking changes to the ${name}: ${reason}.`;
        this.listener.onLink();
      });
      return socket;
    });
    void Promise.all(opened.map((socket) => socket.synced)).then(() => {
      if (opened.every((socket) => this.#sockets.has(socket)))
        this.#setLink({ kind: 'online', ...(this.#mismatch && { reason: this.#mismatch }) });
    });
    return opened;
  }
}
