import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Its connections take turns, a packet each. */
const PACKET_BYTES = 1400;

/** A loopback proxy that passes on only as much from a relay as it has been allowed. */
export class SlowLine {
  url = '';
  /** Bytes that have come from the relay and been passed on. */
  carried = 0;
  #allowed = Infinity;
  /** What each client is still to be sent. Null closes its connection. */
  readonly #backlogs = new Map<Socket, (Buffer | null)[]>();
  readonly #server = createServer((client) => this.#join(client));

  static async to(relay: string): Promise<SlowLine> {
    const line = new SlowLine(Number(new URL(relay).port));
    await once(line.#server.listen(0, '127.0.0.1'), 'listening');
    line.url = `http://127.0.0.1:${(line.#server.address() as AddressInfo).port}`;
    return line;
  }

  private constructor(private readonly port: number) {}

  /** From now on, this many bytes and no more. */
  allow(bytes: number): void {
    this.#allowed = bytes;
    this.#pass();
  }

  cut(): void {
    for (const client of this.#backlogs.keys()) client.destroy();
    this.#backlogs.clear();
  }

  close(): void {
    this.cut();
    this.#server.close();
  }

  #join(client: Socket): void {
    const relay = connect(this.port, '127.0.0.1');
    const backlog: (Buffer | null)[] = [];
    this.#backlogs.set(client, backlog);
    client.pipe(relay);
    for (const end of [client, relay]) end.setNoDelay().on('error', () => undefined);
    client.on('close', () => {
      this.#backlogs.delete(client);
      relay.destroy();
    });
    relay.on('data', (bytes: Buffer) => {
      for (let at = 0; at < bytes.length; at += PACKET_BYTES)
        backlog.push(bytes.subarray(at, at + PACKET_BYTES));
      this.#pass();
    });
    relay.on('close', () => {
      backlog.push(null);
      this.#pass();
    });
  }

  #pass(): void {
    for (let hasMore = true; hasMore;) {
      hasMore = false;
      for (const [client, backlog] of [...this.#backlogs]) {
        const packet = this.#allowed > 0 ? backlog.shift() : undefined;
        if (packet === null) client.end();
        if (!packet) continue;
        client.write(packet);
        this.#allowed -= packet.length;
        this.carried += packet.length;
        // To the back of the queue.
        this.#backlogs.delete(client);
        this.#backlogs.set(client, backlog);
        hasMore = true;
      }
    }
  }
}
