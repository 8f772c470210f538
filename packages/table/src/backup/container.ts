// A table file and a pack are laid out alike: a zip whose first part is a manifest, which gives the
// SHA-256 of every other part.
import {
  done,
  fail,
  ok,
  STATE_VERSION,
  type Done,
  type Failure,
  type Result,
} from '@darklantern/rules';
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { messageOf, parseJson } from '../protocol/json';
import { hashBytes } from '../protocol/keys';
import { MB, sizeInWords } from '../protocol/limits';
import { paced, tally, type OnProgress } from '../protocol/paced';
import { checkVersion } from '../protocol/versions';
import {
  FIRST_NAME_AT,
  listZip,
  openFile,
  writeZip,
  type FileInput,
  type OpenFile,
  type ZipEntry,
} from './zip';

/** The most that a zip can list without extensions. */
export const MOST_PARTS = 65_000;
const MOST_MANIFEST_BYTES = 16 * MB;
/** Writing's progress is in thousandths, of which these are for hashing: sizes are known only then. */
const [ALL_STEPS, HASHING_STEPS] = [1000, 100];
/** Deflating a byte takes about this many times as long as storing it. */
const DEFLATING_WORK = 4;

export const APPLICATION = 'darklantern';

export interface FileKind {
  /** Follows "That", as in "table file". */
  readonly noun: string;
  readonly manifest: string;
  readonly mostBytes: number;
  /** Takes unpacked sizes by name. Writing asks too, so that no file is written that cannot be read. */
  checkSizes(sizes: ReadonlyMap<string, number>): Done;
}

type Checksums = Record<string, string>;

/** A part of a file, whose bytes are made each time that they are needed, and not kept. */
export interface Part {
  readonly name: string;
  read(): Uint8Array | Promise<Uint8Array>;
  /** Of an asset, which is not read to find them, and is compressed already. */
  readonly known?: { readonly size: number; readonly checksum: string };
}

export interface OpenedZip<Manifest> {
  readonly manifest: Manifest;
  /** Those that the manifest lists. */
  readonly entries: readonly ZipEntry[];
}

export const notA = ({ noun }: FileKind): Failure => fail(`That is not a Dark Lantern ${noun}.`);

export const damageTo = ({ noun }: FileKind, cause: string): Failure =>
  fail(`That ${noun} is damaged: ${cause}.`);

export const within = (subject: string, bytes: number, most: number): Done =>
  bytes > most
    ? fail(`${subject} is ${sizeInWords(bytes)}, and the limit is ${sizeInWords(most)}.`)
    : done;

/** To be asked before a file is read into memory. */
export const checkFileSize = (kind: FileKind, bytes: number): Done =>
  within(`That ${kind.noun}`, bytes, kind.mostBytes);

async function measure(part: Part): Promise<NonNullable<Part['known']>> {
  const bytes = await part.read();
  return { size: bytes.length, checksum: await hashBytes(bytes) };
}

/** Sizes are checked before anything is written. */
export async function zipUp(
  kind: FileKind,
  makeManifest: (parts: Checksums) => string,
  parts: readonly Part[],
  onProgress?: OnProgress,
): Promise<Result<Blob>> {
  const checksums: Checksums = {};
  const sizes = new Map<string, number>();
  const stage =
    (from: number, to: number): OnProgress =>
    (done, total) =>
      onProgress?.(from + Math.floor(((to - from) * done) / total), ALL_STEPS);
  const workOf = ({ name, known }: Part) => (sizes.get(name) ?? 0) * (known ? 1 : DEFLATING_WORK);
  async function* entries() {
    const work = parts.reduce((sum, part) => sum + workOf(part), 0);
    const advance = tally(work, stage(HASHING_STEPS, ALL_STEPS));
    // The manifest comes first, so that a file which is cut off can still be known for ours.
    yield { name: kind.manifest, bytes: strToU8(makeManifest(checksums)), isDeflated: true };
    for await (const part of paced(parts)) {
      yield { name: part.name, bytes: await part.read(), isDeflated: !part.known };
      advance(workOf(part));
    }
  }

  try {
    for await (const part of paced(parts, stage(0, HASHING_STEPS))) {
      const { size, checksum } = part.known ?? (await measure(part));
      sizes.set(part.name, size);
      checksums[part.name] = checksum;
    }
    const fits = kind.checkSizes(sizes);
    if (!fits.ok) return fits;
    const file = await writeZip(entries());
    const readable = checkFileSize(kind, file.size);
    return readable.ok ? ok(file) : readable;
  } catch (error) {
    return fail(`That ${kind.noun} could not be written (${messageOf(error)}).`);
  }
}

