import type { LocalTables, TableClient, Unsubscribe } from '../client/core/types';
import { keepSetAside, takeCheckpoint } from './checkpoints';
import type { Cause } from './retention';

export const MINUTES_BETWEEN_CHECKPOINTS = 10;

export interface Watcher {
  /** The relay's copy has taken the place of this browser's, which is now a checkpoint. */
  onSetAside(): void;
  onFailure(error: string): void;
}

/** Takes checkpoints for as long as a table is open. */
export function scheduleCheckpoints(
  tables: LocalTables,
  client: TableClient,
  watcher: Watcher,
): Unsubscribe {
  let due: Cause | undefined = 'opened';
  let { link, confirmed } = client.snapshot;
  let work: Promise<unknown> = Promise.resolve();
  let hasFailed = false;

  async function take(cause: Cause | undefined): Promise<void> {
    const aside = await keepSetAside(tables, client.table);
    if (aside.ok && aside.value) watcher.onSetAside();
    const taken = cause ? await takeCheckpoint(tables, client.table, cause) : aside;
    if (!taken.ok && !hasFailed) watcher.onFailure(taken.error);
    hasFailed = !taken.ok;
  }

  function check(): void {
    const now = client.snapshot;
    // A checkpoint is read from the store, which must first have caught up with the screen.
    if (now.saving.here !== 'saved') return;
    if (now.confirmed.fight && !confirmed.fight) due = 'fight';
    const hasMetRelay = now.link.kind === 'online' && link.kind !== 'online';
    const cause = due;
    [{ link, confirmed }, due] = [now, undefined];
    if (cause || hasMetRelay) work = work.then(() => take(cause));
  }

  const timer = setInterval(() => {
    due ??= 'timer';
    check();
  }, MINUTES_BETWEEN_CHECKPOINTS * 60_000);
  const stop = client.subscribe(check);
  check();
  return () => {
    clearInterval(timer);
    stop();
  };
}
