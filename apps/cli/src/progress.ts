import type { OnProgress } from '@darklantern/table';

const CLEAR_LINE = '\r\x1b[K';

/** One line on a terminal's standard error, rewritten as the work goes on and cleared however it ends. */
export async function withProgress<T>(
  doing: string,
  work: (onProgress: OnProgress) => T | Promise<T>,
): Promise<T> {
  const { stderr } = process;
  let shown: string | undefined;
  const show = (line: string) => {
    if (stderr.isTTY && line !== shown) stderr.write(CLEAR_LINE + (shown = line));
  };
  const onProgress: OnProgress = (done, total) =>
    show(`${doing}: ${Math.floor((100 * done) / (total || 1))}%`);
  try {
    onProgress(0, 1);
    return await work(onProgress);
  } finally {
    show('');
  }
}