/** From the zip's index alone. */
async function entriesOf(kind: FileKind, file: OpenFile): Promise<Result<Map<string, ZipEntry>>> {
  if (file.size === 0) return fail('That file is empty.');
  const { manifest, noun } = kind;
  const start = String.fromCharCode(...(await file.read(0, FIRST_NAME_AT + manifest.length)));
  if (!start.startsWith('PK')) return notA(kind);
  const entries = new Map<string, ZipEntry>();
  const ifOurs = (failure: Failure) =>
    manifest.startsWith(start.slice(FIRST_NAME_AT)) || entries.has(manifest) ? failure : notA(kind);
  try {
    for await (const entry of listZip(file)) {
      if (entries.has(entry.name)) return ifOurs(damageTo(kind, 'two of its parts have one name'));
      if (entries.size > MOST_PARTS)
        return ifOurs(damageTo(kind, `it has more than ${MOST_PARTS} parts`));
      entries.set(entry.name, entry);
    }
    return ok(entries);
  } catch {
    return ifOurs(
      fail(`That ${noun} is cut off, or its end is damaged. Copy or download it again.`),
    );
  }
}

export const extract = (kind: FileKind, entry: ZipEntry): Promise<Result<Uint8Array>> =>
  entry
    .read()
    .then(ok, (error) => damageTo(kind, `${entry.name} cannot be unpacked (${messageOf(error)})`));

/** Unpacks only the manifest, and checks that the parts which it lists are there and will fit. */
export async function openZip<Manifest extends { readonly parts: Checksums }>(
  kind: FileKind,
  parseManifest: (text: string) => Result<Manifest>,
  input: FileInput,
): Promise<Result<OpenedZip<Manifest>>> {
  const file = openFile(input);
  const small = checkFileSize(kind, file.size);
  const listed = small.ok ? await entriesOf(kind, file) : small;
  if (!listed.ok) return listed;
  const first = listed.value.get(kind.manifest);
  if (!first || first.size > MOST_MANIFEST_BYTES) return notA(kind);
  const bytes = await extract(kind, first);
  const manifest = bytes.ok ? parseManifest(strFromU8(bytes.value)) : bytes;
  if (!manifest.ok) return manifest;
  const names = Object.keys(manifest.value.parts);
  const sizes = new Map(names.map((name) => [name, listed.value.get(name)?.size ?? 0]));
  const fits = kind.checkSizes(sizes);
  if (!fits.ok) return fits;
  const missing = names.find((name) => !listed.value.has(name));
  if (missing) return damageTo(kind, `${missing} is missing`);
  const entries = [...listed.value.values()].filter(({ name }) => sizes.has(name));
  return ok({ manifest: manifest.value, entries });
}

/** A manifest of ours, in a format no newer than `newest`. Its shape is for its reader to judge, since it goes by that format. */
export function readStamp(kind: FileKind, text: string, newest: number) {
  const stored = parseJson(text);
  if (stored === undefined) return damageTo(kind, `${kind.manifest} is not JSON`);
  if (!v.is(v.looseObject({ application: v.literal(APPLICATION) }), stored)) return notA(kind);
  const format = checkVersion(stored.format, newest, `That ${kind.noun}`);
  return format.ok ? ok({ stored, format: format.value }) : format;
}

/** It also refuses a file whose table used what this release does not know. */
export function checkManifest<Manifest extends { readonly stateVersion: number }>(
  kind: FileKind,
  schema: v.GenericSchema<unknown, Manifest>,
  stored: unknown,
): Result<Manifest> {
  const manifest = v.safeParse(schema, stored);
  if (!manifest.success)
    return damageTo(
      kind,
      `${kind.manifest} has no valid “${String(manifest.issues[0].path?.[0].key)}”`,
    );
  const known = checkVersion(manifest.output.stateVersion, STATE_VERSION, `That ${kind.noun}`);
  return known.ok ? ok(manifest.output) : known;
}
