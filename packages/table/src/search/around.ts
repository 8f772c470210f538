import { fail, ok, type Result } from '@darklantern/rules';
import type { WholeLog } from '../client/core/whole-log-types';
import { overlap } from '../protocol/old-rows';
import type { Row } from '../protocol/row';
import type { FoundLine } from './log-index';

export interface RowsAround {
  /** Those that have a card, private ones among them, oldest first. */
  readonly rows: readonly Row[];
  readonly hasEarlier: boolean;
  readonly hasLater: boolean;
}

/** The chapter that was open at a time. One that is out of reach is taken to be earlier than that. */
async function chapterAt(log: WholeLog, at: number): Promise<number> {
  let [first, last] = [0, log.lastChapter];
  while (first < last) {
    const middle = Math.ceil((first + last) / 2);
    const chapter = await log.chapter(middle);
    if (chapter.ok && chapter.value.opening.at > at) last = middle - 1;
    else first = middle;
  }
  return first;
}

/** A line of the log, with so many lines before and after it. */
export async function rowsAround(
  log: WholeLog,
  line: Pick<FoundLine, 'id' | 'at' | 'chapter'>,
  { before, after }: { readonly before: number; readonly after: number },
): Promise<Result<RowsAround>> {
  const home = line.chapter ?? (await chapterAt(log, line.at));
  /** Goes from chapter to chapter until it has more lines on one side than are wanted. */
  async function gather(from: number, step: 1 | -1, wanted: number): Promise<Row[]> {
    const rows: Row[] = [];
    for (let number = from; number >= 0 && number <= log.lastChapter; number += step) {
      const chapter = await log.chapter(number);
      if (!chapter.ok) break;
      rows.push(...chapter.value.rows.filter(({ outcome }) => outcome.card));
      if (rows.filter(({ at }) => Math.sign(at - line.at) === step).length > wanted) break;
    }
    return rows;
  }
  const gathered = [...(await gather(home, -1, before)), ...(await gather(home, 1, after))];
  const rows = new Map(
    gathered.sort((a, b) => Number(a.seq) - Number(b.seq)).map((row) => [row.id, row]),
  );

  for (const row of log.unanswered)
    if (row.outcome.card && !rows.has(row.id)) rows.set(row.id, row);

  const times = [...rows.values()].map(({ at }) => at);
  const span = {
    from: times.filter((at) => at < line.at).at(-before - 1) ?? 0,
    to: times.filter((at) => at > line.at).at(after) ?? Infinity,
  };
  for (const part of log.privateParts.filter((one) => overlap(one.span, span))) {
    const read = await part.read();
    for (const row of read.ok ? read.value : [])
      if (row.outcome.card && !rows.has(row.id)) rows.set(row.id, row);
  }

  const all = [...rows.values()].sort((a, b) => a.at - b.at);
  const found = all.findIndex(({ id }) => id === line.id);
  if (found < 0) return fail('That line is no longer in the log, or is out of reach.');
  return ok({
    rows: all.slice(Math.max(0, found - before), found + after + 1),
    hasEarlier: found > before,
    hasLater: found + after + 1 < all.length,
  });
}
