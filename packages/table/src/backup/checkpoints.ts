import { done, fail, IdSchema, ok, type Done, type Id, type Result } from '@darklantern/rules';
import * as v from 'valibot';
import { NOT_A_GM } from '../client/restoring/archive';
import { gatherWithAssets, type AssetSource } from '../client/assets/archived-assets';
import { storePathsOf, readLogCursor, type LogCursor } from '../client/core/context';
import type { Archive, AssetChoice, KnownTable, LocalTables } from '../client/core/types';
import { parseJson } from '../protocol/json';
import { randomKey, seatIdOf } from '../protocol/keys';
import { closingState } from '../protocol/chapter';
import type { Change } from '../storage/store';
import { CountSchema } from '../protocol/wire';
import {
  archiveOf,
  assetsIn,
  capture,
  CaptureSchema,
  sameButForMailbox,
  sameCapture,
  storedChapters,
  describeStore,
  type BackupContext,
} from './capture';
import {
  AUTOMATIC_CAUSES,
  expired,
  isAutomatic,
  KEPT,
  RESCUE_CAUSES,
  type Cause,
} from './retention';
import type { OnProgress } from '../protocol/paced';
import { lastSeqOf } from './rows';

const CheckpointSchema = v.object({
  id: IdSchema,
  at: CountSchema,
  cause: v.picklist([...AUTOMATIC_CAUSES, ...RESCUE_CAUSES, 'by-hand']),
  name: v.string(),
  /** How many rows the log had, and the name of the scene that was shown. */
  rows: CountSchema,
  scene: v.optional(v.string()),
  captured: CaptureSchema,
});

/** What the interface calls a snapshot. It lives in one browser of one GM. */
export type Checkpoint = Readonly<v.InferOutput<typeof CheckpointSchema>>;

/** Any GM has snapshots, but only the one who made the table can put one in its place. */
export const canGoBack = ({ table, seat }: Pick<KnownTable, 'table' | 'seat'>): boolean =>
  seat === seatIdOf(table);

export const asGm = <T>(
  tables: LocalTables,
  table: Id,
  step: (context: BackupContext) => Promise<Result<T>>,
) =>
  tables.withStore(table, async (store, credentials) =>
    credentials.role === 'gm'
      ? step({ store, credentials, paths: storePathsOf(credentials) })
      : NOT_A_GM,
  );

async function listIn({ store, paths }: BackupContext): Promise<Checkpoint[]> {
  return (await store.list(paths.checkpoints))
    .map(([, text]) => parseJson(text))
    .filter((stored) => v.is(CheckpointSchema, stored))
    .sort((a, b) => b.at - a.at);
}

const cursorAt = async ({ store }: BackupContext, key: string) =>
  readLogCursor(await store.get(key));

/** Removes checkpoints, and whatever only they needed: documents, and logs that were replaced. */
async function removals(
  context: BackupContext,
  all: Checkpoint[],
  doomed: Checkpoint[],
): Promise<Change[]> {
  const { store, paths } = context;
  const docsOf = ({ captured: { prep, commons, desk, notebook } }: Checkpoint) =>
    [prep, commons, desk, notebook ?? []].flat().map((name) => paths.kept + name);
  const homesOf = ({ copy, edition }: Pick<LogCursor, 'copy' | 'edition'>) => [
    paths.log(copy),
    paths.whole(copy),
    paths.doc(edition, 'prep'),
    paths.doc(edition, 'commons'),
  ];
  const needsOf = (one: Checkpoint) => [...docsOf(one), ...homesOf(one.captured)];
  const liveKeys = [paths.cursor, paths.aside, ...(await store.keys(paths.unmerged))];
  const live = await Promise.all(liveKeys.map((key) => cursorAt(context, key)));
  const needed = new Set([
    ...all.filter((one) => !doomed.includes(one)).flatMap(needsOf),
    ...live.flatMap((cursor) => (cursor ? homesOf(cursor) : [])),
  ]);
  const unneeded = [...new Set(doomed.flatMap(needsOf))].filter((prefix) => !needed.has(prefix));
  const keys = await Promise.all(unneeded.map((prefix) => store.keys(prefix)));
  return [...doomed.map(({ id }) => paths.checkpoints + id), ...keys.flat()].map((key) => [
    key,
    null,
  ]);
}

