import { fail, ok, type Result } from '@darklantern/rules';
import { strFromU8, unzipSync } from 'fflate';
import * as v from 'valibot';
import { checkFormat } from '../protocol/versions';
import { messageOf, parseJson } from '../protocol/json';
import {
  APPLICATION,
  checkSizes,
  checkTableFileSize,
  MANIFEST,
  ManifestSchema,
  MOST_MANIFEST_BYTES,
  MOST_PARTS,
  type Manifest,
} from './layout';

/** Where a zip's first name begins. */
const FIRST_NAME_AT = 30;

const FOREIGN = fail('That is not a Dark Lantern table file.');

export const damaged = (cause: string) => fail(`That table file is damaged: ${cause}.`);

const textAt = (bytes: Uint8Array, from: number, length: number) =>
  String.fromCharCode(...bytes.subarray(from, from + length));

/** Unpacked sizes by name, from the zip's index alone. */
function listZip(bytes: Uint8Array): Result<Map<string, number>> {
  if (bytes.length === 0) return fail('That file is empty.');
  if (textAt(bytes, 0, 2) !== 'PK') return FOREIGN;
  const sizes = new Map<string, number>();
  let fault: string | undefined;
  try {
    unzipSync(bytes, {
      filter({ name, size, originalSize, compression }) {
        if (sizes.has(name)) fault = 'two of its parts have one name';
        if (sizes.size > MOST_PARTS) fault = `it has more than ${MOST_PARTS} parts`;
        if (fault) throw new Error(fault);
        sizes.set(name, compression === 0 ? size : originalSize);
        return false;
      },
    });
    return ok(sizes);
  } catch {
    if (!MANIFEST.startsWith(textAt(bytes, FIRST_NAME_AT, MANIFEST.length)) && !sizes.has(MANIFEST))
      return FOREIGN;
    return fault
      ? damaged(fault)
      : fail('That table file is cut off, or its end is damaged. Copy or download it again.');
  }
}

function extract(bytes: Uint8Array, names: { has(name: string): boolean }) {
  let reached = '';
  try {
    const parts = unzipSync(bytes, { filter: ({ name }) => names.has((reached = name)) });
    return ok(new Map(Object.entries(parts)));
  } catch (error) {
    return damaged(`${reached} cannot be unpacked (${messageOf(error)})`);
  }
}

function readManifest(bytes: Uint8Array, size: number | undefined): Result<Manifest> {
  if (size === undefined || size > MOST_MANIFEST_BYTES) return FOREIGN;
  const parts = extract(bytes, new Set([MANIFEST]));
  if (!parts.ok) return parts;
  const stored = parseJson(strFromU8(parts.value.get(MANIFEST) ?? new Uint8Array()));
  if (stored === undefined) return damaged(`${MANIFEST} is not JSON`);
  if (!v.is(v.looseObject({ application: v.literal(APPLICATION) }), stored)) return FOREIGN;
  // Before its shape is judged, since a later format may have another.
  const known = checkFormat(stored.format, 'That table file');
  if (!known.ok) return known;
  const manifest = v.safeParse(ManifestSchema, stored);
  return manifest.success
    ? ok(manifest.output)
    : damaged(`${MANIFEST} has no valid “${String(manifest.issues[0].path?.[0].key)}”`);
}

export interface Unzipped {
  readonly manifest: Manifest;
  readonly parts: ReadonlyMap<string, Uint8Array>;
}

/** Unpacks only the parts that the manifest lists, and only once their sizes are known to fit. */
export function unzipTableFile(bytes: Uint8Array): Result<Unzipped> {
  const small = checkTableFileSize(bytes.length);
  const listed = small.ok ? listZip(bytes) : small;
  if (!listed.ok) return listed;
  const manifest = readManifest(bytes, listed.value.get(MANIFEST));
  if (!manifest.ok) return manifest;
  const names = Object.keys(manifest.value.parts);
  const sizes = new Map(names.map((name) => [name, listed.value.get(name) ?? 0]));
  const fits = checkSizes(sizes);
  if (!fits.ok) return fits;
  const missing = names.find((name) => !listed.value.has(name));
  if (missing) return damaged(`${missing} is missing`);
  const parts = extract(bytes, sizes);
  return parts.ok ? ok({ manifest: manifest.value, parts: parts.value }) : parts;
}
