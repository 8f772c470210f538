<script lang="ts">
  import TableLoader from '$lib/home/TableLoader.svelte';
  import FetchAhead from '$lib/loading/FetchAhead.svelte';
  import SecondScreen from '$lib/shell/SecondScreen.svelte';
</script>

<TableLoader>
  {#snippet seated(client)}
    <SecondScreen {client} />
    <FetchAhead {client} />
  {/snippet}
</TableLoader>
