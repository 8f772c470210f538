import { counted, assetsOf, ok, type Id, type Result } from '@darklantern/rules';
import {
  closingState,
  LIMITS,
  type Archive,
  type Chapter,
  type OnProgress,
  type TableClient,
} from '@darklantern/table';
import { FILE_EXTENSION, gapsIn, writePublicLog, writeTableFile } from '@darklantern/table/file';
import { offerDownload } from '$lib/browser/download';
import { noteTime } from '$lib/browser/moments';
import type { TaskStatus } from './task-status.svelte';

const padded = (number: number) => String(number).padStart(2, '0');

/** Sorts by date. The browser takes out whatever its file system forbids. */
function nameOf(chapters: readonly Chapter[], at: number, kind = ''): string {
  const last = chapters.at(-1);
  const date = new Date(at);
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(padded).join('-');
  const name = last && closingState(last).settings.name;
  return `${name || 'Table'} ${day}${kind}${FILE_EXTENSION}`;
}

const holds = ({ images, assets }: Archive, hash: string) => images.has(hash) || assets?.has(hash);

/** Says what a file is short of, or nothing where it is whole. */
function shortfall(chapters: readonly Chapter[], archive?: Archive): string {
  const last = chapters.at(-1);
  const { scenes = {}, tokens = {} } = last ? closingState(last) : {};
  const shown = new Set([
    ...Object.values(scenes).flatMap(assetsOf),
    ...Object.values(tokens).map(({ picture }) => picture),
  ]);
  const lacking = [
    {
      noun: 'old row',
      count: gapsIn(chapters).reduce((sum, gap) => sum + gap.to - gap.from + 1, 0),
    },
    {
      noun: 'image',
      count: [...shown].filter((hash) => hash && archive && !holds(archive, hash)).length,
    },
  ].flatMap(({ noun, count }) => (count > 0 ? counted(count, noun) : []));
  return lacking.length > 0
    ? `The file lacks ${lacking.join(' and ')} that this browser does not have. Export again while online.`
    : '';
}

/** Reads a log from the store, saying how far it has got. */
type Gather<T> = (onProgress: OnProgress) => Promise<Result<T>>;

const READING = 'Reading the table…';
/** How much of the bar it takes. */
export const READING_SHARE = 0.3;

const reading = (task: TaskStatus) => task.stage(READING, 0, READING_SHARE);
const writing = (task: TaskStatus) => task.stage('Writing the file…', READING_SHARE, 1);

/** What the file lacks, if anything, is left as the task's problem. */
export const saveArchive = (task: TaskStatus, table: Id, gather: Gather<Archive>, at: number) =>
  task.save(READING, async () => {
    const archive = await gather(reading(task));
    if (!archive.ok) return archive;
    const { chapters } = archive.value;
    const file = await writeTableFile(archive.value, writing(task));
    if (!file.ok) return file;
    offerDownload(file.value, nameOf(chapters, at));
    noteTime('file-saved', table, at);
    return ok(shortfall(chapters, archive.value));
  });

export const saveTable = (task: TaskStatus, client: TableClient) =>
  saveArchive(task, client.table, (onProgress) => client.archive('used', onProgress), Date.now());

export const savePublicLog = (task: TaskStatus, client: TableClient) =>
  task.save(READING, async () => {
    const chapters = await client.chapters(reading(task), LIMITS.restore);
    if (!chapters.ok) return chapters;
    const file = await writePublicLog(client.table, chapters.value, writing(task));
    if (!file.ok) return file;
    offerDownload(file.value, nameOf(chapters.value, Date.now(), ' public log'));
    return ok(shortfall(chapters.value));
  });
