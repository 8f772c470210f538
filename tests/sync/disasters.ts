import { cp, rm } from 'node:fs/promises';
import { unwrap } from '@darklantern/rules';
import { goBack, takeCheckpoint } from '@darklantern/table/file';
import type { Relay } from '../journeys/support/relay';
import { isSettled, until } from './device';
import { lastSeqHeldBy, type Ledger } from './ledger';
import type { Player } from './party';

export interface Site {
  readonly relay: Relay;
  readonly ledger: Ledger;
  /** The GM who made the table. */
  readonly gm: Player;
  /** Connects the GM, and waits until all who are connected have nothing more to send. */
  settle(): Promise<void>;
  reopen(player: Player): Promise<void>;
}

/** It is called to get ready, and gives the blow, which falls after some more play. */
export type Disaster = (site: Site) => Promise<() => Promise<void>>;

const loseDisk: Disaster = ({ relay, ledger, gm }) =>
  Promise.resolve(async () => {
    const kept = await lastSeqHeldBy(gm.client);
    await relay.stop('SIGKILL');
    await rm(relay.data, { recursive: true });
    await relay.start();
    ledger.allowForLossAfter(kept);
  });

const rollDiskBack: Disaster = async ({ relay, ledger, gm }) => {
  const copy = `${relay.data}-copy`;
  const kept = await lastSeqHeldBy(gm.client);
  await relay.stop('SIGTERM');
  await cp(relay.data, copy, { recursive: true });
  await relay.start();
  return async () => {
    await relay.stop('SIGKILL');
    await rm(relay.data, { recursive: true });
    await cp(copy, relay.data, { recursive: true });
    await rm(copy, { recursive: true });
    await relay.start();
    ledger.allowForLossAfter(kept);
  };
};

const goBackToSnapshot: Disaster = async (site) => {
  const { ledger, gm } = site;
  const { table } = gm.client;
  await site.settle();
  await until(gm.client, ({ saving }) => saving.here === 'saved');
  const before = await ledger.heldBy(gm.client);
  const snapshot = unwrap(await takeCheckpoint(gm.tables, table, 'by-hand'));
  return async () => {
    await site.settle();
    const undone = [...(await ledger.heldBy(gm.client))].filter((one) => !before.has(one));
    await gm.client.close();
    unwrap(await goBack(gm.tables, table, snapshot, 'Back we go.'));
    ledger.allowForLossAfter(snapshot.rows, undone);
    await site.reopen(gm);
    // The others are told to reopen as play goes on.
    await until(gm.client, isSettled);
  };
};

export const DISASTERS = {
  disksLost: loseDisk,
  disksRolledBack: rollDiskBack,
  goingsBack: goBackToSnapshot,
};
