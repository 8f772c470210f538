import { BLANK_TABLE, type TableState } from '@darklantern/rules';
import type { Bulk } from '../../protocol/bulk';
import { hashText } from '../../protocol/keys';
import { readChapter, readRows, type Entries, type Opening } from '../../protocol/chapter';
import { grant, refuse, type Reply } from '../../protocol/reply';
import type { EntryRef } from '../../protocol/wire';
import { orNothing, type LogCursor, type ClientContext } from '../core/context';
import { fetchChapter } from './fetch-chapter';
import type { Row } from '../../protocol/row';
import {
  withBulk,
  bulkChanges,
  entryChanges,
  gatherBulk,
  closedChapter,
  storedEntries,
  completeFlag,
  type PackedChapter,
} from './packed-chapters';

export interface Reader {
  /** The log starts afresh from a snapshot: the rows before it were not read. */
  begin(chapter: number, opening: Opening): void;
  /** Gives the state after a row. */
  read(row: Row, before: TableState): TableState;
  /** Follows each run of rows. */
  pause(): void;
}

const DONE = grant(undefined);

/** A client's copy of the public log. Only the last chapter is in memory. */
export class LocalLog {
  state: TableState = BLANK_TABLE;
  seq = 0;
  #entries: string[] = [];
  #bulk = new Map<string, string>();
  #work: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: ClientContext,
    public cursor: LogCursor,
    private readonly reader: Reader,
  ) {}

  get entries(): Entries {
    return this.#entries;
  }

  get entryRef(): EntryRef {
    const digest = hashText(this.#entries.at(-1) ?? '');
    return { chapter: this.cursor.chapter, index: this.#entries.length - 1, digest };
  }

  /** Resolves once every entry that has arrived has been read. */
  get settled(): Promise<unknown> {
    return this.#work;
  }

  async load(): Promise<Reply<undefined>> {
    const stored = await storedEntries(this.context, this.cursor);
    const packed = await withBulk(this.context, grant(stored));
    return packed.ok ? this.#open(this.cursor, packed.value) : packed;
  }

  /** `known` are pieces that the caller has already. */
  async packed(chapter: number, known: Bulk = this.#bulk): Promise<Reply<PackedChapter>> {
    return chapter === this.cursor.chapter
      ? grant({ entries: [...this.#entries], bulk: this.#bulk })
      : closedChapter(this.context, { ...this.cursor, chapter }, known);
  }

  async holds({ chapter, index, digest }: EntryRef): Promise<boolean> {
    const entries =
      chapter === this.cursor.chapter
        ? this.#entries
        : await orNothing(storedEntries(this.context, { ...this.cursor, chapter }));
    return hashText(entries?.[index] ?? '') === digest;
  }

  /** Takes more of the last chapter. Calls are read in order, and none may leave a gap. */
  extend(from: number, entries: Entries): Promise<Reply<undefined>> {
    const work = this.#work.then(async () => {
      if (from !== this.#entries.length) return refuse('conflict', 'Some rows did not arrive.');
      const bulk = await gatherBulk(this.context, entries, this.#bulk);
      if (!bulk.ok) return bulk;
      const rows = readRows(entries, bulk.value, this.seq);
      if (!rows.ok) return rows;
      for (const [hash, piece] of bulk.value) this.#bulk.set(hash, piece);
      for (const entry of entries) this.#entries.push(entry);
      this.context.queue.write(entryChanges(this.context.paths, this.cursor, entries, from));
      this.#play(rows.value);
      return DONE;
    });
    this.#work = orNothing(work);
    return work;
  }

  /** Fetches a chapter from the relay and makes it the last. */
  async openChapter(cursor: LogCursor): Promise<Reply<undefined>> {
    const { queue, paths } = this.context;
    const { restores, chapter } = cursor;
    const entries = await fetchChapter(this.context, { restores: restores ?? 0, chapter });
    const packed = await withBulk(this.context, entries, this.#bulk);
    const opened = packed.ok ? this.#open(cursor, packed.value) : packed;
    if (!opened.ok) return opened;
    queue.write(entryChanges(paths, cursor, this.#entries));
    this.updateCursor({});
    return DONE;
  }

  updateCursor(fields: Partial<LogCursor>): void {
    this.cursor = { ...this.cursor, ...fields };
    this.context.queue.write([[this.context.paths.cursor, JSON.stringify(this.cursor)]]);
  }

  /** Writes all that is in memory, for a store that has been wiped. */
  rewrite(): void {
    const { queue, paths } = this.context;
    queue.write([
      ...bulkChanges(paths, this.#bulk),
      ...entryChanges(paths, this.cursor, this.#entries),
    ]);
    this.updateCursor({});
  }

  #open(cursor: LogCursor, { entries, bulk }: PackedChapter): Reply<undefined> {
    const chapter = readChapter(entries, bulk);
    if (!chapter.ok) return chapter;
    const { opening, rows } = chapter.value;
    const was = this.cursor;
    const followsOn =
      cursor.copy === was.copy && cursor.chapter === was.chapter + 1 && opening.seq === this.seq;
    [this.cursor, this.#entries, this.#bulk] = [cursor, [...entries], new Map(bulk)];
    // Where it follows on, the state in hand is kept, and with it all that is cached by identity.
    if (followsOn)
      this.context.queue.write([completeFlag(this.context.paths, was.copy, was.chapter)]);
    else {
      [this.state, this.seq] = [opening.state, opening.seq];
      this.reader.begin(cursor.chapter, opening);
    }
    this.#play(rows);
    return DONE;
  }

  #play(rows: readonly Row[]): void {
    for (const row of rows) this.state = this.reader.read(row, this.state);
    this.seq += rows.length;
    this.reader.pause();
  }
}
