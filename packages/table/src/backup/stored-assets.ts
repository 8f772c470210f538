// An asset leaves the relay as soon as a GM removes it. That GM's browser keeps the bytes while an
// undo or one of its snapshots could bring the asset back into use, and then sends it again.
import { done, ok, type Done, type Id, type Result } from '@darklantern/rules';
import * as v from 'valibot';
import { readRemovals, removalChange } from '../client/assets/removed-images';
import { deleteAbandonedRestores } from '../client/restoring/restore-steps';
import type { LocalTables, TableClient } from '../client/core/types';
import { assetTypeOf } from '../protocol/assets';
import { parseJson } from '../protocol/json';
import { LIMITS } from '../protocol/limits';
import type { Change } from '../storage/store';
import { assetsIn, type BackupContext } from './capture';
import { asGm, keepSetAside, listCheckpoints, type Checkpoint } from './checkpoints';

/** How long the bytes outlast their removal, for an undo in any tab. */
export const HOURS_KEPT_FOR_UNDO = 24;

export interface StoredAsset {
  readonly hash: string;
  readonly bytes: number;
  /** Such as `audio/ogg`. Unknown until this browser has fetched it. */
  readonly type?: string | undefined;
  readonly standing: 'used' | 'unused' | 'removed';
  /** Of one that is not in use: this browser's snapshots that use it, the newest first. */
  readonly snapshots: readonly Checkpoint[];
}

export interface AssetReport {
  /** The largest first. */
  readonly assets: readonly StoredAsset[];
  /** The most bytes that the table may hold. */
  readonly limit: number;
}

const FactsSchema = v.object({ bytes: v.number(), type: v.optional(v.string()) });
type Facts = v.InferOutput<typeof FactsSchema>;

/** Each file is read once in its life, and one at a time. */
async function factsOfHeld({ store, paths }: BackupContext): Promise<Map<string, Facts>> {
  const known = new Map(await store.list(paths.imageFacts));
  const held = new Map<string, Facts>();
  const learnt: Change[] = [];
  for (const key of await store.keys(paths.images)) {
    const hash = key.slice(paths.images.length);
    const stored = parseJson(known.get(paths.imageFacts + hash));
    const file = v.is(FactsSchema, stored) ? undefined : await store.get(key);
    if (v.is(FactsSchema, stored)) held.set(hash, stored);
    if (file === undefined || typeof file === 'string') continue;
    const facts = { bytes: file.length, type: assetTypeOf(file) };
    held.set(hash, facts);
    learnt.push([paths.imageFacts + hash, JSON.stringify(facts)]);
  }
  // A store that is full is the very reason to list them, and must not prevent it.
  await store.write(learnt).catch(() => undefined);
  return held;
}

/** Pages count only once the notebook is open. */
async function usedBy(client: TableClient): Promise<Set<string>> {
  await client.notebook();
  return client.images.used();
}

/** A copy that was set aside counts, so it is given its snapshot first. */
async function allSnapshots(tables: LocalTables, table: Id): Promise<Result<Checkpoint[]>> {
  const kept = await keepSetAside(tables, table);
  return kept.ok ? listCheckpoints(tables, table) : kept;
}

async function snapshotsUsing(
  context: BackupContext,
  snapshots: readonly Checkpoint[],
  hashes: readonly string[],
): Promise<Map<string, Checkpoint[]>> {
  const users = new Map(hashes.map((hash) => [hash, [] as Checkpoint[]]));
  for (const snapshot of hashes.length > 0 ? snapshots : [])
    for (const hash of await assetsIn(context, snapshot.captured)) users.get(hash)?.push(snapshot);
  return users;
}

/** Every image and sound that this browser or the relay holds. Offline, it lists this browser's. */
export async function listAssets(
  tables: LocalTables,
  client: TableClient,
): Promise<Result<AssetReport>> {
  const { table, images } = client;
  const [atRelay, snapshots] = await Promise.all([images.atRelay(), allSnapshots(tables, table)]);
  if (!snapshots.ok) return snapshots;
  return asGm(tables, table, async (context) => {
    const facts = new Map<string, Facts>([
      ...Object.entries(atRelay?.held ?? {}).map(([hash, bytes]) => [hash, { bytes }] as const),
      ...(await factsOfHeld(context)),
    ]);
    const removals = await readRemovals(context);
    const used = await usedBy(client);
    const unused = [...facts.keys()].filter((hash) => !used.has(hash));
    const users = await snapshotsUsing(context, snapshots.value, unused);
    const assets = [...facts].map(([hash, known]): StoredAsset => ({
      hash,
      ...known,
      standing: used.has(hash) ? 'used' : removals.has(hash) ? 'removed' : 'unused',
      snapshots: users.get(hash) ?? [],
    }));
    assets.sort((a, b) => b.bytes - a.bytes);
    return ok({ assets, limit: atRelay?.limit ?? LIMITS.images.gm });
  });
}

/** Deletes this browser's copies of removed assets, whatever undo or a snapshot may want. */
export const deleteCopies = (
  tables: LocalTables,
  client: TableClient,
  hashes: readonly string[],
): Promise<Done> =>
  asGm(tables, client.table, async (context) => {
    const { store, paths } = context;
    const removals = await readRemovals(context);
    const used = await usedBy(client);
    await store.write(
      hashes
        .filter((hash) => removals.has(hash) && !used.has(hash))
        .flatMap((hash): Change[] => [
          [paths.images + hash, null],
          [paths.imageFacts + hash, null],
          // One that the relay has yet to hear of is still to be sent.
          ...(removals.get(hash)?.isAtRelay ? [removalChange(context, hash)] : []),
        ]),
    );
    return done;
  });

/** Deletes the copies of removed assets that neither undo nor a snapshot can want any more, and what unfinished restores left. */
export async function deleteExpiredCopies(
  tables: LocalTables,
  client: TableClient,
  now = Date.now(),
): Promise<Done> {
  const removals = await asGm(tables, client.table, async (context) => {
    await deleteAbandonedRestores(context.store, now);
    return ok(await readRemovals(context));
  });
  if (!removals.ok) return removals;
  const old = [...removals.value].filter(
    ([, { at }]) => now - at > HOURS_KEPT_FOR_UNDO * 3_600_000,
  );
  if (old.length === 0) return done;
  const snapshots = await allSnapshots(tables, client.table);
  if (!snapshots.ok) return snapshots;
  const due = old.filter(([, { snapshot }]) => !snapshots.value.some(({ id }) => id === snapshot));
  const expired = await asGm(tables, client.table, async (context) => {
    const hashes = due.map(([hash]) => hash);
    const users = await snapshotsUsing(context, snapshots.value, hashes);
    // Naming a snapshot saves reading them all again, for as long as that one is kept.
    await context.store.write(
      due.map(([hash, removal]) =>
        removalChange(context, hash, { ...removal, snapshot: users.get(hash)?.[0]?.id }),
      ),
    );
    return ok(hashes.filter((hash) => users.get(hash)?.length === 0));
  });
  if (!expired.ok) return expired;
  return expired.value.length > 0 ? deleteCopies(tables, client, expired.value) : done;
}
