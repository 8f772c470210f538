import { ok, type Id, type Result } from '@darklantern/rules';
import * as Y from 'yjs';
import { NOT_THE_FOUNDER, tableOf } from '../client/restoring/archive';
import { orNothing } from '../client/core/context';
import type { Archive, Link, LocalTables, TableClient } from '../client/core/types';
import type { TableLink } from '../protocol/links';
import type { OnProgress } from '../protocol/paced';
import { archiveOf } from './capture';
import { asGm, canGoBack, takeCheckpoint, type Checkpoint } from './checkpoints';
import { asNewTable, withAccessKept, withOutboxPlayed, type Present } from './resume';

/** Follows one step of a task, along a stretch of its hundredths. */
const between =
  (from: number, to: number, onProgress?: OnProgress): OnProgress =>
  (done, total) =>
    onProgress?.(from + ((to - from) * done) / total, 100);

const firstLink = (client: TableClient) =>
  new Promise<Link>((settle) => {
    if (client.snapshot.link.kind !== 'connecting') return settle(client.snapshot.link);
    const stop = client.subscribe(({ link }) => {
      if (link.kind === 'connecting') return;
      stop();
      settle(link);
    });
  });

/** Resolves once all of the relay's pages have come, or can no longer. */
async function pagesCome(client: TableClient): Promise<void> {
  const notebook = await client.notebook();
  return new Promise((settle) => {
    const check = () => {
      if (notebook.isCaughtUp || client.snapshot.link.kind !== 'online') settle();
    };
    for (const source of [client, notebook]) source.subscribe(check);
    check();
  });
}

/** Brings this browser's copy up to the relay's, where that is in reach, before it is replaced. */
async function catchUp(
  tables: LocalTables,
  table: Id,
  onProgress?: OnProgress,
): Promise<Present | undefined> {
  const opened = await tables.open(table);
  if (!opened.ok) return undefined;
  const client = opened.value;
  const link = await firstLink(client);
  await Promise.all([client.chapters(onProgress), orNothing(pagesCome(client))]);
  const { state } = client.snapshot;
  const prep = Y.encodeStateAsUpdate(client.docs.prep ?? new Y.Doc());
  await client.close();
  if (link.kind === 'refused' && link.reopen) return catchUp(tables, table);
  return { state, prep };
}

const seatHere = async (tables: LocalTables, table: Id) =>
  (await tables.list()).find((known) => known.table === table);

async function isFounderHere(tables: LocalTables, table: Id): Promise<boolean> {
  const seat = await seatHere(tables, table);
  return seat !== undefined && canGoBack(seat);
}

async function replace(
  tables: LocalTables,
  past: Archive,
  present: Present | undefined,
  word: string,
  onProgress?: OnProgress,
) {
  const kept = await takeCheckpoint(tables, tableOf(past), 'going-back');
  if (!kept.ok) return kept;
  return tables.restore(
    withAccessKept(withOutboxPlayed(past), present, word),
    'replace',
    onProgress,
  );
}

/**
 * Takes the table back, having kept a checkpoint of the present. Its open tabs are told to reopen,
 * and the relay follows when one does. `word` is what the GM says of it in the log.
 */
export async function goBack(
  tables: LocalTables,
  table: Id,
  { captured }: Checkpoint,
  word: string,
  onProgress?: OnProgress,
): Promise<Result<Id>> {
  if (!(await isFounderHere(tables, table))) return NOT_THE_FOUNDER;
  const present = await catchUp(tables, table, between(0, 25, onProgress));
  const past = await asGm(tables, table, (context) =>
    archiveOf(context, captured, between(25, 45, onProgress)),
  );
  return past.ok ? replace(tables, past.value, present, word, between(45, 100, onProgress)) : past;
}

const gmLinkOf = (archive: Archive): TableLink => ({
  table: tableOf(archive),
  kind: 'seat',
  key: archive.gmKey,
});

/** Whether this browser or its relay has the table of a file already. */
export const isInPlay = async (tables: LocalTables, archive: Archive): Promise<boolean> =>
  (await isFounderHere(tables, tableOf(archive))) || (await tables.peek(gmLinkOf(archive))).ok;

/** Uses a file only as a GM link. */
export const rejoin = async (tables: LocalTables, archive: Archive): Promise<Result<Id>> =>
  (await isFounderHere(tables, tableOf(archive)))
    ? ok(tableOf(archive))
    : tables.join(gmLinkOf(archive), '');

/** A co-GM's file takes the place of its table only in a browser that has the founder's key. */
export const mayGoBackTo = async (tables: LocalTables, archive: Archive): Promise<boolean> =>
  archive.table === undefined || isFounderHere(tables, archive.table);

/** Makes another table from a backup, with a key and links of its own. The first is left as it is. */
export const openAsNewTable = (
  tables: LocalTables,
  archive: Archive,
  onProgress?: OnProgress,
): Promise<Result<Id>> =>
  tables.restore(asNewTable(withOutboxPlayed(archive)), 'yield', onProgress);

/** For a table that is not in play. Should a relay turn out to have it, the relay's copy stays. */
export const importTable = (
  tables: LocalTables,
  archive: Archive,
  onProgress?: OnProgress,
): Promise<Result<Id>> => tables.restore(withOutboxPlayed(archive), 'yield', onProgress);

/** As `goBack`, for a table that is in play. */
export async function goBackToFile(
  tables: LocalTables,
  archive: Archive,
  word: string,
  onProgress?: OnProgress,
): Promise<Result<Id>> {
  if (!(await mayGoBackTo(tables, archive))) return NOT_THE_FOUNDER;
  const table = await rejoin(tables, archive);
  if (!table.ok) return table;
  // A co-GM's mailbox is theirs alone.
  const past = await asGm<Archive>(tables, table.value, async ({ credentials }) =>
    ok(
      archive.table === undefined
        ? archive
        : {
            ...withOutboxPlayed(archive),
            gmKey: credentials.key,
            table: undefined,
            desk: undefined,
          },
    ),
  );
  if (!past.ok) return past;
  const present = await catchUp(tables, table.value, between(0, 30, onProgress));
  return replace(tables, past.value, present, word, between(30, 100, onProgress));
}
