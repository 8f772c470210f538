import { done, fail, ok, type Done, type Result } from '@darklantern/rules';
import { readChapter, type Chapter } from '../../protocol/chapter';
import type { CheckedLog } from './checked-log';
import type { LocalLog } from './local-log';
import type { Mailbox } from '../mailbox/mailbox';
import type { OldRows } from './old-rows';
import type { Prediction } from '../mailbox/prediction';
import type { Publisher } from '../core/publisher';
import type { WholeLog } from '../core/whole-log-types';

interface Parts {
  readonly log: LocalLog;
  readonly mailbox: Mailbox;
  readonly oldRows: OldRows;
  readonly prediction: Prediction;
}

async function chapterOf(log: LocalLog, number: number): Promise<Result<Chapter>> {
  const packed = await log.packed(number);
  const read = packed.ok ? readChapter(packed.value.entries, packed.value.bulk) : packed;
  return read.ok ? ok(read.value) : fail(read.error);
}

export const wholeLogOf = ({ log, mailbox, oldRows, prediction }: Parts): WholeLog => ({
  get copy() {
    return log.cursor.copy;
  },
  get lastChapter() {
    return log.cursor.chapter;
  },
  chapter: (number) => chapterOf(log, number),
  get unanswered() {
    return prediction.rows;
  },
  get privateParts() {
    const inbox = { span: { from: 0, to: Infinity }, read: async () => ok(mailbox.privateRows) };
    return [inbox, ...oldRows.bundles];
  },
});

/** Adds the part before those that are shown: old private rows that are due, or else a chapter. */
export async function readEarlier(
  { log, checked, oldRows }: Pick<Parts, 'log' | 'oldRows'> & { readonly checked: CheckedLog },
  publisher: Publisher,
): Promise<Done> {
  if (oldRows.hasUnread) return oldRows.readMore();
  const { from } = checked;
  if (from.chapter === 0) return done;
  const chapter = await chapterOf(log, from.chapter - 1);
  if (!chapter.ok) return chapter;
  if (checked.from === from) checked.prepend(from.chapter - 1, chapter.value);
  checked.settle();
  publisher.now();
  return oldRows.readShown();
}
