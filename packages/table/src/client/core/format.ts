import { done, type Done } from '@darklantern/rules';
import { checkVersion } from '../../protocol/versions';
import type { Change, Store } from '../../storage/store';
import { newestOf, upgrade, type Upgrades } from '../../storage/upgrade';

const VERSION_KEY = 'format';

/** A tab that an older release left open stamps the store again, so each must be safe to repeat. */
const UPGRADES: Upgrades<Store> = [
  // 2 may hold prep records and mailbox items that release 1 would strip. What 1 holds is valid 2:
  // an inbox that it overfilled is emptied when its table opens, as one from a backup must be.
  () => [],
];

export const BROWSER_VERSION = newestOf(UPGRADES);

export const versionStamp = (version = BROWSER_VERSION): Change => [VERSION_KEY, String(version)];

/** Brings a browser's data up to date, or refuses it untouched. An empty store has no version. */
export async function upgradeBrowserData(store: Store): Promise<Done> {
  const stamp = await store.get(VERSION_KEY);
  if (stamp === undefined) return done;
  const found = checkVersion(Number(stamp), BROWSER_VERSION, 'This browser’s data');
  if (!found.ok) return found;
  const write = (changes: readonly Change[]) => store.write(changes);
  await upgrade({ source: store, stamp: versionStamp, write }, found.value, UPGRADES);
  return done;
}
