// Keys and values in PostgreSQL.
import type { Id } from '@darklantern/rules';
import { ARCHIVED_KEY, type Change, type KeyRange, type Stored } from '@darklantern/table/host';
import { inBatches } from '../storage/batch';
import { keysOfTable } from '../storage/contract';
import type { Connections, Statement } from './connections';
import { notOwned, type Ownership } from './leases';

/** A larger write has a commit of its own, so that it holds up no other table. */
const MOST_SHARED_BYTES = 256 * 1024;

/**
 * Changes only those tables whose epoch and count of commits are as the writer says, and names them.
 * The values come as one binary parameter, since an array of them would be sent as hex.
 */
const COMMIT = {
  name: 'commit',
  text: `
    with changes as (
      select *, split_part(key, '/', 1) as id
      from unnest($4::text[], $5::boolean[], $6::integer[], $7::integer[]) c (key, is_text, start, length)),
    given as (
      select id, array_position($1::text[], id) as place, sum(coalesce(length, 0) - coalesce(
        (select octet_length(value) from darklantern_records where key = c.key), 0)) as growth
      from changes c group by id),
    owned as (
      update darklantern_tables t set commits = commits + 1, bytes = bytes + growth, written_at = now()
      from given where t.id = given.id and epoch = ($2::bigint[])[place] and commits = ($3::bigint[])[place]
      returning t.id),
    allowed as (select * from changes where (id in (select id from owned)) is true),
    removed as (
      delete from darklantern_records where key = any(array(select key from allowed where length is null))),
    put as (
      insert into darklantern_records
      select key, is_text, substring($8::bytea from start for length) from allowed where length is not null
      on conflict (key) do update set is_text = excluded.is_text, value = excluded.value)
    select id from owned`,
};

/** Values come as base64, because the largest would be too long for a string as hex. */
const READ = {
  name: 'read',
  text: `
    select key, is_text, case when key !~ $3 then encode(value, 'base64') end as value
    from unnest($1::text[], $2::text[]) ranges (first, past),
      lateral (select * from darklantern_records where key >= first and key < past offset 0) found`,
};
const NO_KEY = '^$';

const ERASE = {
  text: `
    with owned as (
      update darklantern_tables set bytes = 0, commits = commits + 1 where id = $1 and epoch = $2 returning id),
    assets as (delete from darklantern_assets where table_id = (select id from owned)),
    records as (delete from darklantern_records where key >= $3 and key < $4 and exists (select from owned))
    select id from owned`,
};

interface Write {
  readonly ownership: Ownership;
  readonly changes: readonly Change[];
}

interface Row {
  readonly key: string;
  readonly is_text: boolean;
  readonly value: string | null;
}

function valueOf({ is_text: isText, value }: Row): Stored | null {
  if (value === null) return null;
  const bytes = Buffer.from(value, 'base64');
  return isText ? bytes.toString() : new Uint8Array(bytes);
}

export class Records {
  readonly #commitShared = inBatches((writes: readonly Write[]) =>
    this.#commit({ ...COMMIT, isUrgent: true }, writes),
  );

  constructor(private readonly sql: Connections) {}

  /** With `skipArchived`, an archived key comes with null in place of its value. */
  async read(ranges: readonly KeyRange[], skipArchived = false): Promise<Change[]> {
    if (ranges.length === 0) return [];
    const [starts, ends] = [ranges.map(([start]) => start), ranges.map(([, end]) => end)];
    const rows = await this.sql.query<Row>(
      READ,
      starts,
      ends,
      skipArchived ? ARCHIVED_KEY.source : NO_KEY,
    );
    return rows.map((row) => [row.key, valueOf(row)]);
  }

  /** One at a time for each table. After a failure nobody knows what is stored, so the ownership ends. */
  async write(ownership: Ownership, changes: readonly Change[]): Promise<void> {
    // Checked here, since a key that PostgreSQL refused would fail every table in its commit.
    const stray = changes.find(
      ([key]) => !key.startsWith(`${ownership.table}/`) || !/^[!-}]{1,1000}$/.test(key),
    );
    if (stray) throw new Error(`This table cannot have the key ${stray[0]}.`);
    if (changes.length === 0) return;
    const bytes = changes.reduce((sum, [key, value]) => sum + key.length + (value?.length ?? 0), 0);
    const write = { ownership, changes };
    await this.#change(ownership, () =>
      bytes > MOST_SHARED_BYTES ? this.#commit(COMMIT, [write]) : this.#commitShared(write),
    );
  }

  erase(ownership: Ownership): Promise<void> {
    const { table, epoch } = ownership;
    return this.#change(ownership, async () => {
      const rows = await this.sql.query<{ id: Id }>(ERASE, table, epoch, ...keysOfTable(table));
      return new Set(rows.length > 0 ? [ownership] : []);
    });
  }

  async #change(ownership: Ownership, commit: () => Promise<Set<Ownership>>): Promise<void> {
    try {
      if (!ownership.isHeld || !(await commit()).has(ownership)) throw notOwned();
      ownership.commits++;
    } catch (error) {
      ownership.end();
      throw error;
    }
  }

  /** Gives the owners whose writes were made. */
  async #commit(statement: Statement, all: readonly Write[]): Promise<Set<Ownership>> {
    // One that has ended may share the batch with its table's next owner.
    const writes = all.filter(({ ownership }) => ownership.isHeld);
    if (writes.length === 0) return new Set();
    const owners = writes.map(({ ownership }) => ownership);
    const changes = [...new Map(writes.flatMap((write) => write.changes))];
    const values = changes.map(([, value]) =>
      typeof value === 'string' ? Buffer.from(value) : value,
    );
    const starts = [1];
    for (const value of values.slice(0, -1))
      starts.push((starts.at(-1) ?? 0) + (value?.length ?? 0));
    const rows = await this.sql.query<{ id: Id }>(
      statement,
      owners.map(({ table }) => table),
      owners.map(({ epoch }) => epoch),
      owners.map(({ commits }) => commits),
      changes.map(([key]) => key),
      changes.map(([, value]) => typeof value === 'string'),
      starts,
      values.map((value) => value?.length ?? null),
      Buffer.concat(values.filter((value) => value !== null)),
    );
    const made = new Set(rows.map(({ id }) => id));
    return new Set(owners.filter(({ table }) => made.has(table)));
  }
}
