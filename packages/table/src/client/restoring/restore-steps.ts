// A backup's log and assets are stored a step at a time, where nothing reads them yet: together they
// may not fit in memory, and would freeze the page. One last transaction makes them the table.
import { done, fail, type Done } from '@darklantern/rules';
import { assetTypeOf } from '../../protocol/assets';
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

/** Where it fails or throws, what it added is taken out again. */
export async function storeInSteps(
  store: Store,
  { credentials, cursor, log, changes }: RestorePlan,
  archive: Archive,
  onProgress?: OnProgress,
): Promise<Done> {
  const paths = storePathsOf(credentials);
  const mark = `${RESTORING}${credentials.table}/${credentials.seat}/${cursor.copy}`;
  const held = new Set([...(await store.keys(paths.images)), ...(await store.keys(paths.bulk))]);
  const added: string[] = [];
  async function add(step: readonly Change[]): Promise<void> {
    await store.write(step);
    added.push(...step.map(([key]) => key).filter((key) => !held.has(key)));
  }

  const [assets, steps] = [everyAsset(archive), stepsOf(log)];
  const advance = tally(assets.size + steps.length, onProgress);
  try {
    await add([[mark, String(Date.now())]]);
    for await (const [hash, asset] of paced([...assets])) {
      const bytes = await asset.read();
      if (!assetTypeOf(bytes) || (await hashBytes(bytes)) !== hash)
        return fail('One of that backup’s images is damaged.');
      await add([[paths.images + hash, bytes]]);
      advance(1);
    }
    for (const step of steps) {
      await add(step);
      advance(1);
    }
    if ((await store.get(mark)) === undefined)
      return fail('This browser’s storage was cleared while that backup was stored. Try again.');
    await store.write([...changes, [mark, null]]);
    added.length = 0;
    return done;
  } finally {
    if (added.length > 0) await orNothing(store.write(removals(added)));
  }
}

/** A tab that is closed in mid-restore leaves a log, and perhaps assets, that belong to no table. */
export async function deleteAbandonedRestores(store: Store, now: number): Promise<void> {
  for (const [mark, began] of await store.list(RESTORING)) {
    if (now - Number(began) < ABANDONED_AFTER_MS) continue;
    const [, table = '', seat = '', copy = ''] = mark.split('/');
    const paths = storePathsOf({ table, seat });
    const underWay = (await store.keys(`${RESTORING}${table}/`)).length > 1;
    const isShared = underWay || (await store.get(CREDENTIALS + table)) !== undefined;
    const prefixes = [paths.log(copy), ...(isShared ? [] : [paths.images, paths.bulk])];
    const keys = await Promise.all(prefixes.map((prefix) => store.keys(prefix)));
    await store.write(removals([mark, ...keys.flat()]));
  }
}
