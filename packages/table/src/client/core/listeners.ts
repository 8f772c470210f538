import type { Unsubscribe } from './types';

export class Listeners<News extends unknown[] = []> {
  readonly #listeners = new Set<(...news: News) => void>();

  add(listener: (...news: News) => void): Unsubscribe {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** A listener's bug is thrown on its own, so that it cannot stop the table from syncing. */
  tell(...news: News): void {
    for (const listener of [...this.#listeners]) {
      try {
        listener(...news);
      } catch (error) {
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
