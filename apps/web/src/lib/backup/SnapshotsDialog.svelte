<!-- For the home page, where a table that no longer opens can still go back. -->
<script lang="ts">
  import { tableName } from '@darklantern/rules';
  import type { KnownTable } from '@darklantern/table';
  import { canGoBack } from '@darklantern/table/file';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { localTables } from '$lib/browser/tables';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Snapshots from './Snapshots.svelte';

  const { known, onclose }: { known: KnownTable; onclose: () => void } = $props();
</script>

<Dialog title="Snapshots of {tableName(known)}" {onclose}>
  {#await localTables() then tables}
    {#if tables.ok}
      <Snapshots
        tables={tables.value}
        table={known.table}
        isFounder={canGoBack(known)}
        isOffline={!navigator.onLine}
        onback={() => goto(resolve('/t/[id]', { id: known.table }))}
      />
    {/if}
  {/await}
</Dialog>
