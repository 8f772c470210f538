import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { announceNetwork } from '../../sync/cable';

export const BUILT_COMMAND = fileURLToPath(
  new URL('../../../dist/darklantern.js', import.meta.url),
);

/** The built command, serving on loopback from a folder of its own. */
export class Relay {
  url = '';
  /** All that it has printed on standard output. */
  printed = '';
  /** Spares its visitors the rest of their backoff. */
  onStart: () => unknown = announceNetwork;
  #process: ChildProcess | undefined;

  private constructor(
    readonly data: string,
    private readonly flags: readonly string[],
    private readonly command: string,
  ) {}

  static async create(flags: readonly string[] = [], command = BUILT_COMMAND): Promise<Relay> {
    const relay = new Relay(await mkdtemp(join(tmpdir(), 'darklantern-')), flags, command);
    await relay.start();
    return relay;
  }

  /** After a stop, it comes back at the same address. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const child = spawn(process.execPath, [
      this.command,
      'serve',
      '--port',
      port,
      '--data',
      this.data,
      ...this.flags,
    ]);
    this.#process = child;
    this.printed = '';
    let errors = '';
    child.stderr.on('data', (chunk) => (errors += chunk));
    this.url = await new Promise((resolve, reject) => {
      child.once('exit', () => reject(new Error(`The relay stopped: ${errors}`)));
      child.stdout.on('data', (chunk) => {
        this.printed += chunk;
        const address = /http:\/\/(127\.0\.0\.1|localhost):\d+/.exec(this.printed);
        if (address) resolve(address[0]);
      });
    });
    await this.onStart();
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    if (!child || child.exitCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }

  async destroy(): Promise<void> {
    await this.stop('SIGKILL');
    await rm(this.data, { recursive: true, force: true });
  }
}
