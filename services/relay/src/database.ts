// Opens lmdb, having first ruled out what would kill the process rather than throw.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, statfsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fail, ok, type Result } from '@darklantern/rules';
import { messageOf, type Stored } from '@darklantern/table/host';
import { open, type RootDatabase } from 'lmdb';

export type Database = RootDatabase<Stored, string>;

const FILE = 'tables.mdb';
const LEAST_FREE_BYTES = 64 * 1024;

/** lmdb's MDB_CORRUPTED, MDB_PAGE_NOTFOUND and MDB_INVALID. */
const DAMAGE_CODES: readonly unknown[] = [-30796, -30797, -30793];

export const codeOf = (error: unknown): unknown => (error as { code?: unknown } | null)?.code;

const damaged = (folder: string, how: string) =>
  fail(
    `The data folder ${folder} cannot be used: ${FILE} is ${how}, and has been left as it is. Put back a copy of the folder, or move ${FILE} out of it and start again. Either way, each GM's browser sends what is missing when its table is next opened.`,
  );

/** The processes that have read the database and still have it open. lmdb drops those that died. */
const readersOf = (database: Database): string[] =>
  (database.readerList().match(/^ *\d+/gm) ?? []).map((pid) => pid.trim());

const inUse = (folder: string, pid: string) =>
  fail(
    `The data folder ${folder} is in use by process ${pid}${pid === String(process.pid) ? ', perhaps in another container' : ''}. Stop that relay, or choose another folder with --data.`,
  );

/** Reads every value, and then the list of free pages, which only a compacting copy walks. */
const READ_ALL = `
  const [lmdb, path, copy] = process.argv.slice(1);
  const database = require(lmdb).open({ path, readOnly: true, encoding: 'binary' });
  for (const { value } of database.getRange()) value.at(-1);
  database.backup(copy, true).catch(() => {});
`;

/**
 * Reading past the end of the file is a SIGBUS. A sound file may be short too, where its last pages
 * are free, so a short one is read through by a process that can be spared.
 */
function isCutOff(database: Database, path: string): boolean {
  const stats = database.getStats() as { pageSize: number; lastPageNumber: number };
  if (statSync(path).size >= (stats.lastPageNumber + 1) * stats.pageSize) return false;
  const [lmdb, copy] = [createRequire(import.meta.url).resolve('lmdb'), `${path}.check`];
  const { status } = spawnSync(process.execPath, ['-e', READ_ALL, lmdb, path, copy]);
  rmSync(copy, { force: true });
  return status !== 0;
}

function whyUnusable(database: Database, folder: string) {
  // lmdb lets processes share a database, but two relays would each write their own next row.
  // Asked before this one's first read, since in two containers both may have the same id.
  const [earlier] = readersOf(database);
  if (earlier) return inUse(folder, earlier);
  if (isCutOff(database, join(folder, FILE))) return damaged(folder, 'cut off');
  database.get('reader');
  const sinceThen = readersOf(database).find((pid) => pid !== String(process.pid));
  return sinceThen && inUse(folder, sinceThen);
}

/** On a full disk, making its lock file kills lmdb, and it leaves half a database. */
function hasRoomToStart(folder: string): boolean {
  if ([FILE, `${FILE}-lock`].every((name) => existsSync(join(folder, name)))) return true;
  const { blocks, bavail, bsize } = statfsSync(folder);
  // Some network file systems report no size at all.
  return blocks === 0 || bavail * bsize >= LEAST_FREE_BYTES;
}

export const diskFull = (folder: string) =>
  fail(
    `The data folder ${folder} cannot be used: its disk is full. Free some space and start again, or choose another with --data.`,
  );

/** Throws where the folder cannot be read or written. */
export function openDatabase(folder: string): Result<Database> {
  if (!hasRoomToStart(folder)) return diskFull(folder);
  try {
    const database = open<Stored, string>({
      path: join(folder, FILE),
      // With this on, a write resolves before it is flushed.
      overlappingSync: false,
      // With this on, a full disk rejects a promise that nobody can catch.
      eventTurnBatching: false,
    });
    const refusal = whyUnusable(database, folder);
    if (refusal) void database.close();
    return refusal || ok(database);
  } catch (error) {
    if (!DAMAGE_CODES.includes(codeOf(error))) throw error;
    return damaged(folder, `damaged (${messageOf(error)})`);
  }
}
