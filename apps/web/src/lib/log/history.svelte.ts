import type { LoggedChapter, Result } from '@darklantern/rules';
import type { Chapter, Row } from '@darklantern/table';
import type { LiveTable } from '$lib/table';

/**
 * The whole public log, with what this seat has not had answered yet, for as long as the calling
 * component lives. It is undefined until the earlier chapters have been read.
 */
export function followLog(table: LiveTable): () => Result<LoggedChapter[]> | undefined {
  let read = $state.raw<Result<Chapter[]>>();
  let since = $state.raw<Row[]>([]);

  $effect(() => {
    void table.client.chapters().then((chapters) => (read = chapters));
    return table.client.onRow((row) => (since = [...since, row]));
  });

  const chapters = $derived.by(() => {
    const last = read?.ok ? read.value.at(-1) : undefined;
    if (!read?.ok || !last) return read;
    const readUpTo = last.opening.seq + last.rows.length;
    const rows = [
      ...last.rows,
      ...since.filter(({ seq }) => seq !== null && seq > readUpTo),
      ...table.snapshot.log.flatMap((entry) => (entry.standing === 'waiting' ? entry.row : [])),
    ];
    const once = rows.filter(
      (row, i) => i < last.rows.length || rows.findIndex(({ id }) => id === row.id) === i,
    );
    return { ...read, value: read.value.with(-1, { ...last, rows: once }) };
  });
  return () => chapters;
}
