<!-- The table's panels, each at its place. The map's own are in `MapControls`. -->
<script lang="ts">
  import TrapAlerts from '$lib/areas/TrapAlerts.svelte';
  import TurnBar from '$lib/fight/TurnBar.svelte';
  import Handouts from '$lib/handouts/Handouts.svelte';
  import Panel from '$lib/layout/Panel.svelte';
  import Lazy from '$lib/loading/Lazy.svelte';
  import OfferForm from '$lib/offers/OfferForm.svelte';
  import Prompts from '$lib/offers/Prompts.svelte';
  import BackToMap from '$lib/scenes/BackToMap.svelte';
  import Whereabouts from '$lib/scenes/Whereabouts.svelte';
  import SeatNotices from '$lib/seats/SeatNotices.svelte';
  import Sound from '$lib/sound/Sound.svelte';
  import StairsQuestions from '$lib/stairs/StairsQuestions.svelte';
  import { useGroupDraft, useLootWindow, useOfferDraft, useTable } from '$lib/table';
  import Gauges from './Gauges.svelte';
  import Hints from './Hints.svelte';
  import LatestCard from './LatestCard.svelte';
  import Narrator from './Narrator.svelte';
  import Toasts from './Toasts.svelte';

  const table = useTable();
  const offerDraft = useOfferDraft();
  const groupDraft = useGroupDraft();
  const loot = useLootWindow();
  const closeLoot = () => loot.close();
</script>

<Panel place="top" order={-2}>
  {#if table.state.settings.paused}<p class="floating paused">The GM has paused the table</p>{/if}
</Panel>
<Panel place="top" order={-1}><TurnBar /></Panel>
<Panel place="top"><BackToMap /></Panel>
<Panel place="top"><Whereabouts /></Panel>
<Panel place="top" order={1}><Gauges /></Panel>

<Panel place="side" order={-1}><SeatNotices /></Panel>
<Panel place="side" order={-1}><TrapAlerts /></Panel>
<Panel place="side" order={1}>
  {#if !offerDraft.current}<StairsQuestions />{/if}
</Panel>
<Panel place="side">
  {#if offerDraft.current && offerDraft.intent}
    {#key `${offerDraft.intent.prompt} ${offerDraft.intent.actor} ${offerDraft.intent.offer}`}
      <OfferForm aim={offerDraft.current} intent={offerDraft.intent} />
    {/key}
  {:else if groupDraft.group}
    <Lazy name="The form for a group" load={() => import('$lib/group/GroupForm.svelte')}>
      {#snippet children(GroupForm)}
        {#if groupDraft.group}<GroupForm group={groupDraft.group} />{/if}
      {/snippet}
    </Lazy>
  {/if}
</Panel>
{#if !offerDraft.current && !groupDraft.group}<Prompts />{/if}

<!-- It outlasts a form, or it would take that form's own card for one seen before. -->
<Panel place="corner"><LatestCard /></Panel>
<Panel place="hint"><Hints /></Panel>
{#if loot.shown}
  <Lazy name="Loot" onclose={closeLoot} load={() => import('$lib/loot/LootDialog.svelte')}>
    {#snippet children(LootDialog)}
      {#key loot.shown}{#if loot.shown}<LootDialog
            asked={loot.shown}
            onclose={closeLoot}
          />{/if}{/key}
    {/snippet}
  </Lazy>
{/if}
<Handouts />
<Sound />
<Toasts />
<Narrator />

<style>
  .paused {
    padding: var(--space-1) var(--space-4);
    border-color: var(--amber);
    color: var(--amber);
    font-family: var(--font-title);
  }
</style>
