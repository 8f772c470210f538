// Pages have no editions. Going back changes them as a GM could have by hand, so the relay and every
// browser take it as they would any other writing, and what the GM had not yet seen stands.
import { deepEqual } from '@darklantern/rules';
import * as Y from 'yjs';
import { unpackPages, type ArchivedPage } from '../../notebook/archive';
import {
  entryChange,
  readEntries,
  removalsOf,
  unsentChange,
  type StoredPage,
} from '../../notebook/entries';
import { HEAD_FIELDS, withFields, withLaterFields, type PageHead } from '../../protocol/pages/head';
import { compacted, leadOver, pageDocOf } from '../../protocol/pages/text';
import type { Change } from '../../storage/store';
import type { ClientContext } from '../core/context';
import { undoSince } from './editions';
import type { Archive, Claim } from '../core/types';

/** As with a seat's private rolls, what a player keeps for themselves is not the GM's to take back. */
const isPlayersOwn = ({ access, place }: PageHead) => access.kind === 'own' && place !== 'erased';

/** Undefined where the page is as it was. */
function takenBack(present: StoredPage, past: ArchivedPage | undefined): ArchivedPage | undefined {
  const { head, updates } = present;
  if (isPlayersOwn(head)) return undefined;
  // One that has been made or brought back since goes only as far as the bin.
  if (!past || past.head.place === 'erased')
    return head.place === 'notebook'
      ? { head: withFields(head, { place: 'bin' }), text: compacted(updates) }
      : undefined;
  const changed = HEAD_FIELDS.filter((field) => !deepEqual(head[field], past.head[field]));
  const [then, now] = [pageDocOf([past.text]), pageDocOf(updates)];
  if (changed.length === 0 && !leadOver(now, then) && !leadOver(then, now)) return undefined;
  undoSince(then, now);
  const fields = Object.fromEntries(changed.map((field) => [field, past.head[field]]));
  return { head: withFields(head, fields), text: compacted([Y.encodeStateAsUpdate(then)]) };
}

const merged = (present: StoredPage, past: ArchivedPage | undefined): ArchivedPage | undefined =>
  past && {
    head: withLaterFields(present.head, past.head),
    text: compacted([...present.updates, past.text]),
  };

/** The changes that give a browser an archive's pages. Throws where those are damaged. */
export async function planPageRestore(
  { store, paths }: Pick<ClientContext, 'store' | 'paths'>,
  archive: Archive,
  claim: Claim,
): Promise<Change[]> {
  const archived = new Map(unpackPages(archive.notebook).map((page) => [page.head.id, page]));
  const stored = readEntries(await store.list(paths.pages));
  return [...new Set([...archived.keys(), ...stored.keys()])].flatMap((id) => {
    const [present, past] = [stored.get(id), archived.get(id)];
    const next = present ? (claim === 'replace' ? takenBack : merged)(present, past) : past;
    if (!next) return [];
    // With no tag, it is compared with the relay's, and its text is sent if the relay lacks any.
    return [
      ...removalsOf(present?.keys ?? []),
      entryChange(paths, { id, head: next.head, update: next.text }),
      unsentChange(paths, id, claim === 'replace' ? 'text' : 'head'),
    ];
  });
}
