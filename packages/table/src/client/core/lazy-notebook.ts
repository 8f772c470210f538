import type { Id } from '@darklantern/rules';
import type { SeatNotebook } from '../../notebook/notebook';
import { orNothing, type ClientContext } from './context';
import { Listeners } from './listeners';
import type { TableClient } from './types';

/** Opens a seat's notebook behind its table, so that neither its code nor its pages hold the table up. */
export class LazyNotebook {
  #notebook: SeatNotebook | undefined;
  #opening: Promise<SeatNotebook> | undefined;
  #send: ((frame: Uint8Array) => void) | undefined;
  #storedUnsent = 0;
  #isClosed = false;
  readonly #listeners = new Listeners<[ReadonlySet<Id>]>();

  constructor(
    private readonly context: ClientContext,
    private readonly docs: TableClient['docs'],
    private readonly onChange: () => void,
  ) {}

  get unsent(): number {
    return this.#notebook?.unsent ?? this.#storedUnsent;
  }

  get problem(): string | undefined {
    return this.#notebook?.problem;
  }

  get assets(): readonly string[] {
    return this.#notebook?.allAssets ?? [];
  }

  async load(): Promise<void> {
    const { store, paths } = this.context;
    this.#storedUnsent = (await orNothing(store.keys(paths.unsentPages)))?.length ?? 0;
  }

  /** It rejects where the code cannot be fetched or the store read, and tries again when next asked. */
  open(): Promise<SeatNotebook> {
    return (this.#opening ??= this.#open().catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    }));
  }

  /** With nothing to send by, it goes on offline. */
  connect(send: ((frame: Uint8Array) => void) | undefined): void {
    this.#send = send;
    if (this.#notebook) this.#notebook.connect(send);
    else if (send) void orNothing(this.open());
  }

  hear(payload: Uint8Array): void {
    this.#notebook?.hear(payload);
  }

  rewrite(): void {
    this.#notebook?.rewrite();
  }

  close(): void {
    this.#isClosed = true;
    this.#notebook?.close();
  }

  async #open(): Promise<SeatNotebook> {
    const { SeatNotebook } = await import('../../notebook/notebook');
    const { credentials, store, queue, paths } = this.context;
    const notebook = new SeatNotebook({
      seat: { id: credentials.seat, role: credentials.role },
      store,
      queue,
      paths,
      docs: this.docs,
      subscribe: (listener) => this.#listeners.add(listener),
      onChange: (changed) => {
        this.#listeners.tell(changed);
        this.onChange();
      },
    });
    try {
      await notebook.load();
    } catch (error) {
      notebook.close();
      throw error;
    }
    if (this.#isClosed) notebook.close();
    else (this.#notebook = notebook).connect(this.#send);
    return notebook;
  }
}
