import { hashText } from './keys';
import { KB } from './limits';

/** Pieces of JSON by their SHA-256. */
export type Bulk = ReadonlyMap<string, string>;

const BULK_KEY = '$bulk';

/** When a list or a record is packed apart, and into what. */
export interface Division {
  readonly leastEntries: number;
  readonly leastBytes: number;
  /** On average. */
  readonly pieceBytes: number;
}

export const LARGE: Division = { leastEntries: 100, leastBytes: 16 * KB, pieceBytes: 512 * KB };

/** The odds that an entry ends a piece are counted in steps of this many bytes. */
const STEP_BYTES = 256;

/** The entries say where a piece ends, so a changed wall leaves every other piece as it was. */
function endsPiece(key: string, bytes: number, pieceBytes: number): boolean {
  let hash = 0x811c9dc5;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return (hash >>> 8) % (pieceBytes / STEP_BYTES) < bytes / STEP_BYTES;
}

const sizeOf = (value: object) => (Array.isArray(value) ? value : Object.keys(value)).length;

function piecesOf(value: object, pieceBytes: number): string[] {
  if (Array.isArray(value)) return [JSON.stringify(value)];
  const pieces: string[][] = [[]];
  for (const [key, entry] of Object.entries(value)) {
    const text: string | undefined = JSON.stringify(entry);
    if (text === undefined) continue;
    pieces.at(-1)?.push(`${JSON.stringify(key)}:${text}`);
    if (endsPiece(key, text.length, pieceBytes)) pieces.push([]);
  }
  return pieces.map((entries) => `{${entries.join()}}`);
}

export interface Packing {
  /** A value whose pieces are all held is not written out again, and `bulk` lacks them. */
  isHeld?(hash: string): boolean;
  /** For the values that are not divided as `LARGE` ones. A reader need not know which was used. */
  readonly divisions?: ReadonlyMap<unknown, Division>;
}

/** What each large value was packed as, or unpacked from. */
const hashesOf = new WeakMap<object, readonly string[]>();

/** JSON with every large list or record, such as a scene's walls, replaced by hashes. */
export function pack(
  root: unknown,
  { isHeld, divisions }: Packing = {},
): { text: string; bulk: Bulk } {
  const bulk = new Map<string, string>();
  const plain = isHeld || divisions ? undefined : JSON.stringify(root);
  if (plain && plain.length < LARGE.leastBytes && !plain.includes(BULK_KEY))
    return { text: plain, bulk };

  const text = JSON.stringify(root, (key, value: unknown) => {
    if (typeof value !== 'object' || value === null || key === BULK_KEY) return value;
    const known = hashesOf.get(value);
    if (isHeld && known?.every(isHeld)) return { [BULK_KEY]: known };
    // Somebody's own use of the mark goes into a piece too, where it is not read as one.
    const marked = Object.hasOwn(value, BULK_KEY);
    const { leastEntries, leastBytes, pieceBytes } = divisions?.get(value) ?? LARGE;
    if (!marked && sizeOf(value) < leastEntries) return value;
    const pieces = piecesOf(value, pieceBytes);
    if (!marked && pieces.reduce((sum, piece) => sum + piece.length, 0) < leastBytes) return value;
    const hashes = pieces.map((piece) => {
      const hash = hashText(piece);
      bulk.set(hash, piece);
      return hash;
    });
    hashesOf.set(value, hashes);
    return { [BULK_KEY]: hashes };
  });
  return { text, bulk };
}

/** The pieces that `unpack` will ask for. */
export const bulkNamedIn = (text: string): string[] =>
  text.includes(BULK_KEY)
    ? [...text.matchAll(/\{"\$bulk":(\[[\w",]*\])\}/g)].flatMap(
        ([, list = '[]']) => JSON.parse(list) as string[],
      )
    : [];

/** Values that have been unpacked, so that a run of chapters reads each scene's walls once. */
export class UnpackedValues {
  #latest = new Map<string, object>();
  #older = new Map<string, object>();

  get(hashes: readonly string[], read: () => object): object {
    const key = hashes.join();
    const value = this.#latest.get(key) ?? this.#older.get(key) ?? read();
    this.#latest.set(key, value);
    return value;
  }

  /** Forgets those that have not been asked for since the last call. */
  age(): void {
    [this.#older, this.#latest] = [this.#latest, new Map()];
  }
}

/** Where `unpack` finds pieces. */
export interface Pieces extends Pick<Bulk, 'get'> {
  readonly unpacked?: UnpackedValues;
}

function valueOf(hashes: readonly string[], bulk: Pieces): object {
  const parse = (hash: string): object => {
    const piece = bulk.get(hash);
    if (piece === undefined) throw new Error('a part of a scene is missing');
    return JSON.parse(piece) as object;
  };
  // From one chapter to the next, most pieces of the tokens stay as they were.
  const pieces = hashes.map((hash) => bulk.unpacked?.get([hash], () => parse(hash)) ?? parse(hash));
  const [only] = pieces.length === 1 ? pieces : [];
  const value = only ?? Object.fromEntries(pieces.flatMap(Object.entries));
  hashesOf.set(value, hashes);
  return value;
}

/** Throws where the text is not JSON or a piece is missing. */
export function unpack(text: string, bulk: Pieces): unknown {
  // A reviver would do the same, at several times the cost.
  function withPieces(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const branch = value as Record<string, unknown>;
    if (Array.isArray(value)) value.forEach((item, i) => (value[i] = withPieces(item)));
    else if (BULK_KEY in value) {
      const hashes = value[BULK_KEY] as string[];
      return bulk.unpacked?.get(hashes, () => valueOf(hashes, bulk)) ?? valueOf(hashes, bulk);
    } else for (const key in branch) branch[key] = withPieces(branch[key]);
    return value;
  }
  return text.includes(BULK_KEY) ? withPieces(JSON.parse(text)) : JSON.parse(text);
}
