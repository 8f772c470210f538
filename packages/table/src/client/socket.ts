import { Awareness } from 'y-protocols/awareness';
import { WebsocketProvider } from 'y-websocket';
import type * as Y from 'yjs';
import {
  BEAT_SECONDS,
  MESSAGE,
  controlFrame,
  protocolsFor,
  readControl,
  tablePath,
  type ControlMessage,
} from '../protocol/wire';
import type { RelayCalls } from './relay';

/** Counted in ticks and not by the clock, so that a page that was busy is not taken for a cut. */
const SILENT_TICKS = BEAT_SECONDS + 3;
/** A first sync may be one large frame, which nothing can overtake. */
const FIRST_SYNC_TICKS = 600;

export interface Closing {
  readonly code?: number;
  readonly reason?: string;
}

export interface SocketOptions {
  readonly room: string;
  readonly doc: Y.Doc;
  readonly awareness?: Awareness;
  readonly firstSyncTicks?: number;
  onControl?(message: ControlMessage): void;
}

/** One document's y-websocket provider, for the life of one connection. It never reconnects. */
export class Socket {
  /** False where it closed first. */
  readonly synced: Promise<boolean>;
  readonly closed: Promise<Closing>;
  readonly #provider: WebsocketProvider;
  #close: (closing: Closing) => void = () => undefined;

  constructor({ network, table, key }: RelayCalls, options: SocketOptions) {
    const { room, doc, awareness = new Awareness(doc), onControl } = options;
    if (!options.awareness) awareness.setLocalState(null);
    const url = `${network.origin.replace(/^http/, 'ws')}${tablePath(table)}/rooms`;
    const provider = new WebsocketProvider(url, room, doc, {
      awareness,
      protocols: protocolsFor(key),
      WebSocketPolyfill: network.WebSocket,
      // Its BroadcastChannel would hand a GM's documents to any tab that knew the room's name.
      disableBc: true,
      maxBackoffTime: 0,
    });
    this.#provider = provider;
    provider.messageHandlers[MESSAGE.note] = (_, decoder) => {
      const message = readControl(decoder);
      if (message) onControl?.(message);
    };

    let [heard, silence] = [0, 0];
    const watch = setInterval(() => {
      silence = provider.wsLastMessageReceived === heard ? silence + 1 : 0;
      const isSyncing = provider.wsconnected && !provider.synced;
      // Holds off the provider's own limit of 30 s.
      if (isSyncing) provider.wsLastMessageReceived = Date.now();
      heard = provider.wsLastMessageReceived;
      const most = isSyncing ? (options.firstSyncTicks ?? FIRST_SYNC_TICKS) : SILENT_TICKS;
      if (silence + 1 >= most) this.close();
    }, 1000);

    this.closed = new Promise<Closing>((settle) => {
      this.#close = (closing) => {
        this.#close = () => undefined;
        provider.shouldConnect = false;
        clearInterval(watch);
        queueMicrotask(() => provider.destroy());
        settle(closing);
      };
    });
    provider.on('connection-close', (event) => this.#close(event ?? {}));
    this.synced = Promise.race([
      new Promise<boolean>((settle) => provider.once('sync', () => settle(true))),
      this.closed.then(() => false),
    ]);
  }

  send(message: ControlMessage): void {
    const { ws, synced } = this.#provider;
    if (synced) ws?.send(controlFrame(message) as Uint8Array<ArrayBuffer>);
  }

  close(): void {
    this.#close({});
  }
}
