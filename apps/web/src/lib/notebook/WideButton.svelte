<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Minimize from '@lucide/svelte/icons/minimize-2';
  import { useDock } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';

  const dock = useDock();
</script>

<IconButton
  label={dock.isNotebookWide ? 'Make room for the map' : 'Open the notebook wide'}
  icon={dock.isNotebookWide ? Minimize : Maximize}
  onclick={() => (dock.isNotebookWide = !dock.isNotebookWide)}
/>
