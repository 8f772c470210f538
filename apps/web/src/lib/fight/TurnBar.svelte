<!-- Whose turn it is, over the map, with the one button that moves the fight on. -->
<script lang="ts">
  import { upNext } from '@darklantern/rules';
  import { useActions, useDock, useSelection, useTable } from '$lib/table';
  import Portrait from '$lib/tokens/Portrait.svelte';
  import { isTyping } from '$lib/typing/focus';
  import { isMyTurn } from './turn';

  const MOST_CHOICES = 6;
  const table = useTable();
  const selection = useSelection();
  const actions = useActions();
  const dock = useDock();
  const fight = $derived(table.state.fight);
  const active = $derived(table.view.actor(fight?.active));
  const mine = $derived(isMyTurn(table));
  const held = $derived(table.state.settings.paused && !table.isGm);
  const waiting = $derived(Object.keys(table.state.prompts).length > 0 ? [] : upNext(table.view));
  const choices = $derived(waiting.filter((actor) => table.controls(actor)).slice(0, MOST_CHOICES));
  const myTurn = $derived(mine ? active?.id : undefined);
  const turn = $derived(fight?.turn);
  const hidden = $derived(table.prep?.hiddenCombatants.filter(({ up }) => up) ?? []);

  $effect(() => {
    if (myTurn === undefined || turn === undefined) return;
    if (!isTyping()) selection.select('tokens', myTurn);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  });
</script>

{#if fight}
  <section class={['floating row wrap', { mine }]} aria-label="Turn">
    <button
      class={['quiet round', { spare: active ?? waiting[0] }]}
      onclick={() => (dock.tab = 'fight')}
    >
      Round {fight.round}
    </button>
    {#if active}<Portrait token={active} size={28} />{/if}
    <strong aria-live="polite">
      {#if active}
        {mine && !table.isGm ? `Your turn, ${active.name}` : `${active.name}'s turn`}
      {:else if waiting.length > 0}
        Who goes next?
      {/if}
    </strong>
    {#if active && table.controls(active)}
      <button
        class={{ primary: mine }}
        disabled={held}
        onclick={() => actions.act({ type: 'end-turn', turn: fight.turn })}
      >
        End turn
      </button>
    {/if}
    {#each choices as { id, name } (id)}
      <button
        class={{ primary: !table.isGm }}
        aria-label="{name} goes"
        disabled={held}
        onclick={() => actions.act({ type: 'take-turn', token: id })}
      >
        {name}
      </button>
    {/each}
  </section>
  {#if hidden.length > 0}
    <p class="floating hint">
      Unseen, and yours to play now: {hidden.map(({ token }) => token.name).join(', ')}
    </p>
  {/if}
{/if}

<style>
  section {
    justify-content: center;
    gap: var(--space-1) var(--space-2);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
  }

  .round {
    padding: 0 var(--space-2);
    font-family: var(--font-title);
  }

  .mine {
    border-color: var(--amber);
    box-shadow: 0 0 24px #f2b35b55;
  }

  p {
    padding: var(--space-1) var(--space-3);
  }

  /* The Fight tab is a thumb away, and the map has no height to spare. */
  @media (max-width: 480px) {
    .spare {
      display: none;
    }
  }
</style>