async function record(context: BackupContext, cursor: LogCursor, cause: Cause, name = '') {
  const taken = await capture(context, cursor);
  if (!taken.ok) return taken;
  const { captured, changes } = taken.value;
  const chapter = await storedChapters(context, captured)();
  const state = chapter?.ok ? closingState(chapter.value) : undefined;
  const others = await listIn(context);
  const checkpoint: Checkpoint = {
    id: randomKey(),
    // Never before an earlier one, or a clock that was set back would have it expire at once.
    at: Math.max(Date.now(), (others[0]?.at ?? 0) + 1),
    cause,
    name,
    rows: chapter?.ok ? lastSeqOf(chapter.value) : 0,
    scene: state?.scenes[state.current ?? '']?.name,
    captured,
  };
  const all = [checkpoint, ...others];
  await context.store.write([
    ...(await removals(context, all, expired(all))),
    ...changes,
    [context.paths.checkpoints + checkpoint.id, JSON.stringify(checkpoint)],
  ]);
  return ok(checkpoint);
}

/** Gives the copy that a client last set aside a checkpoint, unless one holds it already. */
async function keepAside(context: BackupContext): Promise<Result<Checkpoint | undefined>> {
  const aside = await cursorAt(context, context.paths.aside);
  if (!aside) return done;
  const held = await describeStore(context, aside);
  const isKept = (await listIn(context)).some(({ captured }) => sameButForMailbox(captured, held));
  const kept = isKept ? done : await record(context, aside, 'set-aside');
  if (kept.ok) await context.store.write([[context.paths.aside, null]]);
  return kept;
}

export const keepSetAside = (tables: LocalTables, table: Id) => asGm(tables, table, keepAside);

/** The newest first. */
export const listCheckpoints = (tables: LocalTables, table: Id): Promise<Result<Checkpoint[]>> =>
  asGm(tables, table, async (context) => ok(await listIn(context)));

/** An automatic one is not taken where nothing has changed, and the last is given instead. */
export const takeCheckpoint = (tables: LocalTables, table: Id, cause: Cause, name?: string) =>
  asGm<Checkpoint>(tables, table, async (context) => {
    const rescued = await keepAside(context);
    if (!rescued.ok) return rescued;
    const cursor = await cursorAt(context, context.paths.cursor);
    if (!cursor) return fail('This browser has not opened that table yet.');
    const all = await listIn(context);
    const [last] = all;
    if (cause === 'by-hand' && all.filter((one) => one.cause === cause).length >= KEPT.byHand)
      return fail(`You have ${KEPT.byHand} snapshots of your own, the most. Delete one first.`);
    if (
      isAutomatic(cause) &&
      last &&
      sameCapture(last.captured, await describeStore(context, cursor))
    )
      return ok(last);
    return record(context, cursor, cause, name);
  });

export const deleteCheckpoint = (tables: LocalTables, table: Id, id: Id): Promise<Done> =>
  asGm(tables, table, async (context) => {
    const all = await listIn(context);
    const doomed = all.filter((one) => one.id === id);
    await context.store.write(await removals(context, all, doomed));
    return done;
  });

/** With its images and sounds, so that it can become a table file. */
export const exportCheckpoint = (
  tables: LocalTables,
  table: Id,
  { captured }: Checkpoint,
  onProgress?: OnProgress,
  assets: AssetChoice = 'all',
) =>
  asGm<Archive>(tables, table, async (context) => {
    const { store, paths } = context;
    const source = async (): Promise<AssetSource> => ({
      hashes: (await store.keys(paths.images)).map((key) => key.slice(paths.images.length)),
      async read(hash) {
        const bytes = await store.get(paths.images + hash);
        return typeof bytes === 'string' ? undefined : bytes;
      },
    });
    const used = assets === 'used' ? await assetsIn(context, captured) : undefined;
    const gather = (onChapter: OnProgress) => archiveOf(context, captured, onChapter);
    return gatherWithAssets(
      { chapters: captured.chapter + 1, gather },
      { source, used },
      onProgress,
    );
  });
