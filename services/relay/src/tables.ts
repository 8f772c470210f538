import type { Id } from '@darklantern/rules';
import {
  RateLimit,
  CLOSE,
  grant,
  HostedTable,
  isOnDisk,
  messageOf,
  needsUpgrade,
  planInstall,
  upgradeTable,
  refuse,
  workByRole,
  type LogUpload,
  type Disk,
  type Peer,
  type Limits,
  type Reply,
} from '@darklantern/table/host';
import type { Logger } from 'pino';

const NO_TABLE = refuse(
  'no-table',
  'This relay does not have that table. Check the link, or wait for the GM to open the table while online.',
);

/** What one seat may still use, over all its sockets and requests. */
export interface Quota {
  readonly frames: RateLimit;
  readonly bytes: RateLimit;
  readonly requests: RateLimit;
  /** Shared with the table's other seats of the same role. */
  readonly work: RateLimit;
  sockets: number;
  openRequests: number;
}

interface Loaded {
  readonly table: HostedTable;
  readonly quotas: Map<Id, Quota>;
  readonly work: ReturnType<typeof workByRole>;
  usedAt: number;
}

/** The tables that are in memory. */
export class Tables {
  readonly #loaded = new Map<Id, Loaded>();
  /** Tables that are being closed, replaced or upgraded, and must not be loaded until that is over. */
  readonly #busy = new Map<Id, Promise<unknown>>();

  constructor(
    private readonly disk: Disk,
    private readonly limits: Limits,
    private readonly log: Logger,
  ) {}

  get count(): number {
    return this.#loaded.size;
  }

  has(id: Id): boolean {
    return this.#loaded.has(id) || isOnDisk(this.disk, id);
  }

  /** The step starts while the table is sure to be open. */
  async use<T>(
    id: Id,
    step: (table: HostedTable) => Reply<T> | Promise<Reply<T>>,
  ): Promise<Reply<T>> {
    for (let work; (work = this.#pending(id));) await work;
    const table = this.#load(id);
    return table.ok ? step(table.value) : table;
  }

  quotaOf(table: HostedTable, seat: Peer['seat']): Quota {
    const { quotas, work = workByRole(this.limits) } = this.#loaded.get(table.id) ?? {};
    const quota = quotas?.get(seat.id) ?? {
      frames: new RateLimit(this.limits.framesPerSecond),
      bytes: new RateLimit(this.limits.bytesPerSecond[seat.role]),
      requests: new RateLimit(this.limits.requestsPerSecond),
      work: work[seat.role],
      sockets: 0,
      openRequests: 0,
    };
    quotas?.set(seat.id, quota);
    return quota;
  }

  async install(id: Id, gmKey: string, upload: LogUpload): Promise<Reply<null>> {
    for (let work; (work = this.#pending(id));) await work;
    const found = this.#load(id);
    if (!found.ok && found !== NO_TABLE) return found;
    const log = found.ok ? found.value.log : undefined;
    const { over } = upload;
    if (over !== 'any' && over !== (log?.last.digest ?? 'none'))
      return refuse('conflict', 'The relay’s copy of this table has changed.');
    const plan = () => planInstall(this.disk, id, gmKey, upload, log?.meta);
    // Planned again once the table has stopped writing, but not stopped for a plan that fails.
    const trial = log && plan();
    if (trial && !trial.ok) return trial;
    return this.#unload(id, CLOSE.moved, async () => {
      const changes = plan();
      if (!changes.ok) return changes;
      await this.disk.write(changes.value);
      this.log.info(
        { table: id, restores: upload.restores },
        log ? 'table restored' : 'table received',
      );
      return grant(null);
    });
  }

  unloadIdle(idleMs: number): void {
    const now = performance.now();
    for (const [id, loaded] of this.#loaded) {
      if (!loaded.table.isEmpty) loaded.usedAt = now;
      else if (now - loaded.usedAt >= idleMs)
        void this.#unload(id, CLOSE.away, async () => undefined);
    }
  }

  async close(): Promise<void> {
    for (const id of [...this.#loaded.keys()])
      void this.#unload(id, CLOSE.away, async () => undefined);
    await Promise.all(this.#busy.values());
  }

  /** What must be over before a table is loaded, if anything. One that an older release stored is upgraded. */
  #pending(id: Id): Promise<unknown> | undefined {
    if (this.#busy.has(id) || this.#loaded.has(id) || !needsUpgrade(this.disk, id))
      return this.#busy.get(id);
    this.log.info({ table: id }, 'upgrading table');
    return this.#unload(id, CLOSE.away, () => upgradeTable(this.disk, id));
  }

  #load(id: Id): Reply<HostedTable> {
    const loaded = this.#loaded.get(id);
    if (loaded) {
      loaded.usedAt = performance.now();
      return grant(loaded.table);
    }
    try {
      if (!isOnDisk(this.disk, id)) return NO_TABLE;
      const table: HostedTable = new HostedTable(id, {
        disk: this.disk,
        limits: this.limits,
        fault: (error) => {
          this.log.error({ table: id, cause: messageOf(error) }, 'table dropped from memory');
          if (this.#loaded.get(id)?.table === table)
            void this.#unload(id, CLOSE.away, async () => undefined);
        },
      });
      this.#loaded.set(id, {
        table,
        quotas: new Map(),
        work: workByRole(this.limits),
        usedAt: performance.now(),
      });
      this.log.info({ table: id }, 'table loaded');
      return grant(table);
    } catch (error) {
      this.log.error({ table: id, cause: messageOf(error) }, 'table cannot be loaded');
      return refuse(
        'damaged',
        `The relay cannot load this table, and has left it as it is. ${messageOf(error)}`,
      );
    }
  }

  #unload<T>(id: Id, code: number, then: () => Promise<T>): Promise<T> {
    const table = this.#loaded.get(id)?.table;
    this.#loaded.delete(id);
    if (table) this.log.info({ table: id }, 'table unloaded');
    const work = Promise.resolve(table?.close(code, 'The table is closing.')).then(then);
    const release = () => this.#busy.delete(id);
    this.#busy.set(id, work.then(release, release));
    return work;
  }
}
