import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Seat } from '@darklantern/rules';
import {
  BEAT_SECONDS,
  CLOSE,
  fragmentsOf,
  FRAGMENTS_PROTOCOL,
  grant,
  messageOf,
  controlFrame,
  readProtocols,
  seatWithKey,
  type Peer,
  type HostedTable,
  type Limits,
} from '@darklantern/table/host';
import type { Logger } from 'pino';
import { WebSocketServer, type WebSocket } from 'ws';
import { sendOver } from './framing';
import type { Tables } from './tables';

const ROOM_PATH = /^\/api\/tables\/([0-9a-f]{32})\/rooms\/([\w/]{1,40})$/;
const BEAT = controlFrame({ kind: 'beat' });
const TICK_MS = 1000;
/** A client is pinged after this much silence, and dropped after twice as much. */
const PING_SECONDS = 30;

class SocketPeer implements Peer {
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

/** Seats WebSockets in their tables' rooms, and holds each seat to its limits. */
export class Sockets {
  readonly #peers = new Set<SocketPeer>();
  readonly #servers: Record<Seat['role'] | 'stranger', WebSocketServer>;
  readonly #heartbeat = setInterval(() => {
    const now = performance.now();
    for (const peer of this.#peers) peer.tick(now);
  }, TICK_MS);

  constructor(
    private readonly tables: Tables,
    private readonly limits: Limits,
    private readonly log: Logger,
  ) {
    const serverFor = (maxPayload: number) =>
      new WebSocketServer({
        noServer: true,
        maxPayload,
        // One frame a turn of the event loop, so that a burst on one socket holds up no other.
        allowSynchronousEvents: false,
        handleProtocols: (offered) => [...offered][0] ?? false,
      });
    const { gm, player } = limits.frame;
    this.#servers = { gm: serverFor(gm), player: serverFor(player), stranger: serverFor(1024) };
  }

  get count(): number {
    return this.#peers.size;
  }

  async upgrade(request: IncomingMessage, stream: Duplex, start: Buffer): Promise<void> {
    stream.on('error', () => stream.destroy());
    const accept = (role: Seat['role'] | 'stranger', then: (socket: WebSocket) => void) =>
      this.#servers[role].handleUpgrade(request, stream, start, (socket) => {
        socket.on('error', (error) => this.log.warn({ cause: error.message }, 'socket failed'));
        then(socket);
      });
    const [, id = '', room = ''] = ROOM_PATH.exec(request.url ?? '') ?? [];
    const protocols = request.headers['sec-websocket-protocol'] ?? '';
    const offered = readProtocols(protocols);
    const takesFragments = protocols.split(/,\s*/).includes(FRAGMENTS_PROTOCOL);
    const admitted =
      id !== '' &&
      offered.ok &&
      (await this.tables.use(id, (table) => {
        const { key, stateVersion } = offered.value;
        const seat = seatWithKey(table.log.state, key);
        if (seat)
          accept(seat.role, (socket) => {
            const { id, role } = seat;
            const peer = new SocketPeer(
              { id, role },
              stateVersion,
              socket,
              stream,
              this.limits.backlog,
              takesFragments,
            );
            this.#admit(table, peer, room, socket, stream);
          });
        return grant(seat !== undefined);
      }));
    // Accepted and then closed, since y-websocket would retry an HTTP refusal for ever.
    if (!admitted || !admitted.ok || !admitted.value)
      accept('stranger', (socket) =>
        socket.close(CLOSE.refused, 'That key has no seat at this table.'),
      );
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const server of Object.values(this.#servers)) server.close();
  }

  terminate(): void {
    for (const server of Object.values(this.#servers))
      for (const socket of server.clients) socket.terminate();
  }

  #admit(table: HostedTable, peer: SocketPeer, room: string, socket: WebSocket, stream: Duplex) {
    const quota = this.tables.quotaOf(table, peer.seat);
    const turnAway = (code: number, reason: string, cause = reason) => {
      this.log.warn({ table: table.id, seat: peer.seat.id, room, cause }, 'socket turned away');
      socket.close(code, reason);
    };
    if (quota.sockets >= this.limits.sockets || !quota.requests.spend())
      return turnAway(CLOSE.tooFast, 'This seat has too many connections.');
    try {
      const connection = table.admit(peer, room);
      if (!connection) return;
      quota.sockets++;
      this.#peers.add(peer);
      stream.on('data', () => peer.heard());
      socket.on('close', () => {
        quota.sockets--;
        this.#peers.delete(peer);
        connection.leave();
      });
      socket.on('message', (frame: Buffer) => {
        if (socket.readyState !== socket.OPEN) return;
        if (quota.work.left <= 0 || !quota.frames.spend() || !quota.bytes.spend(frame.length))
          return turnAway(CLOSE.tooFast, 'This seat is sending too much.');
        try {
          quota.work.time(() => connection.hear(frame));
        } catch (error) {
          turnAway(CLOSE.unreadable, 'That frame could not be read.', messageOf(error));
        }
      });
    } catch (error) {
      turnAway(
        CLOSE.damaged,
        'The relay cannot load a part of this table, and has left it as it is.',
        messageOf(error),
      );
    }
  }
}
