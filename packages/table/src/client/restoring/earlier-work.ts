import * as Y from 'yjs';
import { readLogCursor, orNothing, type LogCursor } from '../core/context';
import { editionsIn, mergeEdition, mergePrepEdition } from './editions';
import { listForReview, rowsAfter } from '../log/lost-rows';
import type { Replica } from '../connection/reconcile';
import { loadDoc, unsentUnder } from '../core/synced-doc';
import type { TableClient } from '../core/types';

const UNSEEN = 'The GM went back to a backup without having seen this.';

interface Part {
  /** Its record in the store, which goes once it is merged. */
  readonly key: string;
  readonly name: 'prep' | 'commons';
  readonly cursor: LogCursor;
  readonly doc: Y.Doc;
  /** The keys that count its changes which never reached the relay. */
  readonly tallies: readonly string[];
}

/** What this browser holds of editions that have been replaced, until it is merged into the present one. */
export class EarlierWork {
  #parts: Part[] = [];
  #listing = 0;

  constructor(
    private readonly replica: Replica,
    private readonly docs: TableClient['docs'],
    private readonly onChange: () => void,
  ) {}

  get waiting(): number {
    return this.#parts.reduce((sum, { tallies }) => sum + tallies.length, this.#listing);
  }

  async load(): Promise<void> {
    const { store, paths } = this.replica.context;
    for (const [key, stored] of (await orNothing(store.list(paths.unmerged))) ?? []) {
      const [name, cursor] = [
        key.endsWith('/prep') ? 'prep' : 'commons',
        readLogCursor(stored),
      ] as const;
      if (!cursor) continue;
      const prefix = paths.doc(cursor.edition, name);
      // One that is damaged must not keep the table from opening.
      const earlier = await orNothing(loadDoc(store, prefix));
      const tallies = (await orNothing(store.keys(unsentUnder(prefix)))) ?? [];
      if (earlier) this.#parts.push({ key, name, cursor, doc: earlier.doc, tallies });
    }
  }

  /** Call it whenever the documents or the link may have changed. */
  merge(isOnline: boolean): void {
    for (const part of this.#parts) {
      const doc = this.docs[part.name];
      if (!doc || !this.#isReady(part, doc, isOnline)) continue;
      this.#parts = this.#parts.filter((other) => other !== part);
      const lastSeen = [...editionsIn(doc)].flatMap(([edition, row]) =>
        editionsIn(part.doc).has(edition) ? [] : [row],
      );
      (part.name === 'prep' ? mergePrepEdition : mergeEdition)(doc, part.doc);
      void this.#finish(part, part.name === 'commons' ? lastSeen : []);
    }
  }

  /** Into an edition that was not made for it, only unsent work is worth bringing back what was undone. */
  #isReady({ name, tallies }: Part, doc: Y.Doc, isOnline: boolean): boolean {
    if (editionsIn(doc).has(this.replica.log.cursor.edition)) return true;
    // Prep is never empty, and so has not come from the GM who went back while it is.
    const hasArrived = name === 'commons' || Y.encodeStateVector(doc).length > 1;
    return isOnline && hasArrived && tallies.length > 0;
  }

  async #finish({ key, cursor, tallies }: Part, lastSeen: readonly unknown[]): Promise<void> {
    const { context } = this.replica;
    this.#listing++;
    listForReview(this.replica, await rowsAfter(context, cursor, lastSeen), UNSEEN);
    context.queue.write([key, ...tallies].map((done) => [done, null]));
    this.#listing--;
    this.onChange();
  }
}
