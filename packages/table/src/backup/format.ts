import { HashSchema, ok, STATE_VERSION, type Result } from '@darklantern/rules';
import * as v from 'valibot';
import { parseJson } from '../protocol/json';
import { KEY_PATTERN } from '../protocol/keys';
import { checkVersion } from '../protocol/versions';
import { CountSchema } from '../protocol/wire';
import { newestOf } from '../storage/upgrade';
import { damaged, FOREIGN, MANIFEST } from './layout';

const APPLICATION = 'darklantern';

/** In order, from version 1 to 2. A file is upgraded in memory as it is read, and never written over. */
const UPGRADES: readonly ((manifest: object) => object)[] = [
  (manifest) => ({ ...manifest, stateVersion: 1 }),
];

export const FILE_VERSION = newestOf(UPGRADES);

const KeySchema = v.pipe(v.string(), v.regex(KEY_PATTERN));

const ManifestSchema = v.object({
  table: KeySchema,
  savedAt: v.pipe(CountSchema, v.maxValue(8.64e15)),
  /** That of the state after the last row, so that a newer table is refused before it is unpacked. */
  stateVersion: CountSchema,
  /** Left out of a public log. */
  gm: v.optional(v.object({ key: KeySchema, restores: CountSchema })),
  /** The SHA-256 of every other part, by name. */
  parts: v.record(v.string(), HashSchema),
});
export type Manifest = v.InferOutput<typeof ManifestSchema>;

export const makeManifest = (manifest: Manifest): string =>
  JSON.stringify({ application: APPLICATION, format: FILE_VERSION, ...manifest }, null, 2);

export function parseManifest(text: string): Result<Manifest> {
  const stored = parseJson(text);
  if (stored === undefined) return damaged(`${MANIFEST} is not JSON`);
  if (!v.is(v.looseObject({ application: v.literal(APPLICATION) }), stored)) return FOREIGN;
  // Before its shape is judged, since a later version may have another.
  const found = checkVersion(stored.format, FILE_VERSION, 'That table file');
  if (!found.ok) return found;
  const upgraded = UPGRADES.slice(found.value - 1).reduce<object>((old, step) => step(old), stored);
  const manifest = v.safeParse(ManifestSchema, upgraded);
  if (!manifest.success)
    return damaged(`${MANIFEST} has no valid “${String(manifest.issues[0].path?.[0].key)}”`);
  const known = checkVersion(manifest.output.stateVersion, STATE_VERSION, 'That table file');
  return known.ok ? ok(manifest.output) : known;
}
