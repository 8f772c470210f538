import { setMaxListeners } from 'node:events';
import { WebSocket } from 'ws';

// y-websocket adds an exit listener for each provider, and one process here runs many.
process.setMaxListeners(0);

/** Stands in for every device's window. */
export const windowEvents = new EventTarget();
setMaxListeners(0, windowEvents);

/** As a browser does when its network returns, so that no test waits out a backoff. */
export const announceNetwork = (): void => void windowEvents.dispatchEvent(new Event('online'));

/** One device's network, which can be cut or silenced, and which records all that it receives. */
export class Cable {
  state: 'whole' | 'cut' | 'silent' = 'whole';
  readonly received: Buffer[] = [];
  readonly sockets = new Set<WebSocket>();
  readonly WebSocket: unknown;
  /** Holds a request back until it settles. */
  beforeRequest?: (request: RequestInit) => Promise<void>;

  constructor(private readonly records = true) {
    const { sockets } = this;
    const isWhole = () => this.state === 'whole';
    const record = (bytes: ArrayBuffer) => this.#record(bytes);
    this.WebSocket = class extends WebSocket {
      /** A socket that has once been silenced has lost frames, and so stays dead. */
      #isDead = !isWhole();

      constructor(url: string, protocols: string[]) {
        super(url, protocols);
        sockets.add(this);
        this.on('close', () => sockets.delete(this));
        if (this.#isDead) queueMicrotask(() => this.terminate());
      }

      override emit(event: string, ...details: unknown[]): boolean {
        if (event === 'message' && (this.#isDead ||= !isWhole())) return false;
        if (event === 'message') record(details[0] as ArrayBuffer);
        return super.emit(event, ...details);
      }

      override send(frame: Uint8Array): void {
        if (!(this.#isDead ||= !isWhole())) super.send(frame);
      }
    };
  }

  fetch: typeof fetch = async (...call) => {
    if (this.state !== 'whole') throw new Error('The cable is cut.');
    if (this.beforeRequest) await this.beforeRequest(call[1] ?? {});
    const response = await fetch(...call);
    if (this.records) this.#record(await response.clone().arrayBuffer());
    if (this.state !== 'whole') throw new Error('The cable is cut.');
    return response;
  };

  cut(): void {
    this.state = 'cut';
    for (const socket of this.sockets) socket.terminate();
  }

  mend(): void {
    this.state = 'whole';
    announceNetwork();
  }

  hasCarried(secret: string | Uint8Array): boolean {
    return this.received.some((bytes) => bytes.includes(Buffer.from(secret)));
  }

  #record(bytes: ArrayBuffer): void {
    if (this.records) this.received.push(Buffer.from(new Uint8Array(bytes)));
  }
}
