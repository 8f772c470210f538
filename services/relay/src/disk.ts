import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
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
import { open, type RootDatabase } from 'lmdb';

/** A commit costs more than the action in it, so on a busy relay the tables share one. */
const COMMIT_GAP_MS = 20;

export interface DataFolder extends Disk {
  close(): Promise<void>;
}

export const codeOf = (error: unknown): unknown => (error as { code?: unknown } | null)?.code;

const VERSION_FILE = 'format.json';

/** The version is in a file of its own, so that a newer database is never even opened. A new folder has none. */
function versionOfFolder(folder: string): Result<number | undefined> {
  try {
    const stamp = parseJson(readFileSync(join(folder, VERSION_FILE), 'utf8'));
    return checkVersion(valueAt(stamp, ['format']), RELAY_VERSION, `The data folder ${folder}`);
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

/** lmdb lets processes share a database, but two relays would each write their own next row. */
function otherProcessIn(database: RootDatabase): string | undefined {
  // A read enters this process in lmdb's table of readers, which drops those that have died.
  database.get('reader');
  return database
    .readerList()
    .match(/^ *\d+/gm)
    ?.map((pid) => pid.trim())
    .find((pid) => pid !== String(process.pid));
}

/** lmdb gives the cause as a second promise, which would stop the process if left unhandled. */
async function causeOf(error: { commitError?: Promise<never> }): Promise<never> {
  throw (await error.commitError) ?? error;
}

/** Commits at once after a lull. Writes that come during a commit, or soon after it, share the next. */
function writerTo(database: RootDatabase): Disk['write'] {
  let group: { writes: (readonly Change[])[]; committed: Promise<void> } | undefined;
  let free: Promise<unknown> = Promise.resolve();

  async function commit(): Promise<void> {
    const changes = group?.writes.flat() ?? [];
    group = undefined;
    const committing = database.batch(() => {
      for (const [key, value] of changes)
        void (value === null ? database.remove(key) : database.put(key, value));
    });
    free = Promise.allSettled([committing, sleep(COMMIT_GAP_MS)]);
    await committing.catch(causeOf);
  }

  return (changes) => {
    group ??= { writes: [], committed: free.then(commit) };
    group.writes.push(changes);
    return group.committed;
  };
}

export function openDataFolder(folder: string): Result<DataFolder> {
  try {
    const version = versionOfFolder(folder);
    if (!version.ok) return version;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const database = open<Stored, string>({
      path: join(folder, 'tables.mdb'),
      // With this on, a write resolves before it is flushed.
      overlappingSync: false,
      // With this on, a full disk rejects a promise that nobody can catch.
      eventTurnBatching: false,
    });
    const rival = otherProcessIn(database);
    if (rival) {
      void database.close();
      return fail(
        `The data folder ${folder} is in use by process ${rival}. Stop that relay, or choose another folder with --data.`,
      );
    }
    // Before any table is upgraded, so that an older relay never opens a folder that is half done.
    if (version.value !== RELAY_VERSION) stampFolder(folder);
    return ok({
      get: (key) => database.get(key),
      range: (start, end) =>
        Array.from(database.getRange({ start, end }), ({ key, value }) => [key, value]),
      write: writerTo(database),
      close: () => database.close(),
    });
  } catch (error) {
    return fail(
      `The data folder ${folder} cannot be used (${messageOf(error)}). Choose another with --data.`,
    );
  }
}
