import { done, fail, type Done } from '@darklantern/rules';
import type * as Y from 'yjs';
import { ORDINARY_BYTES, sizeInWords } from '../../protocol/limits';
import { inboxOf, outboxOf } from '../../protocol/mailbox';
import { isRowItem } from '../../protocol/old-rows';

/**
 * Refuses an action before the relay would have to refuse the mailbox. Large actions may fill half
 * of it, unsent or returned, which leaves room to go on playing.
 */
export function checkSpace(mailbox: Y.Doc, limit: number, bytes: number): Done {
  let held = 0;
  for (const list of [outboxOf(mailbox), inboxOf(mailbox)])
    list.forEach((item) => (held += isRowItem(item) ? 0 : String(item).length));
  const most = limit * (bytes > ORDINARY_BYTES ? 1 / 2 : 3 / 4);
  return held + bytes <= most
    ? done
    : fail(
        `There is no room for that: ${sizeInWords(held)} of your changes are waiting or have come back. Let them be sent, or discard some under the status.`,
      );
}
