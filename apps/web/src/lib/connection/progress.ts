import type { Progress } from '@darklantern/table';

const KB = 1024;

const counts = ({ done, total }: Progress, per = 1) =>
  [done, total].map((count) => Math.round(count / per).toLocaleString('en')).join(' of ');

export function describeProgress(progress: Progress): string {
  if (progress.unit === 'bytes') return `${counts(progress, KB)} KB`;
  return `${counts(progress)} ${progress.unit === 'rows' ? 'rows of the log' : 'parts of scenes'}`;
}

export const percentOf = ({ done, total }: Progress): string =>
  `${Math.floor((100 * done) / total)}%`;
