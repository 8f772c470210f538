import { unwrap, type Id } from '@darklantern/rules';
import {
  memoryStore,
  openLocalTables,
  parseLink,
  type LinkKind,
  type LocalTables,
  type Snapshot,
  type Store,
  type TableClient,
} from '@darklantern/table';
import { Cable, windowEvents } from './cable';

/** One person's browser. */
export interface Device {
  readonly tables: LocalTables;
  readonly store: Store;
  readonly cable: Cable;
}

export async function deviceAt(
  relay: string,
  store = memoryStore(),
  cable = new Cable(),
): Promise<Device> {
  const { WebSocket, fetch } = cable;
  return {
    tables: unwrap(await openLocalTables({ relay, store, WebSocket, fetch, events: windowEvents })),
    store,
    cable,
  };
}

export function until(client: TableClient, holds: (snapshot: Snapshot) => unknown): Promise<void> {
  return new Promise((settle) => {
    if (holds(client.snapshot)) return settle();
    const stop = client.subscribe((snapshot) => {
      if (!holds(snapshot)) return;
      stop();
      settle();
    });
  });
}

export const isSettled = ({ link, saving }: Snapshot): boolean =>
  link.kind === 'online' && saving.waiting === 0 && saving.here === 'saved';

export const linkOf = (client: TableClient, kind: LinkKind) =>
  unwrap(parseLink(client.link(kind, 'http://relay.test') ?? ''));

export async function openSettled({ tables }: Device, table: Id): Promise<TableClient> {
  const client = unwrap(await tables.open(table));
  await until(client, isSettled);
  return client;
}
