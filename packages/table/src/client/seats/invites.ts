import type { TableState } from '@darklantern/rules';
import type * as Y from 'yjs';
import { inviteHashOf, playerInviteOf, randomKey } from '../../protocol/keys';

/** Invite keys by their hash. They live in prep, which every GM and no player receives. */
export const invitesIn = (prep: Y.Doc) => prep.getMap<string>('invites');

/** Gives the hash for the log. */
export function addInvite(prep: Y.Doc): string {
  const key = randomKey();
  const hash = inviteHashOf(key);
  invitesIn(prep).set(hash, key);
  return hash;
}

export function inviteKey(prep: Y.Doc, { inviteHash }: TableState, kind: 'invite' | 'co-gm') {
  const key = invitesIn(prep).get(inviteHash ?? '');
  return key !== undefined && kind === 'invite' ? playerInviteOf(key) : key;
}
