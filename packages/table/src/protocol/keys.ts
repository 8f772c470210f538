import type { Id, Seat, TableState } from '@darklantern/rules';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The form of a key, a seed and a table's id alike: 128 bits. */
export const KEY_PATTERN = /^[0-9a-f]{32}$/;

const KEY_BYTES = 16;

/** Asking for randomness costs far more than the bytes do, and a relay needs a key for each action. */
let unused = new Uint8Array();

export function randomKey(): string {
  if (unused.length === 0) unused = crypto.getRandomValues(new Uint8Array(64 * KEY_BYTES));
  const bytes = unused.subarray(0, KEY_BYTES);
  unused = unused.subarray(KEY_BYTES);
  return bytesToHex(bytes);
}

export const hashText = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export async function hashBytes(bytes: Uint8Array): Promise<string> {
  // Plain http has no `crypto.subtle`, which is several times as fast.
  if (!('subtle' in crypto)) return bytesToHex(sha256(bytes));
  const digest = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return bytesToHex(new Uint8Array(digest));
}

/** Whoever holds a GM key can prove to any relay that the table is theirs. */
export const tableIdOf = (gmKey: string): Id => hashText(gmKey).slice(0, 32);

/** A seat takes its id from its first key, and keeps it when a GM returns it to a new one. */
export const seatIdOf = (keyHash: string): Id => `s${keyHash.slice(0, 11)}`;

export function seatWithKey(state: TableState, key: string): Seat | undefined {
  const keyHash = hashText(key);
  const seat = state.seats[seatIdOf(keyHash)];
  if (seat?.keyHash === keyHash) return seat;
  return Object.values(state.seats).find((one) => one.keyHash === keyHash);
}

/** The players' invite derives from the co-GMs', so one hash in the log checks both. */
export const playerInviteOf = (gmInvite: string): string =>
  hashText(`invite/${gmInvite}`).slice(0, 32);

export const inviteHashOf = (gmInvite: string): string => hashText(playerInviteOf(gmInvite));

export function invitedAs({ inviteHash }: TableState, key: string): Seat['role'] | undefined {
  if (hashText(key) === inviteHash) return 'player';
  return inviteHashOf(key) === inviteHash ? 'gm' : undefined;
}
