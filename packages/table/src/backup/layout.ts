import { fail, type Done } from '@darklantern/rules';
import type { ArchivedAsset } from '../client/core/types';
import { LIMITS, MB } from '../protocol/limits';
import { checkFileSize, damageTo, MOST_PARTS, within, type FileKind, type Part } from './container';

export const FILE_EXTENSION = '.darklantern';

export const TABLE_FILE: FileKind = {
  noun: 'table file',
  manifest: 'table.json',
  // The most that a browser can hold in one buffer, which is how release 1 reads it.
  mostBytes: 2000 * MB,
  checkSizes,
};

export const damaged = (cause: string) => damageTo(TABLE_FILE, cause);

export const DOCS = ['prep', 'commons', 'desk', 'notebook'] as const;

const EXTENSIONS: Record<string, string> = { 'audio/mpeg': 'mp3', 'audio/mp4': 'm4a' };
const extensionOf = (type: string) => EXTENSIONS[type] ?? type.replace(/^\w+\//, '');

export const nameOf = {
  chapter: (number: number) => `log/${String(number).padStart(6, '0')}.jsonl`,
  bulk: (hash: string) => `bulk/${hash}.json`,
  doc: (doc: (typeof DOCS)[number]) => `${doc}.yjs`,
  image: (hash: string, type: string) => `images/${hash}.${extensionOf(type)}`,
};

export const assetPart = (hash: string, { type, size, read }: ArchivedAsset): Part => ({
  name: nameOf.image(hash, type ?? 'unknown'),
  read,
  known: { size, checksum: hash },
});

const KINDS = [
  { kind: 'chapter', pattern: /^log\/(\d{6})\.jsonl$/, most: 256 * MB },
  { kind: 'bulk', pattern: /^bulk\/([0-9a-f]{64})\.json$/, most: 256 * MB },
  { kind: 'doc', pattern: /^(prep|commons|desk|notebook)\.yjs$/, most: LIMITS.prep },
  { kind: 'image', pattern: /^images\/([0-9a-f]{64})\.[a-z0-9]+$/, most: LIMITS.image.gm },
] as const;

/** What a part's name says of it. `id` is its number, hash or title. */
export function readName(name: string) {
  for (const { kind, pattern, most } of KINDS) {
    const id = pattern.exec(name)?.[1];
    if (id !== undefined) return { kind, id, most };
  }
  return undefined;
}

export const checkTableFileSize = (bytes: number): Done => checkFileSize(TABLE_FILE, bytes);

export function checkSizes(sizes: ReadonlyMap<string, number>): Done {
  if (sizes.size > MOST_PARTS)
    return fail(`That table file has ${sizes.size} parts, and the limit is ${MOST_PARTS}.`);
  let [total, log] = [0, 0];
  for (const [name, bytes] of sizes) {
    const part = readName(name);
    if (!part) return fail('That table file is damaged: it lists a part of no known kind.');
    const fits = within(`The part ${name} of that table file`, bytes, part.most);
    if (!fits.ok) return fits;
    total += bytes;
    if (part.kind === 'chapter' || part.kind === 'bulk') log += bytes;
  }
  const logFits = within('The log in that table file', log, LIMITS.restore);
  return logFits.ok ? within('Unpacked, that table file', total, TABLE_FILE.mostBytes) : logFits;
}
