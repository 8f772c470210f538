import { BLANK_TABLE, ok, type Result, type SystemId } from '@darklantern/rules';
import * as Y from 'yjs';
import { hashText, randomKey, seatIdOf } from '../protocol/keys';
import { draftRelayRow } from '../protocol/referee';
import { addInvite } from './seats/invites';
import type { Archive } from './core/types';

/** A new table is an archive of one row, which reaches a relay as any restored table does. */
export function foundTable(name: string, system: SystemId, gmName: string): Result<Archive> {
  const gmKey = randomKey();
  const keyHash = hashText(gmKey);
  const prep = new Y.Doc();
  const row = draftRelayRow(BLANK_TABLE, {
    type: 'found',
    name,
    system,
    gm: { id: seatIdOf(keyHash), name: gmName, keyHash },
    inviteHash: addInvite(prep),
  });
  if (!row.ok) return row;
  const opening = { seq: 0, at: row.value.at, state: BLANK_TABLE };
  return ok({
    gmKey,
    restores: 0,
    chapters: [{ opening, rows: [{ ...row.value, seq: 1 }] }],
    prep: Y.encodeStateAsUpdate(prep),
    commons: Y.encodeStateAsUpdate(new Y.Doc()),
    images: new Map(),
  });
}
