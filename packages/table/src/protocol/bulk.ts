import { hashText } from './keys';
import { KB } from './limits';

/** Pieces of JSON by their SHA-256. */
export type Bulk = ReadonlyMap<string, string>;

const BULK_KEY = '$bulk';
const LEAST_BYTES = 16 * KB;
const LEAST_ENTRIES = 100;
const ENTRIES_IN_A_PIECE = 2048;

type Entry = [string, unknown];

/** The keys say where a piece ends, so a changed wall leaves every other piece as it was. */
function endsPiece(key: string): boolean {
  let hash = 0x811c9dc5;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return (hash >>> 8) % ENTRIES_IN_A_PIECE === 0;
}

function piecesOf(value: object): string[] {
  if (Array.isArray(value)) return [JSON.stringify(value)];
  const pieces: Entry[][] = [[]];
  for (const entry of Object.entries(value)) {
    pieces.at(-1)?.push(entry);
    if (endsPiece(entry[0])) pieces.push([]);
  }
  return pieces.map((entries) => JSON.stringify(Object.fromEntries(entries)));
}

/** JSON with every large list or record, such as a scene's walls, replaced by hashes. */
export function pack(root: unknown): { text: string; bulk: Bulk } {
  const bulk = new Map<string, string>();
  const plain = JSON.stringify(root);
  if (plain.length < LEAST_BYTES && !plain.includes(BULK_KEY)) return { text: plain, bulk };

  const text = JSON.stringify(root, (key, value: unknown) => {
    if (typeof value !== 'object' || value === null || key === BULK_KEY) return value;
    // Somebody's own use of the mark goes into a piece too, where it is not read as one.
    const marked = Object.hasOwn(value, BULK_KEY);
    if (!marked && Object.keys(value).length < LEAST_ENTRIES) return value;
    const pieces = piecesOf(value);
    if (!marked && pieces.reduce((sum, piece) => sum + piece.length, 0) < LEAST_BYTES) return value;
    const hashes = pieces.map((piece) => {
      const hash = hashText(piece);
      bulk.set(hash, piece);
      return hash;
    });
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

/** Throws where the text is not JSON or a piece is missing. */
export function unpack(text: string, bulk: Pick<Bulk, 'get'>): unknown {
  if (!text.includes(BULK_KEY)) return JSON.parse(text);
  return JSON.parse(text, (_, value: unknown) => {
    if (typeof value !== 'object' || value === null || !(BULK_KEY in value)) return value;
    const pieces = (value[BULK_KEY] as string[]).map((hash): object => {
      const piece = bulk.get(hash);
      if (piece === undefined) throw new Error('a part of a scene is missing');
      return JSON.parse(piece) as object;
    });
    return pieces.length === 1 ? pieces[0] : Object.fromEntries(pieces.flatMap(Object.entries));
  });
}
