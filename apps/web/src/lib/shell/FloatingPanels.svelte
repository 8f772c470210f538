<!-- What floats over the map. -->
<script lang="ts">
  import TurnBar from '$lib/fight/TurnBar.svelte';
  import OfferForm from '$lib/offers/OfferForm.svelte';
  import Prompts from '$lib/offers/Prompts.svelte';
  import SeatNotices from '$lib/seats/SeatNotices.svelte';
  import { useOfferDraft, useTable } from '$lib/table';
  import Gauges from './Gauges.svelte';
  import Hints from './Hints.svelte';
  import LatestCard from './LatestCard.svelte';
  import Narrator from './Narrator.svelte';
  import Toasts from './Toasts.svelte';

  const table = useTable();
  const offerDraft = useOfferDraft();
</script>

<div class="overlay top">
  {#if table.state.settings.paused}<p class="floating paused">The GM has paused the table</p>{/if}
  <SeatNotices />
  <TurnBar />
  <Gauges />
  {#if !offerDraft.current}<Prompts />{/if}
</div>
<div class="overlay corner">
  <!-- It outlasts a form, or it would take that form's own card for one seen before. -->
  <LatestCard />
  {#if offerDraft.current && offerDraft.intent}
    {#key `${offerDraft.intent.prompt} ${offerDraft.intent.actor} ${offerDraft.intent.offer}`}
      <OfferForm aim={offerDraft.current} intent={offerDraft.intent} />
    {/key}
  {:else}
    <Hints />
  {/if}
</div>
<Narrator />
<Toasts />

<style>
  .overlay {
    position: absolute;
    z-index: 20;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    pointer-events: none;
  }

  .top {
    inset: var(--space-2) 64px;
    align-items: center;
  }

  .corner {
    inset: var(--space-2) var(--space-2) var(--space-2) auto;
    justify-content: flex-end;
    width: 320px;
  }

  .paused {
    padding: var(--space-1) var(--space-4);
    border-color: var(--amber);
    color: var(--amber);
    font-family: var(--font-title);
  }

  /* Above the map's own buttons, where there is no room beside them. */
  @media (min-width: 761px) and (max-width: 1080px) {
    .corner {
      bottom: 64px;
    }
  }

  @media (max-width: 760px) {
    .top {
      right: var(--space-2);
    }

    .corner {
      width: min(360px, 100% - 72px);
    }
  }
</style>
