<script lang="ts">
  import TableLoader from '$lib/home/TableLoader.svelte';
  import FetchAhead from '$lib/loading/FetchAhead.svelte';
  import TableScreen from '$lib/shell/TableScreen.svelte';
</script>

<TableLoader>
  {#snippet seated(opened)}
    <TableScreen {opened} />
    <FetchAhead client={opened.client} />
  {/snippet}
</TableLoader>
