import type { Duplex } from 'node:stream';
import { BEAT_SECONDS, controlFrame, fragmentsOf, type Peer } from '@darklantern/table/host';
import type { WebSocket } from 'ws';
import { sendOver } from './framing';

const BEAT = controlFrame({ kind: 'beat' });
export const TICK_MS = 1000;
/** A client is pinged after this much silence, and dropped after twice as much. */
const PING_SECONDS = 30;

/** A seat's WebSocket, as a room sees it. */
export class SocketPeer implements Peer {
  /** Set once the relay has closed it. What a client sent before closing it itself still counts. */
  isDismissed = false;
  /** By the clock, since ticks come late to a busy relay. */
  #sentAt = performance.now();
  /** Ticks since it was last heard. */
  #silence = 0;
  /** The largest frame that may still be queued. One scene may fairly outweigh the whole limit. */
  #largest = 0;

  constructor(
    readonly seat: Peer['seat'],
    readonly stateVersion: number,
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly mostBacklog: number,
    private readonly takesFragments: boolean,
  ) {}

  send(frame: Uint8Array): void {
    const backlog = this.socket.bufferedAmount;
    this.#largest = Math.max(backlog === 0 ? 0 : this.#largest, frame.length);
    // It catches up from the disk when it reconnects, so nothing is lost by dropping it.
    if (backlog > this.mostBacklog + this.#largest) return this.socket.terminate();
    this.#sentAt = performance.now();
    for (const part of this.takesFragments ? fragmentsOf(frame) : [frame])
      sendOver(this.socket, this.stream, part);
  }

  close(code: number, reason: string): void {
    this.isDismissed = true;
    this.socket.close(code, reason);
  }

  heard(): void {
    this.#silence = 0;
  }

  tick(now: number): void {
    if (now - this.#sentAt > BEAT_SECONDS * 1000 - TICK_MS / 2) this.send(BEAT);
    if (++this.#silence === PING_SECONDS) this.socket.ping();
    if (this.#silence > PING_SECONDS * 2 && this.socket.bufferedAmount === 0)
      this.socket.terminate();
  }
}
