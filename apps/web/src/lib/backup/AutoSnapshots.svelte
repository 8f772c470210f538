<script lang="ts">
  import { scheduleCheckpoints } from '@darklantern/table/file';
  import { onMount } from 'svelte';
  import { localTables } from '$lib/browser/tables';
  import { useNotices, useTable } from '$lib/table';

  const table = useTable();
  const notices = useNotices();

  const SET_ASIDE =
    'The relay’s copy of this table has taken the place of this browser’s. Yours is kept as a snapshot, under Settings, Backups.';

  onMount(() => {
    const scheduled = localTables().then((tables) =>
      tables.ok
        ? scheduleCheckpoints(tables.value, table.client, {
            onSetAside: () => notices.notify(SET_ASIDE),
            onFailure: (error) => notices.show(`No snapshot was taken. ${error}`, 'problem'),
          })
        : undefined,
    );
    return () => void scheduled.then((stop) => stop?.());
  });
</script>
