// An inbox holds only a seat's latest private rows. Older ones are kept beside it, in bundles.
import * as v from 'valibot';
import type * as Y from 'yjs';
import { hashText } from './keys';
import { KB, MB } from './limits';
import { inboxOf, readInboxItem } from './mailbox';
import type { Row } from './row';
import { CountSchema } from './wire';

/** Once an inbox has twice this in rows, the oldest leave until it has this. A bundle is as large. */
const BUNDLE_BYTES = 128 * KB;
/** The newest row stays, so that release 1 shows it, unless it is larger than this. */
const MOST_NEWEST_BYTES = 2 * MB;

const TIME_DIGITS = 16;

/** The times of its last and first rows, and its hash. So names sort by time, and never clash. */
export const BUNDLE_NAME = /^(\d{16})-(\d{16})-[0-9a-f]{32}$/;

/** Its text is the rows' inbox items, one to a line. */
export type Bundle = readonly [name: string, text: string];

/** By the relay's clock, with both ends included. */
export interface TimeSpan {
  readonly from: number;
  readonly to: number;
}

export function spanOf(name: string): TimeSpan {
  const [, to, from] = BUNDLE_NAME.exec(name) ?? [];
  return { from: Number(from), to: Number(to) };
}

export const overlap = (a: TimeSpan, b: TimeSpan): boolean => a.from <= b.to && b.from <= a.to;

/** Told without parsing, since it is asked of a whole inbox at every change. */
export const isRowItem = (item: unknown): item is string =>
  typeof item === 'string' && item.startsWith('{"row":');

/** A seat writes its own inbox, so an item may be anything. */
function rowIn(text: string): Row | undefined {
  const item = readInboxItem(text);
  const row = item && 'row' in item ? item.row : undefined;
  return v.is(v.object({ at: CountSchema, outcome: v.object({}) }), row) ? row : undefined;
}

export const itemsIn = (text: string): string[] => text.split('\n');

export const rowsIn = (text: string): Row[] => itemsIn(text).flatMap((item) => rowIn(item) ?? []);

export function nameOfBundle(text: string): string | undefined {
  const times = rowsIn(text)
    .map(({ at }) => at)
    .sort((a, b) => a - b);
  const ends = [times.at(-1), times[0]].map((at) => at?.toString().padStart(TIME_DIGITS, '0'));
  return times.length > 0 ? [...ends, hashText(text).slice(0, 32)].join('-') : undefined;
}

export function bundlesOf(items: readonly string[]): Bundle[] {
  const runs: string[][] = [];
  let bytes = Infinity;
  for (const item of items) {
    if (bytes + item.length > 2 * BUNDLE_BYTES) {
      runs.push([]);
      bytes = 0;
    }
    runs.at(-1)?.push(item);
    bytes += item.length;
  }
  return runs.flatMap((run): Bundle[] => {
    const text = run.join('\n');
    const name = nameOfBundle(text);
    return name ? [[name, text]] : [];
  });
}

/**
 * The relay and each browser keep whatever rows they see leave an inbox, whoever took them out. So
 * no copy of a row depends on another having been delivered.
 */
export function onRowsLeaving(mailbox: Y.Doc, keep: (bundles: Bundle[]) => void): void {
  inboxOf(mailbox).observe((event, { deleteSet }) => {
    if (deleteSet.clients.size === 0) return;
    const left = [...event.changes.deleted].flatMap(({ content }) => content.getContent());
    const bundles = bundlesOf(left.filter(isRowItem));
    if (bundles.length > 0) keep(bundles);
  });
}

/** Takes the oldest rows out of an inbox that has too many. Whoever calls it keeps those that leave. */
export function moveOldRowsOut(mailbox: Y.Doc): void {
  const inbox = inboxOf(mailbox);
  const sizes = inbox.map((item) => (isRowItem(item) ? item.length : 0));
  let left = sizes.reduce((sum, size) => sum + size, 0);
  if (left <= 2 * BUNDLE_BYTES) return;
  mailbox.transact(() => {
    let [at, run] = [0, 0];
    for (const size of sizes) {
      if (left <= BUNDLE_BYTES || (left === size && size <= MOST_NEWEST_BYTES)) break;
      left -= size;
      if (size > 0) run++;
      else {
        inbox.delete(at++, run);
        run = 0;
      }
    }
    inbox.delete(at, run);
  });
}
