import type { Id } from '@darklantern/rules';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const ID_BYTES = 8;

/** Random, so that an id says nothing of when its thing was made or what lies beside it. */
export const newId = (): Id => bytesToHex(randomBytes(ID_BYTES));

/** The same on every device that knows the text, and like any random id to one that does not. */
export const idFrom = (text: string): Id =>
  bytesToHex(sha256(utf8ToBytes(text)).subarray(0, ID_BYTES));

/** An id may start with a word and a dot, as a wall drawn by hand does. What stands in for it keeps that. */
export const tagOf = (id: Id): string => /^[a-z]+\./.exec(id)?.[0] ?? '';
