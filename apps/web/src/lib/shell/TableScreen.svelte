<script lang="ts">
  import { tableName } from '@darklantern/rules';
  import { untrack } from 'svelte';
  import { isMyTurn } from '$lib/fight/turn';
  import { provideLayout } from '$lib/layout/layout.svelte';
  import MapSlots from '$lib/layout/MapSlots.svelte';
  import StatBlockHost from '$lib/library/StatBlockHost.svelte';
  import Lazy from '$lib/loading/Lazy.svelte';
  import MapView from '$lib/map/MapView.svelte';
  import { provideTable, useDock, useNotices, useTable, type OpenTable } from '$lib/table';
  import Dock from './Dock.svelte';
  import FloatingPanels from './FloatingPanels.svelte';
  import TopBar from './TopBar.svelte';

  const { opened }: { opened: OpenTable } = $props();
  provideTable(untrack(() => opened));
  provideLayout(useDock());
  const table = useTable();
  const notices = useNotices();
  const onfailure = (message: string) => notices.show(message, 'problem');

  const cue = $derived(isMyTurn(table) ? 'Your turn · ' : '');
</script>

<svelte:head><title>{cue}{tableName(table.state.settings)} · Dark Lantern</title></svelte:head>

<div class="screen">
  <TopBar />
  <main>
    <MapView />
    <MapSlots />
    <FloatingPanels />
  </main>
  <Dock />
</div>
{#if table.isGm}
  <Lazy
    name="The part that takes snapshots"
    {onfailure}
    load={() => import('$lib/backup/AutoSnapshots.svelte')}
  >
    {#snippet children(AutoSnapshots)}<AutoSnapshots />{/snippet}
  </Lazy>
  <Lazy name="The map importer" {onfailure} load={() => import('$lib/import/MapImport.svelte')}>
    {#snippet children(MapImport)}<MapImport />{/snippet}
  </Lazy>
  <StatBlockHost />
{/if}

<style>
  .screen {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 'bar dock' auto 'map dock' minmax(0, 1fr) / minmax(0, 1fr) auto;
  }

  main {
    position: relative;
    grid-area: map;
    overflow: hidden;
  }

  @media (max-width: 760px), (orientation: portrait) {
    .screen {
      grid-template: 'bar' auto 'map' minmax(0, 1fr) 'dock' auto / minmax(0, 1fr);
    }
  }
</style>
