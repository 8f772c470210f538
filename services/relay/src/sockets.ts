import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Seat } from '@darklantern/rules';
import {
  CLOSE,
  FRAGMENTS_PROTOCOL,
  grant,
  messageOf,
  readProtocols,
  seatWithKey,
  type HostedTable,
  type Limits,
} from '@darklantern/table/host';
import type { Logger } from 'pino';
import { WebSocketServer, type WebSocket } from 'ws';
import { Intake } from './intake';
import { SocketPeer, TICK_MS } from './socket-peer';
import type { Tables } from './tables';

const ROOM_PATH = /^\/api\/tables\/([0-9a-f]{32})\/rooms\/([\w/]{1,40})$/;
const TOO_MUCH = 'This seat is sending too much.';
/** A socket is read no further while this much of it waits to be heard. */
const MOST_UNHEARD_BYTES = 1024 * 1024;

/** Seats WebSockets in their tables' rooms, and holds each seat to its limits. */
export class Sockets {
  readonly #peers = new Set<SocketPeer>();
  readonly #intake = new Intake();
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
        // A pong waits its turn, so that it follows all that was sent before the ping.
        autoPong: false,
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
      peer.close(code, reason);
    };
    if (quota.sockets >= this.limits.sockets || !quota.requests.spend())
      return turnAway(CLOSE.tooFast, 'This seat has too many connections.');
    try {
      const connection = table.admit(peer, room);
      if (!connection) return;
      quota.sockets++;
      this.#peers.add(peer);
      stream.on('data', () => peer.heard());
      const inTurn = this.#intake.queue();
      let unheard = 0;
      const hear = (frame: Buffer, use: (frame: Buffer) => void) => {
        if ((unheard -= frame.length) === 0 && socket.isPaused) socket.resume();
        if (peer.isDismissed) return;
        if (quota.work.left <= 0) return turnAway(CLOSE.tooFast, TOO_MUCH);
        try {
          quota.work.time(() => use(frame));
        } catch (error) {
          turnAway(CLOSE.unreadable, 'That frame could not be read.', messageOf(error));
        }
      };
      const take = (frame: Buffer, use: (frame: Buffer) => void) => {
        if (socket.readyState !== socket.OPEN) return;
        if (!quota.frames.spend() || !quota.bytes.spend(frame.length))
          return turnAway(CLOSE.tooFast, TOO_MUCH);
        if ((unheard += frame.length) > MOST_UNHEARD_BYTES) socket.pause();
        inTurn(() => hear(frame, use));
      };
      socket.on('message', (frame: Buffer) => take(frame, connection.hear));
      socket.on('ping', (frame) => take(frame, () => socket.pong(frame)));
      socket.on('close', () => {
        quota.sockets--;
        this.#peers.delete(peer);
        inTurn(connection.leave);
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
