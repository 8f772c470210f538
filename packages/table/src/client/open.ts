import { fail, ok, type Result } from '@darklantern/rules';
import { randomKey } from '../protocol/keys';
import type { Store } from '../storage/store';
import { Client } from './client';
import {
  storePathsOf,
  readLogCursor,
  type LogCursor,
  type ClientContext,
  type Credentials,
} from './core/context';
import type { Progress } from './core/downloads';
import { SyncedDoc } from './core/synced-doc';
import { RelayCalls, type Network } from './core/relay';
import { Saver } from './core/saver';
import type { TableClient } from './core/types';

function hold(store: Store, network: Network, credentials: Credentials): [ClientContext, Saver] {
  const saver = new Saver(store);
  const relay = new RelayCalls(network, credentials.table, credentials.key);
  return [
    { credentials, paths: storePathsOf(credentials), store, queue: saver.queue, relay },
    saver,
  ];
}

async function locate({ store, paths, relay }: ClientContext): Promise<Result<LogCursor>> {
  const stored = readLogCursor(await store.get(paths.cursor));
  if (stored) return ok(stored);
  const head = await relay.head();
  if (!head.ok) return fail(head.error);
  const { restores, edition, last } = head.value;
  return ok({ copy: randomKey(), chapter: last.chapter, restores, edition, replaces: false });
}

/** Throws where a stored document is damaged, having written nothing. */
export async function openClient(
  store: Store,
  network: Network,
  credentials: Credentials,
  onProgress: (progress: Progress | undefined) => void = () => undefined,
): Promise<Result<TableClient>> {
  const [context, saver] = hold(store, network, credentials);
  const cursor = await locate(context);
  if (!cursor.ok) return cursor;
  const { paths } = context;
  const { edition } = cursor.value;
  const loaded: SyncedDoc[] = [];
  const load = async (prefix: string) => {
    const doc = await SyncedDoc.load(context, prefix);
    loaded.push(doc);
    return doc;
  };
  const stopReporting = context.relay.downloads.listeners.add(onProgress);
  try {
    const syncedDocs = {
      mailbox: await load(paths.mailbox),
      commons: await load(paths.doc(edition, 'commons')),
      ...(credentials.role === 'gm' && { prep: await load(paths.doc(edition, 'prep')) }),
    };
    const client = new Client(context, cursor.value, syncedDocs, saver);
    const started = await client.start();
    if (!started.ok) await client.close();
    return started.ok ? ok(client) : started;
  } catch (error) {
    for (const doc of loaded) doc.close();
    throw error;
  } finally {
    stopReporting();
  }
}
