<script lang="ts">
  import TableLoader from '$lib/home/TableLoader.svelte';
  import TableScreen from '$lib/shell/TableScreen.svelte';
</script>

<TableLoader>
  {#snippet seated(client)}
    <TableScreen {client} />
  {/snippet}
</TableLoader>
