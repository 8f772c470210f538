<!-- The same choice of targets as the map gives, as a list: nearest first, and only those seen or touched. -->
<script lang="ts">
  import { checkTarget, counted, isFoundByTouch, tokenName } from '@darklantern/rules';
  import { useOfferDraft, useTable, useViewpoint, type Aim } from '$lib/table';

  const { aim }: { aim: Aim } = $props();
  const table = useTable();
  const viewpoint = useViewpoint();
  const offerDraft = useOfferDraft();

  const candidates = $derived(
    (viewpoint.board?.tokens ?? [])
      .filter(
        (token) =>
          viewpoint.visibleTokens.includes(token) || isFoundByTouch(table.view, aim.actor, token),
      )
      .filter(
        (token) =>
          token.id in table.state.tokens && checkTarget(table.view, aim.actor, aim.offer, token).ok,
      )
      .map((token) => ({
        token,
        distance: aim.actor ? table.view.distance(aim.actor, token) : 0,
        unlikely: Number(token.side === aim.actor?.side) + Number(!table.view.isStanding(token)),
      }))
      .sort(
        (a, b) =>
          a.unlikely - b.unlikely ||
          a.distance - b.distance ||
          a.token.name.localeCompare(b.token.name),
      ),
  );
  const onTile = $derived(aim.offer.target?.kind === 'tile');
</script>

<div class="labelled" role="group" aria-label="Target">
  <span>{onTile ? 'Pick a tile on the map, or aim at' : 'Pick on the map, or here'}</span>
  <div class="row wrap">
    {#each candidates as { token, distance } (token.id)}
      <button
        type="button"
        aria-pressed={onTile
          ? aim.tile?.col === token.col && aim.tile.row === token.row
          : aim.targets.includes(token.id)}
        aria-label="{tokenName(token)}, {counted(distance, 'tile')}"
        onclick={() => (onTile ? offerDraft.pickTile(token) : offerDraft.pickToken(token.id))}
      >
        {tokenName(token)}
        {#if aim.actor}<span class="hint">{distance}</span>{/if}
      </button>
    {:else}
      {#if !onTile}<p class="hint">
          Nothing in sight is within reach. Move closer, or open the way.
        </p>{/if}
    {/each}
  </div>
</div>

<style>
  .row {
    gap: var(--space-1);
    max-height: 110px;
    overflow-y: auto;
  }

  button {
    padding: 0 var(--space-2);
    font-size: var(--text-sm);
  }
</style>
