import { IdSchema, valueAt, type Id } from '@darklantern/rules';
import * as v from 'valibot';
import { parseJson } from '../protocol/json';
import { grant, refuse, type Reply } from '../protocol/reply';
import { checkVersion } from '../protocol/versions';
import { CountSchema } from '../protocol/wire';
import type { Change } from '../storage/store';
import { newestOf, upgrade, type Upgrades } from '../storage/upgrade';
import { planMovingOldRows } from './old-rows';
import type { Disk } from './room';

/** One table's keys on a relay's disk. Each table is upgraded when it is next asked for. */
interface StoredTable {
  readonly disk: Disk;
  readonly table: Id;
}

const UPGRADES: Upgrades<StoredTable> = [
  // 1 kept every private row in its inbox, and a mailbox that outgrew its limit took no more actions.
  ({ disk, table }) => planMovingOldRows(disk, table),
];

export const RELAY_VERSION = newestOf(UPGRADES);

const TableMetaSchema = v.object({
  format: CountSchema,
  restores: CountSchema,
  edition: IdSchema,
  chapter: CountSchema,
  /** The size of the log before its last chapter's rows. */
  bytes: CountSchema,
});

/** The one record that says a table is on this relay. */
export type TableMeta = Readonly<v.InferOutput<typeof TableMetaSchema>>;

export const metaKey = (table: Id): string => `${table}/cover`;

export const metaChange = (table: Id, meta: TableMeta): Change => [
  metaKey(table),
  JSON.stringify(meta),
];

/** Checked and not parsed, so that it keeps the keys that this release does not know. */
export function readMeta(disk: Disk, table: Id): Reply<TableMeta> {
  const meta = parseJson(disk.get(metaKey(table)));
  const known = checkVersion(valueAt(meta, ['format']), RELAY_VERSION, 'This table');
  if (!known.ok) return known;
  return v.is(TableMetaSchema, meta)
    ? grant(meta)
    : refuse('damaged', 'The record that describes this table is damaged.');
}

export function needsUpgrade(disk: Disk, table: Id): boolean {
  const meta = readMeta(disk, table);
  return meta.ok && meta.value.format < RELAY_VERSION;
}

export async function upgradeTable(disk: Disk, table: Id): Promise<void> {
  const meta = readMeta(disk, table);
  if (!meta.ok) return;
  const stamp = (format: number) => metaChange(table, { ...meta.value, format });
  const write = (changes: readonly Change[]) => disk.write(changes);
  await upgrade({ source: { disk, table }, stamp, write }, meta.value.format, UPGRADES);
}
