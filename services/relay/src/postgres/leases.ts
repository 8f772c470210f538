// A relay renews one lease, under which it owns any number of tables. Each change of a table's
// owner gives it a new epoch, and every write names the epoch, so safety never rests on a clock.
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Id } from '@darklantern/rules';
import { DiskUnavailable, randomKey } from '@darklantern/table/host';
import type { Logger } from 'pino';
import { inBatches } from '../storage/batch';
import { causeInWords, Connections, Unreachable } from './connections';

const RENEWALS_IN_A_LEASE = 6;
const LONGEST_RENEWAL_MS = 1000;
const CLAIM_AGAIN_MS = 150;
const BATCH_GAP_MS = 8;

const REGISTER = {
  text: `
    with lapsed as (delete from darklantern_relays where id = $4)
    insert into darklantern_relays values ($1, $3, clock_timestamp() + $2 * interval '1 ms')`,
};

/** An expired lease is deleted before its tables are taken, so a late renewal either wins or finds nothing. */
const RENEW = {
  name: 'renew',
  text: `
    with expired as (
      delete from darklantern_relays where id in (
        select id from darklantern_relays
        where id <> $1 and expires_at < clock_timestamp() for update skip locked))
    update darklantern_relays set expires_at = clock_timestamp() + $2 * interval '1 ms' where id = $1
    returning (
      select coalesce(json_object_agg(id, epoch), '{}') from darklantern_tables
      where owner = $1 and wanted_by is not null) as wanted`,
};

/** Takes the tables that have no living owner, and asks for the others. A missing table gives no row. */
const CLAIM = {
  isUrgent: true,
  name: 'claim',
  text: `
    with asked as (
      select id, wanted_by, owner from darklantern_tables where id = any($2) for update skip locked),
    taken as (
      update darklantern_tables t set owner = $1, wanted_by = null, epoch = nextval('darklantern_epochs')
      from asked where t.id = asked.id and (asked.owner is null or asked.owner = $1 or (
        -- An owner newer than this statement's snapshot may have a lease that it cannot see.
        asked.owner = (select owner from darklantern_tables where id = asked.id)
        and not exists (select from darklantern_relays where id = asked.owner)))
      returning t.id, t.epoch, t.commits),
    wanted as (
      update darklantern_tables t set wanted_by = $1
      from asked where t.id = asked.id and asked.wanted_by is distinct from $1
        and asked.id not in (select id from taken))
    select id, epoch::float8, commits::float8 from taken
    union all select id, null, null from darklantern_tables
    where id = any($2) and id not in (select id from taken)`,
};

/** A table goes straight to whoever asked for it, and one with nothing in it is forgotten. */
const RELEASE = {
  isUrgent: true,
  name: 'release',
  text: `
    with mine as (
      select t.id, t.bytes from darklantern_tables t
      join unnest($1::text[], $2::bigint[]) given (id, epoch) on t.id = given.id and t.epoch = given.epoch
      for update of t),
    emptied as (delete from darklantern_tables where id in (select id from mine where bytes = 0))
    update darklantern_tables set owner = wanted_by, wanted_by = null, epoch = nextval('darklantern_epochs')
    where id in (select id from mine where bytes <> 0)`,
};

const ADD_TABLE = {
  text: 'insert into darklantern_tables (id) values ($1) on conflict do nothing',
};
const LEAVE = { text: 'delete from darklantern_relays where id = $1' };

export const notOwned = () => new DiskUnavailable('This table is moving to another relay.');

interface Claimed {
  readonly id: Id;
  readonly epoch: number | null;
  readonly commits: number;
}

/** One run of renewals with no lapse. */
interface Lease {
  readonly id: string;
  /** By this process's clock, and never later than by the database's. */
  until: number;
  readonly tables: Map<Id, Ownership>;
}

/** This relay's hold on one table. */
export class Ownership {
  readonly recalled: Promise<void>;
  recall = (): void => undefined;

  constructor(
    private readonly lease: Lease,
    readonly table: Id,
    readonly epoch: number,
    /** Writes check this too, so that none is added to a database that has lost earlier ones. */
    public commits: number,
  ) {
    this.recalled = new Promise((settle) => (this.recall = settle));
  }

  get isHeld(): boolean {
    return this.lease.tables.get(this.table) === this && performance.now() < this.lease.until;
  }

  end(): void {
    if (this.lease.tables.get(this.table) === this) this.lease.tables.delete(this.table);
    this.recall();
  }
}

export class Leases {
  #lease: Lease | undefined;
  /** Deleted as the next lease begins, which frees its tables at once. */
  #lapsedId = '';
  #expiry: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;
  /** Logged once, however many renewals it fails. */
  #lastFault = '';
  readonly #claiming = new Set<Id>();
  #renewals: ReturnType<typeof setInterval> | undefined;
  #renewingSince: number | undefined;
  /** Renewals have a connection of their own, so that no upload holds them up. */
  readonly #heartbeat: Connections;

