<script lang="ts">
  import { openSketches, type Sketch } from '@darklantern/table/commons';
  import { onDestroy } from 'svelte';
  import { createSubscriber } from 'svelte/reactivity';
  import { useTable, useViewpoint } from '$lib/table';
  import type { Camera } from '../core/camera';
  import { visibleStrokes } from './strokes';

  const { camera }: { camera: Camera } = $props();
  const table = useTable();
  const viewpoint = useViewpoint();
  const sketches = openSketches(table.client);
  const follow = createSubscriber((update) => sketches.subscribe(update));
  onDestroy(() => sketches.close());

  const shown: readonly Sketch[] = $derived.by(() => {
    follow();
    return viewpoint.sceneId === null ? [] : sketches.list(viewpoint.sceneId);
  });
</script>

{#if shown.length > 0}
  <svg>
    <g transform="scale({$camera.scale}) translate({-$camera.box.left} {-$camera.box.top})">
      {#each shown as sketch (sketch.id)}
        {const path = $derived(
          visibleStrokes(sketch, sketch.shownByDarkness ? viewpoint.vision : null),
        )}
        {#if sketch.shownByDarkness}
          <path class="glow" d={path} stroke-width={sketch.width * 2 + 24} />
        {/if}
        <path d={path} stroke={sketch.colour} stroke-width={sketch.width} />
      {/each}
    </g>
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    opacity: 0.9;
  }

  .glow {
    stroke: var(--violet);
    stroke-opacity: 0.35;
  }
</style>
