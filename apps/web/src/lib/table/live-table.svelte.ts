import {
  controls,
  stairsAtTable,
  viewOf,
  type Id,
  type Seat,
  type StairsEnd,
  type Token,
} from '@darklantern/rules';
import type { Snapshot, TableClient } from '@darklantern/table';
import type { Notebook } from '@darklantern/table/notebook';
import type { PrepEditor } from '@darklantern/table/prep';
import { createSubscriber } from 'svelte/reactivity';

const RETRY_MS = 3000;

export interface OpenTable {
  readonly client: TableClient;
  /** Only a GM has one. */
  readonly prep?: PrepEditor;
}

/** The table's state and this seat, made reactive. */
export class LiveTable {
  readonly client: TableClient;
  readonly #prep: PrepEditor | undefined;
  readonly #followClient: () => void;
  readonly #followPrep: () => void;
  #notebook = $state.raw<{ readonly opened: Notebook; readonly follow: () => void }>();
  #isClosed = false;

  constructor({ client, prep }: OpenTable) {
    this.client = client;
    this.#prep = prep;
    this.#followClient = createSubscriber((update) => client.subscribe(update));
    this.#followPrep = createSubscriber((update) => this.#prep?.subscribe(update));
    void this.#openNotebook();
  }

  async #openNotebook(): Promise<void> {
    const opened = await this.client.notebook().catch(() => undefined);
    if (opened)
      this.#notebook = { opened, follow: createSubscriber((update) => opened.subscribe(update)) };
    else if (!this.#isClosed) setTimeout(() => void this.#openNotebook(), RETRY_MS);
  }

  get snapshot(): Snapshot {
    this.#followClient();
    return this.client.snapshot;
  }

  /** Only a GM has one. Whatever reads it is read again when prep changes. */
  get prep(): PrepEditor | undefined {
    this.#followPrep();
    return this.#prep;
  }

  /** Undefined for a moment after the table opens. Whatever reads it is read again when a page changes. */
  get notebook(): Notebook | undefined {
    this.#notebook?.follow();
    return this.#notebook?.opened;
  }

  readonly state = $derived(this.snapshot.state);
  readonly view = $derived(viewOf(this.state));
  readonly seat: Seat = $derived.by(
    () =>
      this.state.seats[this.client.seat] ?? {
        id: this.client.seat,
        name: '',
        role: 'player',
        colour: '#ffffff',
        keyHash: null,
        savedRolls: {},
      },
  );
  readonly isGm = $derived(this.seat.role === 'gm');

  /** Every end of stairs that this seat knows of. */
  readonly stairs: readonly StairsEnd[] = $derived(this.prep?.stairs ?? stairsAtTable(this.state));

  /** What this seat calls a scene. */
  sceneName(id: Id | null): string {
    const known = this.prep?.scenes.find((scene) => scene.id === id) ?? this.state.scenes[id ?? ''];
    return known?.name ?? 'Off the map';
  }

  controls(token: Token): boolean {
    return controls(this.seat, token);
  }

  close(): void {
    this.#isClosed = true;
    this.#prep?.close();
  }
}
