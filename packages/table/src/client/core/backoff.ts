const FIRST_MS = 200;
const LONGEST_MS = 60_000;
const GROWTH = 1.5;
/** Use of the tab cuts a wait down to this, so that typing does not make a request of each key. */
const IN_USE_MS = 5000;

const USE_EVENTS = ['pointerdown', 'keydown', 'focus', 'visibilitychange'];

/**
 * The waits between tries at the relay, which grow to about a minute. A wait ends early when
 * `events`, a tab's window, says that the network is back or that somebody is using the tab.
 */
export class Backoff {
  /** How many waits there have been since the last reset. */
  waits = 0;
  #waiting: { readonly since: number; readonly over: Promise<void>; end(): void } | undefined;
  #timers: ReturnType<typeof setTimeout>[] = [];
  readonly #closing = new AbortController();

  constructor(events: EventTarget | undefined) {
    const options = { capture: true, signal: this.#closing.signal };
    events?.addEventListener('online', () => this.reset(), options);
    for (const type of USE_EVENTS) events?.addEventListener(type, () => this.#noteUse(), options);
  }

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  /** Resolves when it is time for the next try. Callers at one time share one wait. */
  wait(longestMs = LONGEST_MS): Promise<void> {
    if (this.#closing.signal.aborted) return Promise.resolve();
    if (this.#waiting) return this.#waiting.over;
    let end = (): void => undefined;
    const over = new Promise<void>((settle) => (end = settle));
    this.#waiting = { since: Date.now(), over, end };
    const longest = Math.min(FIRST_MS * GROWTH ** this.waits++, longestMs);
    // Jittered, so that a relay which comes back is not met by every client at once.
    this.#endAfter(longest * (1 - Math.random() / 4));
    return over;
  }

  /** Ends any wait, and makes the next one short. */
  reset(): void {
    this.waits = 0;
    this.#end();
  }

  close(): void {
    this.#closing.abort();
    this.#end();
  }

  #noteUse(): void {
    const isShortened = this.#timers.length > 1;
    if (this.#waiting && !isShortened)
      this.#endAfter(Math.min(IN_USE_MS, this.#waiting.since + IN_USE_MS - Date.now()));
  }

  #endAfter(milliseconds: number): void {
    this.#timers.push(setTimeout(() => this.#end(), Math.max(0, milliseconds)));
  }

  #end(): void {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    this.#waiting?.end();
    this.#waiting = undefined;
  }
}
