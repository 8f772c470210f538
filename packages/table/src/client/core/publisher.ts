import type { TableState } from '@darklantern/rules';
import type { Row } from '../../protocol/row';
import { Listeners } from './listeners';
import type { Snapshot } from './types';

export interface SnapshotSource {
  isOpen(): boolean;
  /** Brings the snapshot up to date. */
  refresh(): void;
  snapshot(): Snapshot;
  /** Called once every listener has heard all that there is. */
  onPublished(): void;
}

/** Tells listeners of snapshots and rows, in order, though a listener may act as it hears. */
export class Publisher {
  readonly snapshots = new Listeners<[Snapshot]>();
  readonly rows = new Listeners<[Row, TableState]>();
  readonly #untoldRows: [Row, TableState][] = [];
  #told: Snapshot | undefined;
  #isPublishing = false;
  #isDue = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly source: SnapshotSource) {}

  addRow(row: Row, before: TableState): void {
    this.#untoldRows.push([row, before]);
  }

  /** Called by a listener, it changes the snapshot at once, and the others hear of it in their turn. */
  now(): void {
    const { source } = this;
    if (!source.isOpen()) return;
    source.refresh();
    if (this.#isPublishing) return;
    this.#isPublishing = true;
    while (this.#told !== source.snapshot() || this.#untoldRows.length > 0) {
      if (this.#told !== source.snapshot()) this.snapshots.tell((this.#told = source.snapshot()));
      for (const [row, before] of this.#untoldRows.splice(0)) this.rows.tell(row, before);
    }
    this.#isPublishing = false;
    source.onPublished();
  }

  /** For changes that come from inside a Yjs transaction, where no listener should run. */
  soon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.now();
    });
  }

  /** In a task of its own, so that the page stays responsive while a long outbox is sent. */
  later(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.now();
    });
  }

  close(): void {
    clearTimeout(this.#timer);
  }
}
