// A backup's log and assets are stored a step at a time, where nothing reads them yet: together they
// may not fit in memory, and would freeze the page. One last transaction makes them the table.
import { done, fail, ok, type Done, type Id } from '@darklantern/rules';
import { assetTypeOf } from '../../protocol/assets';
import { messageOf } from '../../protocol/json';
import { hashBytes } from '../../protocol/keys';
import { MB } from '../../protocol/limits';
import { paced, tally, type OnProgress } from '../../protocol/paced';
import type { Change, Store } from '../../storage/store';
import type { RestorePlan } from './archive';
import { everyAsset } from '../assets/archived-assets';
import { CREDENTIALS, orNothing, storePathsOf } from '../core/context';
import type { Archive } from '../core/types';

/** Followed by `<table>/<seat>/<copy>`, it holds the time at which an unfinished restore began. */
const RESTORING = 'restoring/';
/** Until then, another tab may still be at work on it. */
const ABANDONED_AFTER_MS = 24 * 3_600_000;
const MOST_IN_A_STEP = { changes: 500, bytes: 4 * MB };

const unreadable = (error: unknown) => fail(`That backup cannot be read (${messageOf(error)}).`);

const removals = (keys: readonly string[]) => keys.map((key): Change => [key, null]);

function stepsOf(changes: readonly Change[]): Change[][] {
  const steps: Change[][] = [];
  let bytes = Infinity;
  for (const change of changes) {
    if (bytes >= MOST_IN_A_STEP.bytes || steps.at(-1)?.length === MOST_IN_A_STEP.changes) {
      steps.push([]);
      bytes = 0;
    }
    steps.at(-1)?.push(change);
    bytes += change[1]?.length ?? 0;
  }
  return steps;
}

const isAnotherUnderWay = async (store: Store, table: Id, mark: string) =>
  (await store.keys(`${RESTORING}${table}/`)).some((other) => other !== mark);

/** Where it fails or throws, what it added is taken out again, unless something else may need it. */
export async function storeInSteps(
  store: Store,
  { credentials, cursor, log, changes }: RestorePlan,
  archive: Archive,
  onProgress?: OnProgress,
): Promise<Done> {
  const paths = storePathsOf(credentials);
  const mark = `${RESTORING}${credentials.table}/${credentials.seat}/${cursor.copy}`;
  const cursorBefore = await store.get(paths.cursor);
  const held = new Set([...(await store.keys(paths.images)), ...(await store.keys(paths.bulk))]);
  const written: string[] = [];
  async function add(step: readonly Change[]): Promise<void> {
    await store.write(step);
    written.push(...step.map(([key]) => key));
  }

  /** Meanwhile the table may have been forgotten, or the whole store wiped. */
  async function isAllThere(): Promise<boolean> {
    const prefixes = [mark, paths.log(cursor.copy), paths.images, paths.bulk];
    const there = new Set((await Promise.all(prefixes.map((one) => store.keys(one)))).flat());
    return written.every((key) => there.has(key));
  }

  /** Assets and pieces go by their hashes, so another restore may have come to rely on these. */
  async function takeOut(): Promise<void> {
    const isShared =
      (await isAnotherUnderWay(store, credentials.table, mark)) ||
      ![cursorBefore, undefined].includes(await store.get(paths.cursor));
    const isOwn = (key: string) => key === mark || key.startsWith(paths.log(cursor.copy));
    await store.write(removals(written.filter((key) => (isShared ? isOwn(key) : !held.has(key)))));
  }

  const [assets, steps] = [everyAsset(archive), stepsOf(log)];
  const advance = tally(assets.size + steps.length, onProgress);
  try {
    await add([[mark, String(Date.now())]]);
    for await (const [hash, asset] of paced([...assets])) {
      const read = await asset.read().then(ok, unreadable);
      if (!read.ok) return read;
      const bytes = read.value;
      if (!assetTypeOf(bytes) || (await hashBytes(bytes)) !== hash)
        return fail('One of that backup’s images is damaged.');
      await add([[paths.images + hash, bytes]]);
      advance(1);
    }
    for (const step of steps) {
      await add(step);
      advance(1);
    }
    if (!(await isAllThere()))
      return fail('This browser’s storage was cleared while that backup was stored. Try again.');
    // Another tab may have played on into a new chapter since the plan was made.
    const aside: Change = [paths.aside, (await store.get(paths.cursor)) ?? null];
    await store.write([...changes, aside, [mark, null]]);
    written.length = 0;
    return done;
  } finally {
    if (written.length > 0) await orNothing(takeOut());
  }
}

/** A tab that is closed in mid-restore leaves a log, and perhaps assets, that belong to no table. */
export async function deleteAbandonedRestores(store: Store, now: number): Promise<void> {
  for (const [mark, began] of await store.list(RESTORING)) {
    if (now - Number(began) < ABANDONED_AFTER_MS) continue;
    const [, table = '', seat = '', copy = ''] = mark.split('/');
    const paths = storePathsOf({ table, seat });
    const isShared =
      (await isAnotherUnderWay(store, table, mark)) ||
      (await store.get(CREDENTIALS + table)) !== undefined;
    const prefixes = [paths.log(copy), ...(isShared ? [] : [paths.images, paths.bulk])];
    const keys = await Promise.all(prefixes.map((prefix) => store.keys(prefix)));
    await store.write(removals([mark, ...keys.flat()]));
  }
}
