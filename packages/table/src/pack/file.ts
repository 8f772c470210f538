import {
  causeOf,
  check,
  fail,
  HashSchema,
  ok,
  STATE_VERSION,
  type Done,
  type Result,
} from '@darklantern/rules';
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import {
  APPLICATION,
  checkFileSize,
  checkManifest,
  damageTo,
  extract,
  openZip,
  readStamp,
  within,
  zipUp,
  type FileKind,
  type Part,
} from '../backup/container';
import { assetPart, readName } from '../backup/layout';
import { assetOf } from '../client/assets/archived-assets';
import { faultOfAsset } from '../protocol/assets';
import { parseJson } from '../protocol/json';
import { hashBytes } from '../protocol/keys';
import { LIMITS } from '../protocol/limits';
import { paced, type OnProgress } from '../protocol/paced';
import { CountSchema } from '../protocol/wire';
import {
  assetsNamedIn,
  PACK_KINDS,
  PACK_LIMITS,
  PackContentsSchema,
  tokensOf,
  type Pack,
  type PackContents,
} from './contents';

const PACK_VERSION = 1;
const CONTENTS = 'contents.json';
const NOUNS = {
  scenes: 'scenes',
  creatures: 'creatures',
  pages: 'pages',
  rollTables: 'roll tables',
};

const PACK: FileKind = {
  noun: 'pack',
  manifest: 'pack.json',
  mostBytes: PACK_LIMITS.bytes,
  checkSizes,
};

const ManifestSchema = v.object({
  stateVersion: CountSchema,
  parts: v.record(v.string(), HashSchema),
});

const damaged = (cause: string) => damageTo(PACK, cause);

const tooMany = (count: number, noun: string, most: number) =>
  fail(
    `That pack has ${count.toLocaleString('en')} ${noun}, and the limit is ${most.toLocaleString('en')}.`,
  );

function checkSizes(sizes: ReadonlyMap<string, number>): Done {
  if (sizes.size - 1 > PACK_LIMITS.assets)
    return tooMany(sizes.size - 1, 'images and sounds', PACK_LIMITS.assets);
  let total = 0;
  for (const [name, bytes] of sizes) {
    const asset = readName(name);
    const most =
      name === CONTENTS ? PACK_LIMITS.contentsBytes : asset?.kind === 'image' && asset.most;
    if (!most) return damaged('it lists a part of no known kind');
    const fits = within(`The part ${name} of that pack`, bytes, most);
    if (!fits.ok) return fits;
    total += bytes;
  }
  return within('Unpacked, that pack', total, PACK_LIMITS.bytes);
}

export const checkPackSize = (bytes: number): Done => checkFileSize(PACK, bytes);

function parseManifest(text: string) {
  const stamp = readStamp(PACK, text, PACK_VERSION);
  return stamp.ok ? checkManifest(PACK, ManifestSchema, stamp.value.stored) : stamp;
}

function checkContents(stored: unknown): Result<PackContents> {
  const read = check(PackContentsSchema, stored, 'That pack');
  if (!read.ok) return damaged(causeOf(read));
  const contents = read.value;
  const full = PACK_KINDS.find((kind) => contents[kind].length > PACK_LIMITS[kind]);
  if (full) return tooMany(contents[full].length, NOUNS[full], PACK_LIMITS[full]);
  const lists = [
    contents.scenes.map(({ scene }) => scene),
    tokensOf(contents),
    contents.pages,
    contents.rollTables,
  ];
  return lists.some((list) => new Set(list.map(({ id }) => id)).size < list.length)
    ? damaged('two of its things have one id')
    : read;
}

export async function writePack(
  { assets, ...contents }: Pack,
  onProgress?: OnProgress,
): Promise<Result<Blob>> {
  const text = JSON.stringify(contents);
  const readable = checkContents(JSON.parse(text));
  if (!readable.ok) return readable;
  const parts: Part[] = [{ name: CONTENTS, read: () => strToU8(text) }];
  for (const [hash, bytes] of assets) parts.push(assetPart(hash, assetOf(bytes)));
  const stamp = { application: APPLICATION, format: PACK_VERSION, stateVersion: STATE_VERSION };
  return zipUp(
    PACK,
    (checksums) => JSON.stringify({ ...stamp, parts: checksums }, null, 2),
    parts,
    onProgress,
  );
}

/** What it gives is whole: every part matches its checksum, and every image that is named is there. */
export async function readPack(bytes: Uint8Array, onProgress?: OnProgress): Promise<Result<Pack>> {
  const file = await openZip(PACK, parseManifest, bytes);
  if (!file.ok) return file;
  const { manifest, entries } = file.value;
  const held = new Map<string, Uint8Array>();
  let stored: unknown;
  for await (const entry of paced(entries, onProgress)) {
    const [{ name }, part] = [entry, await extract(PACK, entry)];
    if (!part.ok) return part;
    const hash = await hashBytes(part.value);
    if (hash !== manifest.parts[name]) return damaged(`${name} does not match its checksum`);
    if (name === CONTENTS) stored = parseJson(strFromU8(part.value));
    else held.set(hash, part.value);
  }
  const contents =
    stored === undefined
      ? damaged(`${CONTENTS} is missing, or is not JSON`)
      : checkContents(stored);
  if (!contents.ok) return contents;
  const assets = new Map<string, Uint8Array>();
  for (const hash of assetsNamedIn(contents.value)) {
    const asset = held.get(hash);
    if (!asset) return damaged('one of its images or sounds is missing');
    const fault = faultOfAsset(asset, asset.length, 'gm', LIMITS);
    if (fault) return fail(`That pack holds a file that cannot be used. ${fault}`);
    assets.set(hash, asset);
  }
  return ok({ ...contents.value, assets });
}
