<script lang="ts">
  import { seated } from '@darklantern/rules';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import ScanEye from '@lucide/svelte/icons/scan-eye';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Camera } from '$lib/stage/core/camera';
  import { useActions, useTable, useViewpoint, WHOLE_PARTY } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { fit, zoom } from '../core/framing.svelte';
  import type { MapDialog } from '../input/shortcuts';

  const { camera, open }: { camera: Camera; open: (dialog: MapDialog) => void } = $props();
  const table = useTable();
  const viewpoint = useViewpoint();
  const actions = useActions();
  const players = $derived(seated(table.state).filter(({ role }) => role === 'player'));
</script>

<div class="floating" role="group" aria-label="View">
  <IconButton label="Undo" data-repeats icon={Undo2} onclick={() => actions.undo()} />
  {#if table.isGm}<IconButton
      label="Redo"
      data-repeats
      icon={Redo2}
      class="roomy"
      onclick={() => actions.redo()}
    />{/if}
  <IconButton
    label="Zoom out"
    data-repeats
    icon={Minus}
    class="roomy"
    onclick={() => zoom(camera, -1)}
  />
  <IconButton
    label="Zoom in"
    data-repeats
    icon={Plus}
    class="roomy"
    onclick={() => zoom(camera, 1)}
  />
  <IconButton label="Fit the map" icon={Maximize} onclick={() => fit(camera, viewpoint)} />
  <IconButton label="Look around" icon={ScanEye} onclick={() => open('look')} />
  <IconButton label="Keys" icon={Keyboard} class="roomy" onclick={() => open('keys')} />
  {#if table.isGm}
    <select
      aria-label="View as"
      title="View as"
      class={{ borrowed: viewpoint.viewAs !== null }}
      bind:value={viewpoint.viewAs}
    >
      <option value={null}>GM's view</option>
      <option value={WHOLE_PARTY}>The party</option>
      {#each players as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: 2px;
    padding: 3px;
    border-radius: 11px;
  }

  select {
    width: 104px;
    border-color: var(--line);
    font-size: var(--text-sm);
  }

  .borrowed {
    border-color: var(--amber);
    color: var(--amber-bright);
  }

  @media (max-width: 760px) {
    div {
      flex-direction: column;
    }

    select {
      width: var(--control);
      padding: 0 var(--space-1);
      appearance: none;
    }
  }

  /* A phone pinches to zoom, and has no keys. */
  @media (max-width: 760px) and (pointer: coarse) {
    div > :global(.roomy) {
      display: none;
    }
  }
</style>
