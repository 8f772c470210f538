import * as v from 'valibot';
import * as Y from 'yjs';
import { Mailbox } from '../client/mailbox';
import type { Archive } from '../client/types';
import { hashText, seatIdOf } from '../protocol/keys';
import type { Chapter } from '../protocol/chapter';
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

export const lastSeqOf = (chapter: Chapter | undefined): number =>
  chapter ? chapter.opening.seq + chapter.rows.length : 0;

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** The rows of chapters that were out of reach when these were gathered. */
export const gapsIn = (chapters: readonly Chapter[]): Span[] =>
  chapters
    .map(({ opening }, i) => ({ from: lastSeqOf(chapters[i - 1]) + 1, to: opening.seq }))
    .filter(({ from, to }) => from <= to);

export function docOf(...updates: Uint8Array[]): Y.Doc {
  const doc = new Y.Doc();
  doc.transact(() => updates.forEach((update) => applyWhole(doc, update)));
  return doc;
}

/** The GM's mailbox in an archive, with `pending` as the actions that its log does not answer. */
export function mailboxIn({ gmKey, desk: update, chapters }: Archive) {
  const seat = seatIdOf(hashText(gmKey));
  const doc = update ? docOf(update) : docOf();
  const mailbox = new Mailbox(seat, doc);
  mailbox.readInbox();
  for (const { rows } of chapters) for (const { id } of rows) mailbox.noteAnswered(id);
  return { seat, doc, mailbox };
}
