<script lang="ts">
  import type { Offer } from '@darklantern/rules';
  import { useOfferDraft, type OfferedTo } from '$lib/table';

  interface Props {
    offer: Offer;
    to: OfferedTo;
    /** Shows its hint only as a tooltip. */
    compact?: boolean;
  }

  const { offer, to, compact = false }: Props = $props();
  const offerDraft = useOfferDraft();
  const id = $props.id();
  const note = $derived(offer.blocked ?? offer.hint);
</script>

<!-- A blocked offer can still be pressed and focused, so that anyone can learn why. -->
{#if compact}
  <button class="compact" title={note} onclick={() => offerDraft.take(to, offer)}>
    {offer.label}
  </button>
{:else}
  <div class={{ long: (note?.length ?? 0) > 48, blocked: offer.blocked !== undefined }}>
    <button aria-describedby={note && id} onclick={() => offerDraft.take(to, offer)}>
      {offer.label}
    </button>
    {#if note}<span class="hint" {id}>{note}</span>{/if}
  </div>
{/if}

<style>
  .compact {
    font-size: var(--text-sm);
  }

  div {
    position: relative;
    display: grid;
    flex: 1 1 40%;
    align-content: center;
    min-width: min-content;
    min-height: var(--control);
    padding: var(--space-1) 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-raised);
  }

  div:hover {
    background: var(--surface-high);
  }

  div:has(:focus-visible) {
    outline: 2px solid var(--amber-bright);
    outline-offset: 1px;
  }

  div button {
    all: unset;
    font-weight: 500;
    cursor: pointer;
  }

  /* The whole tile presses the button, and the hint stays out of its name. */
  div button::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  .long {
    flex-basis: 100%;
  }

  .blocked {
    border-style: dashed;
    background: none;
    color: var(--text-quiet);
  }

  .hint {
    font-size: var(--text-xs);
  }
</style>
