import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { fail, ok, valueAt, type Result } from '@darklantern/rules';
import {
  checkVersion,
  RELAY_VERSION,
  messageOf,
  parseJson,
  type Change,
  type Disk,
  type Stored,
} from '@darklantern/table/host';
import { codeOf, diskFull, openDatabase, type Database } from './database';
import { inBatches } from './storage/batch';

export interface DataFolder extends Disk {
  /** As `range`, reading each value only as it is reached. */
  scan(start: string, end: string): Iterable<[key: string, value: Stored]>;
  firstKey(start: string, end: string): string | undefined;
  /** Pages that have been freed stay in the file, and are not counted. */
  usedBytes(): number;
  close(): Promise<void>;
}

const VERSION_FILE = 'format.json';

/** The version is in a file of its own, so that a newer database is never even opened. A new folder has none. */
function versionOfFolder(folder: string): Result<number | undefined> {
  try {
    const text = readFileSync(join(folder, VERSION_FILE), 'utf8');
    // What release 1 left when it first started on a full disk.
    if (text === '') return ok(undefined);
    const format = valueAt(parseJson(text), ['format']);
    const version = checkVersion(format, RELAY_VERSION, `The data folder ${folder}`);
    if (version.ok || version.code === 'format') return version;
    return fail(
      `${version.error} Delete its ${VERSION_FILE} and start again, which loses nothing.`,
    );
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    return ok(undefined);
  }
}

/** Renamed into place, so that a crash or a full disk leaves the old stamp or the new one. */
function stampFolder(folder: string): void {
  const file = join(folder, VERSION_FILE);
  writeFileSync(`${file}.new`, `${JSON.stringify({ format: RELAY_VERSION })}\n`, { flush: true });
  renameSync(`${file}.new`, file);
}

/** lmdb gives the cause as a second promise, which would stop the process if left unhandled. */
async function causeOf(error: { commitError?: Promise<never> }): Promise<never> {
  throw (await error.commitError) ?? error;
}

const writerTo = (database: Database): Disk['write'] =>
  inBatches(async (writes: readonly (readonly Change[])[]) => {
    const committing = database.batch(() => {
      for (const [key, value] of writes.flat())
        void (value === null ? database.remove(key) : database.put(key, value));
    });
    await committing.catch(causeOf);
  });

function usedBytesOf(database: Database): number {
  const stats = database.getStats() as Record<
    'pageSize' | 'treeBranchPageCount' | 'treeLeafPageCount' | 'overflowPages',
    number
  >;
  return (
    stats.pageSize * (stats.treeBranchPageCount + stats.treeLeafPageCount + stats.overflowPages)
  );
}

/** Node names the code, and lmdb numbers it. */
const isDiskFull = (error: unknown) =>
  ['ENOSPC', constants.errno.ENOSPC].includes(codeOf(error) as string);

export function openDataFolder(folder: string): Result<DataFolder> {
  try {
    const version = versionOfFolder(folder);
    if (!version.ok) return version;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const opened = openDatabase(folder);
    if (!opened.ok) return opened;
    const database = opened.value;
    // Before any table is upgraded, so that an older relay never opens a folder that is half done.
    if (version.value !== RELAY_VERSION) stampFolder(folder);
    const scan: DataFolder['scan'] = (start, end) =>
      database.getRange({ start, end }).map(({ key, value }) => [key, value]);
    return ok({
      get: (key) => database.get(key),
      range: (start, end) => [...scan(start, end)],
      scan,
      firstKey: (start, end) => [...database.getKeys({ start, end, limit: 1 })][0],
      usedBytes: () => usedBytesOf(database),
      write: writerTo(database),
      close: () => database.close(),
    });
  } catch (error) {
    if (isDiskFull(error)) return diskFull(folder);
    return fail(
      `The data folder ${folder} cannot be used (${messageOf(error)}). Choose another with --data.`,
    );
  }
}
