import type { Id, Result } from '@darklantern/rules';
import * as Y from 'yjs';
import type { Archive, Link, LocalTables, TableClient } from '../client/types';
import { tableIdOf } from '../protocol/keys';
import type { TableLink } from '../protocol/links';
import { archiveOf } from './capture';
import { asFounder, takeCheckpoint, type Checkpoint } from './checkpoints';
import { withAccessKept, withOutboxPlayed, type Present } from './resume';

const firstLink = (client: TableClient) =>
  new Promise<Link>((settle) => {
    if (client.snapshot.link.kind !== 'connecting') return settle(client.snapshot.link);
    const stop = client.subscribe(({ link }) => {
      if (link.kind === 'connecting') return;
      stop();
      settle(link);
    });
  });

/** Brings this browser's copy up to the relay's, where that is in reach, before it is replaced. */
async function catchUp(tables: LocalTables, table: Id): Promise<Present | undefined> {
  const opened = await tables.open(table);
  if (!opened.ok) return undefined;
  const client = opened.value;
  const link = await firstLink(client);
  await client.chapters();
  const { state } = client.snapshot;
  const prep = Y.encodeStateAsUpdate(client.docs.prep ?? new Y.Doc());
  await client.close();
  if (link.kind === 'refused' && link.reopen) return catchUp(tables, table);
  return { state, prep };
}

async function replace(
  tables: LocalTables,
  past: Archive,
  present: Present | undefined,
  word: string,
) {
  const kept = await takeCheckpoint(tables, tableIdOf(past.gmKey), 'going-back');
  return kept.ok ? tables.restore(withAccessKept(withOutboxPlayed(past), present, word)) : kept;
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
): Promise<Result<Id>> {
  const present = await catchUp(tables, table);
  const past = await asFounder(tables, table, (context) => archiveOf(context, captured));
  return past.ok ? replace(tables, past.value, present, word) : past;
}

const gmLinkOf = ({ gmKey: key }: Archive): TableLink => ({
  table: tableIdOf(key),
  kind: 'seat',
  key,
});

/** Whether this browser or its relay has the table of a file already. */
export const isInPlay = async (tables: LocalTables, archive: Archive): Promise<boolean> =>
  (await tables.peek(gmLinkOf(archive))).ok;

/** Uses a file only as a GM link. */
export const rejoin = (tables: LocalTables, archive: Archive): Promise<Result<Id>> =>
  tables.join(gmLinkOf(archive), '');

/** For a table that is not in play. Should a relay turn out to have it, the relay's copy stays. */
export const importTable = (tables: LocalTables, archive: Archive): Promise<Result<Id>> =>
  tables.restore(withOutboxPlayed(archive), 'yield');

/** As `goBack`, for a table that is in play. */
export async function goBackToFile(
  tables: LocalTables,
  archive: Archive,
  word: string,
): Promise<Result<Id>> {
  const table = await rejoin(tables, archive);
  if (!table.ok) return table;
  return replace(tables, archive, await catchUp(tables, table.value), word);
}
