<!-- The few likely things to do with the selected token. -->
<script lang="ts">
  import { tokenName, type Token } from '@darklantern/rules';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { useDock, useOfferDraft, useTable } from '$lib/table';
  import HitPoints from '$lib/tokens/HitPoints.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import LightButtons from './LightButtons.svelte';
  import OfferButton from './OfferButton.svelte';

  const MOST_OFFERS = 5;
  const { token }: { token: Token } = $props();
  const table = useTable();
  const offerDraft = useOfferDraft();
  const dock = useDock();

  const playable = $derived(table.controls(token) && token.id in table.state.tokens);
  const offers = $derived(
    playable && token.kind === 'creature'
      ? table.view.system
          .offers(table.view.asActor(token), table.view)
          .filter(
            ({ quick, blocked, gmOnly }) =>
              quick && blocked === undefined && (table.isGm || !gmOnly),
          )
          .slice(0, MOST_OFFERS)
      : [],
  );
</script>

{#if !offerDraft.current}
  <div class="floating" role="group" aria-label="Actions of {tokenName(token)}">
    <div class="row">
      <strong class="clipped">{tokenName(token)}</strong>
      <span class="grow"><HitPoints {token} /></span>
      {#if table.controls(token)}
        <IconButton label="Open the sheet" icon={ScrollText} onclick={() => (dock.tab = 'sheet')} />
      {/if}
      {#if table.isGm}
        <IconButton
          label="Edit the token"
          icon={SlidersHorizontal}
          onclick={() => (dock.tab = 'edit')}
        />
      {/if}
    </div>
    {#if playable}
      <div class="row wrap">
        {#each offers as offer (offer.id)}<OfferButton
            {offer}
            to={{ actor: token.id }}
            compact
          />{/each}
        <LightButtons {token} />
      </div>
    {/if}
  </div>
{/if}

<style>
  .floating {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    width: max-content;
    max-width: 290px;
    padding: 6px;
  }

  .row {
    gap: var(--space-1);
  }

  .grow {
    min-width: min-content;
  }

  strong {
    padding: 0 var(--space-1);
    font-size: var(--text-sm);
  }
</style>
