import type { Id } from '@darklantern/rules';
import * as v from 'valibot';
import * as Y from 'yjs';
import { rowIdsIn } from '../client/restoring/archive';
import { Mailbox } from '../client/mailbox/mailbox';
import type { Archive } from '../client/core/types';
import { hashText, seatIdOf, seatWithKey } from '../protocol/keys';
import type { Chapter } from '../protocol/chapter';
import { outlineOf } from '../protocol/lazy-chapters';
import { applyWhole } from '../storage/stored-doc';
import { CountSchema } from '../protocol/wire';

/** What every version of the rules promises of a row. */
export const RowSchema = v.object({
  seat: v.string(),
  action: v.object({ type: v.string() }),
  seed: v.string(),
  rules: CountSchema,
  at: v.pipe(CountSchema, v.maxValue(8.64e15)),
  offline: v.boolean(),
  outcome: v.object({ dice: v.array(v.object({ sides: v.number(), face: v.number() })) }),
});

export function lastSeqOf(chapter: Chapter | undefined): number {
  const { after, ids } = chapter ? outlineOf(chapter) : { after: 0, ids: [] };
  return after + ids.length;
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** The rows of chapters that were out of reach when these were gathered. */
export const gapsIn = (chapters: readonly Chapter[]): Span[] =>
  chapters
    .map((chapter, i) => ({ from: lastSeqOf(chapters[i - 1]) + 1, to: outlineOf(chapter).after }))
    .filter(({ from, to }) => from <= to);

export function docOf(...updates: Uint8Array[]): Y.Doc {
  const doc = new Y.Doc();
  doc.transact(() => updates.forEach((update) => applyWhole(doc, update)));
  return doc;
}

/** A co-GM's seat may have been returned to a new key, from which its id does not follow. */
function seatOfKey(chapters: Archive['chapters'], key: string): Id {
  const [keyHash, last] = [hashText(key), chapters.at(-1)];
  for (const { action } of last?.rows ?? [])
    if (action.type === 'return-seat' && action.keyHash === keyHash) return action.seat;
  return (last && seatWithKey(last.opening.state, key)?.id) ?? seatIdOf(keyHash);
}

/** The GM's mailbox in an archive, with `pending` as the actions that its log does not answer. */
export function mailboxIn({ gmKey, desk: update, chapters }: Archive) {
  const seat = seatOfKey(chapters, gmKey);
  const doc = update ? docOf(update) : docOf();
  const mailbox = new Mailbox(seat, doc);
  mailbox.readInbox();
  for (const id of rowIdsIn({ chapters })) mailbox.noteAnswered(id);
  return { seat, doc, mailbox };
}
