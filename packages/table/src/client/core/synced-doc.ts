import { Awareness } from 'y-protocols/awareness';
import { WebsocketProvider } from 'y-websocket';
import type * as Y from 'yjs';
import { randomKey } from '../../protocol/keys';
import type { Change, Store, Stored } from '../../storage/store';
import { applyWhole, StoredDoc } from '../../storage/stored-doc';
import type { ClientContext } from './context';

const ANOTHER_TAB = Symbol('another tab');

export const updatesUnder = (prefix: string): string => `${prefix}updates/`;
export const unsentUnder = (prefix: string): string => `${prefix}unsent/`;

/** Throws where what is stored cannot be read. */
export const loadDoc = async (store: Store, prefix: string): Promise<StoredDoc> =>
  new StoredDoc(updatesUnder(prefix), await store.list(updatesUnder(prefix)));

/** A document that a client writes: it is stored, shared with other tabs, and counted until sent. */
export class SyncedDoc {
  readonly doc: Y.Doc;
  readonly awareness: Awareness;
  /** Changes made here, those left unsent by earlier tabs included, and how many the relay has. */
  made: number;
  #saved = 0;
  #inherited: string[];
  readonly #inheritedCount: number;
  readonly #tally: string;
  readonly #channel: BroadcastChannel | undefined;
  onChange: () => void = () => undefined;

  static async load(context: ClientContext, prefix: string): Promise<SyncedDoc> {
    const stored = await loadDoc(context.store, prefix);
    return new SyncedDoc(context, prefix, stored, await context.store.list(unsentUnder(prefix)));
  }

  private constructor(
    private readonly context: ClientContext,
    prefix: string,
    private readonly stored: StoredDoc,
    tallies: [string, Stored][],
  ) {
    this.doc = stored.doc;
    this.awareness = new Awareness(this.doc);
    this.awareness.setLocalState(null);
    this.#tally = unsentUnder(prefix) + randomKey();
    this.#inherited = tallies.map(([key]) => key);
    this.made = this.#inheritedCount = tallies.reduce((sum, [, count]) => sum + Number(count), 0);

    this.#channel = context.store.openChannel?.(prefix);
    this.#channel?.addEventListener('message', ({ data }: MessageEvent<Uint8Array>) =>
      applyWhole(this.doc, data, ANOTHER_TAB),
    );
    this.doc.on('update', (update: Uint8Array, origin: unknown) => {
      context.queue.write(stored.append(update));
      if (origin !== ANOTHER_TAB && !(origin instanceof WebsocketProvider)) {
        this.made++;
        context.queue.write([this.#tallyChange()]);
        this.#channel?.postMessage(update);
      }
      this.onChange();
    });
  }

  get unsent(): number {
    return this.made - this.#saved;
  }

  /** The relay has this many of the changes on its disk. */
  confirm(count: number): void {
    if (count <= this.#saved) return;
    this.#saved = count;
    const settled = this.#inherited.splice(0).map((key): Change => [key, null]);
    this.context.queue.write([...settled, this.#tallyChange()]);
    this.onChange();
  }

  rewrite(): void {
    this.context.queue.write(this.stored.rewrite());
  }

  close(): void {
    this.#channel?.close();
    this.doc.destroy();
  }

  #tallyChange(): Change {
    const own = this.made - Math.max(this.#saved, this.#inheritedCount);
    return [this.#tally, own > 0 ? String(own) : null];
  }
}
