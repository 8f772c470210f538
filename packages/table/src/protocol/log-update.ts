import * as encoding from 'lib0/encoding';
import { encodeUtf8 } from 'lib0/string';
import * as Y from 'yjs';
import type { Entries } from './chapter';

/**
 * A chapter has one author who only appends, so its Yjs document follows from its entries alone.
 * The relay therefore holds no Y.Doc for it, and writes its updates straight from the disk.
 */
const AUTHOR = 1;
const ROOT = 'entries';

const ANY_CONTENT = 8;
const HAS_ORIGIN = 0x80;
const STRING = 119;

export const entriesIn = (chapter: Y.Doc): Y.Array<string> => chapter.getArray(ROOT);

/** The Yjs update that pushes entries onto a chapter which holds `from` of them. */
export const appendUpdate = (from: number, entries: Entries): Uint8Array =>
  encoding.encode((encoder) => {
    const write = (...numbers: number[]) => {
      for (const number of numbers) encoding.writeVarUint(encoder, number);
    };
    if (entries.length === 0) return write(0, 0);
    write(1, 1, AUTHOR, from);
    encoding.writeUint8(encoder, from === 0 ? ANY_CONTENT : ANY_CONTENT | HAS_ORIGIN);
    if (from === 0) {
      write(1);
      encoding.writeVarString(encoder, ROOT);
    } else write(AUTHOR, from - 1);
    write(entries.length);
    // As `writeAny` would, which copies a string one byte at a time.
    for (const entry of entries) {
      write(STRING);
      encoding.writeVarUint8Array(encoder, encodeUtf8(entry));
    }
    write(0);
  });

/** How many entries a peer holds, by its state vector. */
export const entriesHeld = (vector: Uint8Array): number =>
  Y.decodeStateVector(vector).get(AUTHOR) ?? 0;
