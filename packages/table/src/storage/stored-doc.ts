import * as Y from 'yjs';
import { randomKey } from '../protocol/keys';
import { KB } from '../protocol/limits';
import type { Change, Stored } from './store';

const MOST_UPDATES = 500;
const LEAST_GROWTH = 256 * KB;

/** A cut-off update would throw from `applyUpdate` only after applying part of itself. */
export function applyWhole(doc: Y.Doc, update: Uint8Array, origin?: unknown): void {
  Y.decodeUpdate(update);
  Y.applyUpdate(doc, update, origin);
}

/**
 * A Yjs document kept as updates under one prefix. Several tabs may share it, since each removes
 * only the updates that it has itself read or written.
 */
export class StoredDoc {
  readonly doc = new Y.Doc();
  readonly #writer = randomKey().slice(0, 12);
  #written = 0;
  #keys: string[];
  #base = 0;
  #growth = 0;

  /** Throws where an update is damaged. */
  constructor(
    private readonly prefix: string,
    stored: readonly (readonly [string, Stored])[],
  ) {
    this.#keys = stored.map(([key]) => key);
    // In the order of writing, since Yjs is slow to put many updates in order itself.
    this.doc.transact(() => {
      for (const [, update] of stored) {
        if (typeof update === 'string') throw new Error('an update is not binary');
        Y.applyUpdate(this.doc, update);
        this.#base += update.length;
      }
    });
  }

  /** The changes that store an update which the document has taken. */
  append(update: Uint8Array): Change[] {
    this.#growth += update.length;
    const grown = this.#growth > Math.max(LEAST_GROWTH, this.#base);
    return grown || this.#keys.length >= MOST_UPDATES ? this.rewrite() : [this.#put(update)];
  }

  /** The changes that store the whole document as one update. */
  rewrite(): Change[] {
    const whole = Y.encodeStateAsUpdate(this.doc);
    const removals = this.#keys.map((key): Change => [key, null]);
    [this.#keys, this.#base, this.#growth] = [[], whole.length, 0];
    return [...removals, this.#put(whole)];
  }

  #put(update: Uint8Array): Change {
    const count = (this.#written++).toString(36).padStart(6, '0');
    const key = `${this.prefix}${Date.now().toString(36)}-${this.#writer}-${count}`;
    this.#keys.push(key);
    return [key, update];
  }
}
