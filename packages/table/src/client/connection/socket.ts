import * as decoding from 'lib0/decoding';
import { Awareness } from 'y-protocols/awareness';
import { WebsocketProvider } from 'y-websocket';
import type * as Y from 'yjs';
import { FRAGMENT_MESSAGE, FRAGMENTS_PROTOCOL, readFragment } from '../../protocol/fragments';
import {
  BEAT_SECONDS,
  MESSAGE,
  controlFrame,
  protocolsFor,
  readControl,
  tablePath,
  type ControlMessage,
} from '../../protocol/wire';
import { watchSilence, type Download, type Downloads } from '../core/downloads';
import type { RelayCalls } from '../core/relay';

/** The margin outlasts the heaviest action that the relay may be resolving for another table. */
const SILENT_SECONDS = BEAT_SECONDS + 5;
/** The relay may take a while to load a large document, and says nothing meanwhile. */
const FIRST_SYNC_SILENT_SECONDS = 30;

export interface Closing {
  readonly code?: number;
  readonly reason?: string;
}

export interface SocketOptions {
  readonly room: string;
  readonly doc: Y.Doc;
  readonly awareness?: Awareness;
  onControl?(message: ControlMessage): void;
  onPages?(payload: Uint8Array): void;
}

/** One document's y-websocket provider, for the life of one connection. It never reconnects. */
export class Socket {
  /** False where it closed first. */
  readonly synced: Promise<boolean>;
  readonly closed: Promise<Closing>;
  readonly #provider: WebsocketProvider;
  /** The frame whose fragments are coming. */
  #arriving: { readonly frame: Uint8Array; readonly download: Download } | undefined;
  #close: (closing: Closing) => void = () => undefined;

  constructor({ network, table, key, downloads }: RelayCalls, options: SocketOptions) {
    const { room, doc, awareness = new Awareness(doc), onControl, onPages } = options;
    if (!options.awareness) awareness.setLocalState(null);
    const url = `${network.origin.replace(/^http/, 'ws')}${tablePath(table)}/rooms`;
    const provider = new WebsocketProvider(url, room, doc, {
      awareness,
      protocols: [...protocolsFor(key), FRAGMENTS_PROTOCOL],
      WebSocketPolyfill: network.WebSocket,
      // Its BroadcastChannel would hand a GM's documents to any tab that knew the room's name.
      disableBc: true,
      maxBackoffTime: 0,
    });
    this.#provider = provider;
    const { messageHandlers } = provider;
    messageHandlers[MESSAGE.note] = (_, decoder) => {
      const message = readControl(decoder);
      if (message) onControl?.(message);
    };
    messageHandlers[MESSAGE.pages] = (_, decoder) => onPages?.(decoding.readVarUint8Array(decoder));
    messageHandlers[FRAGMENT_MESSAGE] = (reply, fragment, _, emitSynced) => {
      const frame = this.#assemble(fragment, downloads);
      if (!frame) return;
      const decoder = decoding.createDecoder(frame);
      const type = decoding.readVarUint(decoder);
      messageHandlers[type]?.(reply, decoder, provider, emitSynced, type);
    };

    let { arrivals } = downloads;
    const heard = () => {
      if (arrivals !== downloads.arrivals) this.#waitTurn();
      ({ arrivals } = downloads);
      return provider.wsLastMessageReceived + arrivals;
    };
    const patience = () =>
      provider.wsconnected && !provider.synced ? FIRST_SYNC_SILENT_SECONDS : SILENT_SECONDS;
    const stopWatching = watchSilence(heard, patience, () => this.close());

    this.closed = new Promise<Closing>((settle) => {
      this.#close = (closing) => {
        this.#close = () => undefined;
        provider.shouldConnect = false;
        stopWatching();
        queueMicrotask(() => {
          provider.destroy();
          this.#arriving?.download.end();
        });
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
    if (this.#provider.synced) this.#sendNow(message);
  }

  sendFrame = (frame: Uint8Array): void => {
    if (this.#provider.wsconnected) this.#provider.ws?.send(frame as Uint8Array<ArrayBuffer>);
  };

  close(): void {
    this.#close({});
  }

  #sendNow(message: ControlMessage): void {
    this.sendFrame(controlFrame(message));
  }

  /** On a busy line, beats and pings wait behind the download. Neither end should give up for that. */
  #waitTurn(): void {
    if (!this.#provider.wsconnected) return;
    this.#provider.wsLastMessageReceived = Date.now();
    this.#sendNow({ kind: 'beat' });
  }

  /** Gives a frame once its last fragment has come. */
  #assemble(fragment: decoding.Decoder, downloads: Downloads): Uint8Array | undefined {
    const { total, offset, bytes } = readFragment(fragment);
    this.#arriving ??= { frame: new Uint8Array(total), download: downloads.begin('bytes', total) };
    const { frame, download } = this.#arriving;
    frame.set(bytes, offset);
    downloads.arrivals++;
    download.reach(offset + bytes.length);
    if (offset + bytes.length < total) return undefined;
    this.#arriving = undefined;
    return frame;
  }
}
