<script lang="ts">
  import TableLoader from '$lib/home/TableLoader.svelte';
  import FetchAhead from '$lib/loading/FetchAhead.svelte';
  import SecondScreen from '$lib/shell/SecondScreen.svelte';
</script>

<TableLoader>
  {#snippet seated(opened)}
    <SecondScreen {opened} />
    <FetchAhead client={opened.client} />
  {/snippet}
</TableLoader>
