import { fail, ok, type Result } from '@darklantern/rules';
import { strFromU8, unzipSync } from 'fflate';
import { messageOf } from '../protocol/json';
import { parseManifest, type Manifest } from './format';
import {
  checkSizes,
  checkTableFileSize,
  damaged,
  FOREIGN,
  MANIFEST,
  MOST_MANIFEST_BYTES,
  MOST_PARTS,
} from './layout';

/** Where a zip's first name begins. */
const FIRST_NAME_AT = 30;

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
  return parseManifest(strFromU8(parts.value.get(MANIFEST) ?? new Uint8Array()));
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
