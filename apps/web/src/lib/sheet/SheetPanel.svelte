<script lang="ts">
  import { inOrder, type Id } from '@darklantern/rules';
  import Plus from '@lucide/svelte/icons/plus';
  import { useSelection, useTable, useViewpoint } from '$lib/table';
  import Empty from '$lib/ui/Empty.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import CharacterSheet from './CharacterSheet.svelte';
  import NewHero from './NewHero.svelte';

  const table = useTable();
  const viewpoint = useViewpoint();
  const selection = useSelection();
  let making = $state(false);

  /** A player's own characters; for the GM, the party. */
  const roster = $derived(
    inOrder(table.state.tokens).filter(
      ({ owner, side }) => owner === table.seat.id || (table.isGm && side === 'party'),
    ),
  );
  const selected = $derived(selection.items.length === 1 ? selection.items[0]?.id : undefined);
  const token = $derived(
    [...roster, ...viewpoint.visibleTokens].find(
      (token) => token.id === selected && table.controls(token),
    ) ?? roster[0],
  );

  function show(id: Id) {
    making = false;
    selection.select('tokens', id);
  }

  function showNewest(known: readonly Id[]) {
    const newest = roster.find(({ id }) => !known.includes(id));
    if (newest) show(newest.id);
    else making = false;
  }

  let known: readonly Id[] = [];
  function startMaking() {
    known = roster.map(({ id }) => id);
    making = true;
  }
</script>

<div>
  {#if roster.length > 0}
    <nav class="row wrap" aria-label="Characters">
      {#each roster as { id, name } (id)}
        <button aria-pressed={!making && id === token?.id} onclick={() => show(id)}>{name}</button>
      {/each}
      <IconButton
        label="Another character"
        icon={Plus}
        aria-pressed={making}
        onclick={startMaking}
      />
    </nav>
  {/if}
  {#if token && !making}
    {#key token.id}<CharacterSheet {token} />{/key}
  {:else}
    {#if !making}
      <Empty
        title="No character yet"
        text={table.isGm
          ? 'Select a token on the map to see its sheet, or make a hero here.'
          : 'Make your own, or take one that is ready to play.'}
      />
    {/if}
    <NewHero onchosen={() => showNewest(known)} />
  {/if}
</div>

<style>
  nav {
    gap: var(--space-1);
    margin-bottom: var(--space-3);
  }
</style>
