<!-- Characters who stand in no scene, such as a new player's. -->
<script lang="ts">
  import { freeTileNear, tokensIn, type Board, type Tile, type Token } from '@darklantern/rules';
  import { useNotices, useTable } from '$lib/table';
  import Portrait from '$lib/tokens/Portrait.svelte';
  import Fold from '$lib/ui/Fold.svelte';
  import ArrivalDialog from './ArrivalDialog.svelte';

  const table = useTable();
  const notices = useNotices();
  let placing = $state.raw<Token>();

  const waiting = $derived(tokensIn(table.state, null));
  const { current } = $derived(table.state);
  const shown = $derived(current === null ? undefined : table.prep?.board(current));

  function place({ id, size }: Token, board: Board, tile: Tile) {
    const fields = { scene: board.scene.id, ...freeTileNear(board, tile, size) };
    const placed = table.prep?.edit(fields.scene, [{ op: 'patch', kind: 'tokens', id, fields }]);
    if (placed) notices.report(placed);
  }
</script>

{#if waiting.length > 0}
  <Fold title="Off the map">
    <ul class="plain-list stack">
      {#each waiting as token (token.id)}
        <li class="row">
          <Portrait {token} />
          <span class="grow clipped">{token.name}</span>
          {#if shown}
            <button aria-label="Bring {token.name} onto the map" onclick={() => (placing = token)}>
              Bring
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if !shown}<p class="hint">Open a scene and take the party there to place them.</p>{/if}
  </Fold>
{/if}

{#if placing && shown}
  {const token = $derived(placing)}
  <ArrivalDialog
    board={shown}
    title="Place {token.name}"
    text="Click where {token.name} should stand in {shown.scene.name}."
    verb="Place"
    onpick={(tile) => place(token, shown, tile)}
    onclose={() => (placing = undefined)}
  />
{/if}
