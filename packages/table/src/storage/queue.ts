import type { Change, Store, Stored } from './store';

/**
 * Commits changes in order, one transaction at a time. A failed transaction stays at the head of
 * the queue, so that nothing later is ever stored without it.
 */
export class WriteQueue {
  #changes = new Map<string, Stored | null>();
  #waiters: (() => void)[] = [];
  #phase: 'idle' | 'due' | 'writing' | 'failed' = 'idle';

  constructor(
    private readonly store: Pick<Store, 'write'>,
    private readonly onFailure: (error: unknown) => void,
    /** Called as the queue starts to write, and as it falls idle. */
    private readonly onTurn?: () => void,
  ) {}

  get isIdle(): boolean {
    return this.#phase === 'idle';
  }

  write(changes: Iterable<Change>): void {
    for (const [key, value] of changes) this.#changes.set(key, value);
    if (this.#phase === 'idle' && this.#changes.size > 0) this.#start();
  }

  /** Runs a step once all that has been written so far is committed. Steps keep their order. */
  afterCommit(step: () => void): void {
    if (this.isIdle) step();
    else this.#waiters.push(step);
  }

  retry(): void {
    if (this.#phase === 'failed') this.#start();
  }

  #start(): void {
    this.#phase = 'due';
    queueMicrotask(() => void this.#drain());
  }

  async #drain(): Promise<void> {
    this.#phase = 'writing';
    this.onTurn?.();
    while (this.#changes.size > 0 || this.#waiters.length > 0) {
      const [changes, waiters] = [this.#changes, this.#waiters];
      [this.#changes, this.#waiters] = [new Map(), []];
      try {
        if (changes.size > 0) await this.store.write([...changes]);
      } catch (error) {
        this.#changes = new Map([...changes, ...this.#changes]);
        this.#waiters = [...waiters, ...this.#waiters];
        this.#phase = 'failed';
        return this.onFailure(error);
      }
      for (const step of waiters) {
        try {
          step();
        } catch (error) {
          this.onFailure(error);
        }
      }
    }
    this.#phase = 'idle';
    this.onTurn?.();
  }
}
