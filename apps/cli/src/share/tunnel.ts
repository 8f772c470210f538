import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import type { Installed } from './programs';

export interface TunnelListener {
  /** `before` is the address that it last had. */
  onOpen(url: string, before: string | undefined): void;
  onNotice(text: string): void;
}

export interface TunnelTimes {
  /** The wait before starting it again, which doubles up to `longestWaitMs`. */
  readonly firstWaitMs: number;
  /** A run that lasts this long resets the wait. */
  readonly longestWaitMs: number;
  /** cloudflared would linger for 30 s after being asked to stop. */
  readonly stopMs: number;
}

const TIMES: TunnelTimes = { firstWaitMs: 1000, longestWaitMs: 60_000, stopMs: 2000 };
const MOST_LINES_SHOWN = 12;

/**
 * Ends `child` even if this process is killed outright, and so runs no handler: a shell waits on a
 * pipe that closes with this process. Windows ends a process's children by itself.
 */
function endWithThisProcess(child: ChildProcess): void {
  if (process.platform === 'win32' || child.pid === undefined) return;
  const watcher = spawn('/bin/sh', ['-c', `read -r line; kill -9 ${child.pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // A machine with no shell still gets its tunnel.
  watcher.on('error', () => undefined);
  // From here on the id may become another process's.
  child.on('exit', () => watcher.kill('SIGKILL'));
}

/** Keeps one tunnel program running. Until one has given an address, it tries each in turn. */
export class Tunnel {
  /** Null while it is down. */
  url: string | null = null;
  #lastUrl: string | undefined;
  #turn = 0;
  #failures = 0;
  #running: { child: ChildProcess; ended: Promise<void> } | undefined;
  #restart: ReturnType<typeof setTimeout> | undefined;
  #isStopped = false;
  readonly #kill = () => void this.#running?.child.kill('SIGKILL');

  constructor(
    private readonly programs: readonly Installed[],
    private readonly times = TIMES,
  ) {}

  start(relay: string, listener: TunnelListener): void {
    // A crash of the relay must not leave its port open to the world.
    process.on('exit', this.#kill);
    this.#run(new URL(relay), listener);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#restart);
    const force = setTimeout(this.#kill, this.times.stopMs);
    this.#running?.child.kill();
    await this.#running?.ended;
    clearTimeout(force);
    process.off('exit', this.#kill);
  }

  #run(relay: URL, listener: TunnelListener): void {
    const program = this.programs[this.#turn % this.programs.length];
    if (!program) return;
    const startedAt = performance.now();
    const child = spawn(program.file, program.args(relay), {
      env: { ...process.env, ...program.env },
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
    });
    endWithThisProcess(child);
    const shown = new Set<string>();
    let lastLine = '';
    const show = (line: string) => {
      const text = line.replace(/^\d{4}-\S+ /, '');
      if (!text || shown.has(text)) return;
      shown.add(text);
      listener.onNotice(`${program.name}: ${text}`);
    };
    const hear = (raw: string) => {
      const line = stripVTControlCharacters(raw).trim();
      if (!line || this.#isStopped) return;
      const url = this.url === null ? program.address.exec(line)?.[0] : undefined;
      if (url) {
        const before = this.#lastUrl;
        this.url = this.#lastUrl = url;
        return listener.onOpen(url, before);
      }
      lastLine = line;
      if (program.worthShowing.test(line) && shown.size < MOST_LINES_SHOWN) show(line);
    };
    for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', hear);
    child.on('error', ({ message }) => (lastLine = message));
    // Whatever it started may outlive it, and hold its output open.
    child.on('exit', () => {
      const letGo = () => [child.stdout, child.stderr].forEach((output) => output.destroy());
      setTimeout(letGo, this.times.stopMs).unref();
    });

    const ended = new Promise<void>((settle) => child.on('close', () => settle())).then(() => {
      const hadOpened = this.url !== null;
      this.url = null;
      this.#running = undefined;
      if (this.#isStopped) return;
      if (!hadOpened) show(lastLine);
      if (this.#lastUrl === undefined) this.#turn++;
      const wait = this.#waitAfter(performance.now() - startedAt);
      const what = hadOpened
        ? 'The tunnel has stopped, so friends are cut off.'
        : `${program.name} did not open a tunnel. ${program.advice}`;
      listener.onNotice(`${what} Trying again in ${Math.ceil(wait / 1000)} s.`);
      this.#restart = setTimeout(() => this.#run(relay, listener), wait);
    });
    this.#running = { child, ended };
  }

  #waitAfter(ranMs: number): number {
    const { firstWaitMs, longestWaitMs } = this.times;
    if (ranMs >= longestWaitMs) this.#failures = 0;
    return Math.min(firstWaitMs * 2 ** this.#failures++, longestWaitMs);
  }
}
