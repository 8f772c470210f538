import { chapterKey, entryKey, type Entries } from '../../protocol/chapter';
import { grant, type Reply } from '../../protocol/reply';
import type { Change } from '../../storage/store';
import { orNothing, type ClientContext } from '../core/context';
import type { Download } from '../core/downloads';
import { UNREACHABLE } from '../core/relay';

/** A chapter that arrives sooner than this is stored once, by whoever asked for it. */
const KEEP_EVERY_MS = 1000;

export interface ChapterRequest {
  readonly restores: number;
  readonly chapter: number;
  /** How many of its entries the caller has. */
  readonly from?: number;
  /** Nobody is waiting for it, so its progress is not shown. */
  readonly inBackground?: boolean;
}

/** What an unfinished download left in the store, from one index up to the first gap. */
async function arrivedBefore({ store, paths }: ClientContext, chapter: number, from: number) {
  const stored = new Map(await orNothing(store.list(chapterKey(paths.arriving, chapter))));
  const entries: string[] = [];
  for (let entry; (entry = stored.get(entryKey(paths.arriving, chapter, from + entries.length)));)
    entries.push(String(entry));
  return { keys: [...stored.keys()], entries };
}

/** A chapter from the relay. What arrives is kept, so that a cut or a reload costs only the rest. */
export async function fetchChapter(
  context: ClientContext,
  { restores, chapter, from = 0, inBackground }: ChapterRequest,
): Promise<Reply<Entries>> {
  const { relay, queue, paths } = context;
  const { keys, entries } = await arrivedBefore(context, chapter, from);
  const forget = () => queue.write(keys.splice(0).map((key): Change => [key, null]));
  let [kept, keptAt] = [entries.length, Date.now()];
  const keep = () => {
    for (const entry of entries.slice(kept)) {
      const key = entryKey(paths.arriving, chapter, from + kept++);
      keys.push(key);
      queue.write([[key, entry]]);
    }
    keptAt = Date.now();
  };

  /** The last entry held is asked for again: the relay may have another log by now. */
  async function fetchRest(): Promise<Reply<'whole' | 'forked'>> {
    const [start, last] = [Math.max(0, entries.length - 1), entries.at(-1)];
    let [read, total, hasForked] = [0, NaN, false];
    let download: Download | undefined;
    const reply = await relay.chapterLines(restores, chapter, from + start, (line) => {
      if (read++ === 0) {
        total = start + Number(line);
        if (!inBackground && total > 0) download = relay.downloads.begin('rows', total, start);
      } else if (read === 2 && last !== undefined) hasForked = line !== last;
      else if (!hasForked && entries.length < total) entries.push(line);
      download?.reach(entries.length);
      if (Date.now() - keptAt >= KEEP_EVERY_MS) keep();
    });
    download?.end();
    if (hasForked || total < entries.length) return grant('forked');
    if (!reply.ok) return reply;
    return entries.length === total ? grant('whole') : UNREACHABLE;
  }

  let fetched = await fetchRest();
  if (fetched.ok && fetched.value === 'forked') {
    forget();
    entries.length = kept = 0;
    fetched = await fetchRest();
  }
  if (fetched.ok) forget();
  else keep();
  return fetched.ok ? grant(entries) : fetched;
}
