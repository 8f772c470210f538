import * as v from 'valibot';
import { MOST_REMOVED_AT_ONCE, type AssetList } from '../../protocol/assets';
import { parseJson } from '../../protocol/json';
import { grant, type Reply } from '../../protocol/reply';
import type { Change } from '../../storage/store';
import { orNothing, type ClientContext } from '../core/context';

const RemovalSchema = v.object({
  /** When this browser made it or heard of it. */
  at: v.number(),
  isAtRelay: v.boolean(),
  /** A snapshot that was found to need the bytes. */
  snapshot: v.optional(v.string()),
});

/** A GM's browser has one for each removed asset, until it deletes its own copy of the bytes. */
export type Removal = v.InferOutput<typeof RemovalSchema>;

type Context = Pick<ClientContext, 'store' | 'paths'>;

export async function readRemovals({ store, paths }: Context): Promise<Map<string, Removal>> {
  const stored = (await orNothing(store.list(paths.removedImages))) ?? [];
  return new Map(
    stored.flatMap(([key, text]) => {
      const removal = parseJson(text);
      return v.is(RemovalSchema, removal) ? [[key.slice(paths.removedImages.length), removal]] : [];
    }),
  );
}

export const removalChange = ({ paths }: Context, hash: string, removal?: Removal): Change => [
  paths.removedImages + hash,
  removal ? JSON.stringify(removal) : null,
];

/**
 * Tells the relay of this browser's removals and learns of the other GMs'. An asset that is in use
 * again, by an undo, a snapshot or work done offline, is no longer removed. Gives those that still are.
 */
export async function exchangeRemovals(
  context: ClientContext,
  relay: AssetList,
  here: { held: ReadonlySet<string>; used(): ReadonlySet<string> },
): Promise<Reply<Set<string>>> {
  const before = await readRemovals(context);
  const after = new Map(before);
  for (const hash of relay.removed)
    if (here.held.has(hash) && !after.has(hash))
      after.set(hash, { at: Date.now(), isAtRelay: true });
  if (after.size === 0) return grant(new Set());

  const used = here.used();
  for (const [hash, { isAtRelay }] of after)
    if (used.has(hash) || (isAtRelay && hash in relay.held)) after.delete(hash);
  const untold = [...after].filter(([, { isAtRelay }]) => !isAtRelay);
  while (untold.length > 0) {
    const batch = new Map(untold.splice(0, MOST_REMOVED_AT_ONCE));
    const kept = await context.relay.removeAssets([...batch.keys()]);
    if (!kept.ok) return kept;
    for (const [hash, removal] of batch) after.set(hash, { ...removal, isAtRelay: true });
    for (const hash of kept.value) after.delete(hash);
  }
  const changes = [...new Set([...before.keys(), ...after.keys()])]
    .filter((hash) => before.get(hash) !== after.get(hash))
    .map((hash) => removalChange(context, hash, after.get(hash)));
  if (changes.length > 0) await orNothing(context.store.write(changes));
  return grant(new Set(after.keys()));
}
