import { isPlayedFor } from '../../protocol/assets';
import { hashesIn } from '../../protocol/hashes-in';
import { showsImage } from '../../protocol/images';
import type { ImageWatcher } from './images';
import type { LazyNotebook } from '../core/lazy-notebook';
import type { Replica } from '../connection/reconcile';
import type { Snapshot, TableClient } from '../core/types';

interface Parts extends Pick<Replica, 'context' | 'mailbox'> {
  readonly docs: TableClient['docs'];
  readonly notebook: LazyNotebook;
}

/** Which images and sounds a seat is shown, and which anything that it holds still names. */
export const assetUseOf = (
  { context, mailbox, docs, notebook }: Parts,
  snapshot: () => Snapshot,
): Pick<ImageWatcher, 'isShown' | 'used'> => ({
  isShown: (hash) =>
    showsImage(snapshot().state, hash) ||
    isPlayedFor(snapshot().state, context.credentials.seat, hash) ||
    notebook.assets.includes(hash),
  used() {
    const { state, confirmed, returned } = snapshot();
    const unsent = state === confirmed ? [] : [state, mailbox.pending];
    return hashesIn(confirmed, ...unsent, returned, docs.prep, docs.commons, notebook.assets);
  },
});
