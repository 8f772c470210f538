<!-- For a TV or a stream: what the party sees, and no controls. -->
<script lang="ts">
  import { tableName } from '@darklantern/rules';
  import { untrack } from 'svelte';
  import { provideLayout } from '$lib/layout/layout.svelte';
  import MapSlots from '$lib/layout/MapSlots.svelte';
  import Panel from '$lib/layout/Panel.svelte';
  import Lazy from '$lib/loading/Lazy.svelte';
  import MapView from '$lib/map/MapView.svelte';
  import Sound from '$lib/sound/Sound.svelte';
  import {
    provideTable,
    useDock,
    useTable,
    useViewpoint,
    WHOLE_PARTY,
    type OpenTable,
  } from '$lib/table';
  import Gauges from './Gauges.svelte';
  import LatestCard from './LatestCard.svelte';

  const { opened }: { opened: OpenTable } = $props();
  provideTable(untrack(() => opened));
  const table = useTable();
  const viewpoint = useViewpoint();
  const dock = useDock();
  viewpoint.viewAs = WHOLE_PARTY;
  dock.tab = null;
  provideLayout(dock);

  const active = $derived(table.view.actor(table.state.fight?.active));
</script>

<svelte:head><title>{tableName(table.state.settings)} · Second screen</title></svelte:head>

<main>
  <h1 class="visually-hidden">{tableName(table.state.settings)}</h1>
  <MapView bare />
  <MapSlots />
  <Panel place="top">
    {#if table.snapshot.link.kind !== 'online'}<p class="floating">Waiting for the relay</p>{/if}
    {#if table.state.fight}
      <p class="floating">
        Round {table.state.fight.round}{active ? ` · ${active.name}'s turn` : ''}
      </p>
    {/if}
    <Gauges />
  </Panel>
  <Panel place="corner"><LatestCard publicOnly /></Panel>
  <Lazy
    name="The part that shows handouts"
    load={() => import('$lib/handouts/ScreenHandout.svelte')}
  >
    {#snippet children(ScreenHandout)}<ScreenHandout />{/snippet}
  </Lazy>
  <Sound />
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    cursor: none;
  }

  p {
    padding: var(--space-2) var(--space-5);
    font: 1.25rem var(--font-title);
  }
</style>