  constructor(
    address: string,
    private readonly sql: Connections,
    private readonly leaseMs: number,
    private readonly log: Pick<Logger, 'info' | 'warn'> | undefined,
  ) {
    this.#heartbeat = new Connections(address, 1);
  }

  get isHeld(): boolean {
    return this.#lease !== undefined && performance.now() < this.#lease.until;
  }

  async begin(): Promise<void> {
    await this.#renew();
    const every = Math.min(LONGEST_RENEWAL_MS, this.leaseMs / RENEWALS_IN_A_LEASE);
    this.#renewals = setInterval(() => void this.#tick(), every);
  }

  /** Waits for the table's owner to hand it over, or for that owner's lease to run out. */
  async take(table: Id, create: boolean): Promise<Ownership | undefined> {
    const giveUpAt = performance.now() + 2 * this.leaseMs;
    this.#claiming.add(table);
    try {
      for (; performance.now() < giveUpAt; await sleep(CLAIM_AGAIN_MS)) {
        if (!this.isHeld) throw new Unreachable();
        if (create) await this.sql.query(ADD_TABLE, table);
        const { lease, rows } = await this.#claim(table);
        const row = rows.get(table);
        if (!row && !create) return undefined;
        if (!row?.epoch || lease !== this.#lease) continue;
        const ownership = new Ownership(lease, table, row.epoch, row.commits);
        lease.tables.set(table, ownership);
        return ownership;
      }
      throw notOwned();
    } finally {
      this.#claiming.delete(table);
    }
  }

  /** Where this fails, the table is handed over when another relay next asks for it. */
  async release(ownership: Ownership): Promise<void> {
    ownership.end();
    if (this.isHeld) await this.#release(ownership).catch(() => undefined);
  }

  async close(): Promise<void> {
    const [lease, wasHeld] = [this.#lease, this.isHeld];
    this.#isClosed = true;
    clearInterval(this.#renewals);
    this.#end();
    const leaving = wasHeld && this.sql.query(LEAVE, lease?.id).catch(() => undefined);
    await Promise.race([leaving, sleep(this.leaseMs, undefined, { ref: false })]);
    await this.#heartbeat.close();
  }

  readonly #claim = inBatches(async (tables: readonly Id[]) => {
    const lease = this.#lease;
    if (!lease) throw new Unreachable();
    const rows = await this.sql.query<Claimed>(CLAIM, lease.id, tables);
    return { lease, rows: new Map(rows.map((row) => [row.id, row])) };
  }, BATCH_GAP_MS);

  readonly #release = inBatches(
    (all: readonly Pick<Ownership, 'table' | 'epoch'>[]) =>
      this.sql.query(
        RELEASE,
        all.map(({ table }) => table),
        all.map(({ epoch }) => epoch),
      ),
    BATCH_GAP_MS,
  );

  async #tick(): Promise<void> {
    if (this.#renewingSince !== undefined) {
      if (performance.now() - this.#renewingSince > this.leaseMs) this.#heartbeat.abort();
      return;
    }
    this.#renewingSince = performance.now();
    await this.#renew().catch((error: unknown) => {
      const cause = causeInWords(error);
      if (cause !== this.#lastFault && !this.#isClosed)
        this.log?.warn({ cause }, 'lease not renewed');
      this.#lastFault = cause;
    });
    this.#renewingSince = undefined;
  }

  async #renew(): Promise<void> {
    if (!this.isHeld) this.#lapse();
    const [lease, until] = [this.#lease, performance.now() + this.leaseMs];
    if (!lease) {
      const id = randomKey();
      await this.#heartbeat.query(
        REGISTER,
        id,
        this.leaseMs,
        `${hostname()}:${process.pid}`,
        this.#lapsedId,
      );
      if (this.#lapsedId) this.log?.info('lease regained');
      return this.#extend({ id, until, tables: new Map() }, until);
    }
    const [row] = await this.#heartbeat.query<{ wanted: Record<Id, number> }>(
      RENEW,
      lease.id,
      this.leaseMs,
    );
    if (!row || !this.isHeld) return this.#lapse();
    this.#extend(lease, until);
    for (const [table, epoch] of Object.entries(row.wanted)) {
      const ownership = lease.tables.get(table);
      if (ownership?.epoch === epoch) ownership.recall();
      else if (!this.#claiming.has(table)) this.#release({ table, epoch }).catch(() => undefined);
    }
  }

  #extend(lease: Lease, until: number): void {
    if (this.#isClosed) return;
    [this.#lease, lease.until, this.#lastFault] = [lease, until, ''];
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(() => this.#lapse(), until - performance.now());
  }

  #lapse(): void {
    if (!this.#lease) return;
    this.log?.warn({ tables: this.#lease.tables.size }, 'lease lapsed');
    this.#lapsedId = this.#lease.id;
    this.#end();
    this.sql.abort();
  }

  #end(): void {
    clearTimeout(this.#expiry);
    for (const ownership of this.#lease?.tables.values() ?? []) ownership.end();
    this.#lease = undefined;
  }
}
