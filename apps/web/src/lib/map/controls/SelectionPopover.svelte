<!-- Floats by the one selected thing: a token's actions, or what a note says. -->
<script lang="ts">
  import { UNITS } from '@darklantern/rules';
  import { tick } from 'svelte';
  import { clamp } from '$lib/geometry';
  import TokenActions from '$lib/offers/TokenActions.svelte';
  import type { Camera } from '$lib/stage/core/camera';
  import { useSelection } from '$lib/table';
  import { placeOf, selected } from '$lib/tools/core/things';
  import { activeToken } from '$lib/tools/play/keyboard';
  import type { ToolOptions } from '../core/tool-options.svelte';
  import type { ToolRunner } from '../core/tool-runner.svelte';

  interface Props {
    camera: Camera;
    toolOptions: ToolOptions;
    runner: ToolRunner;
    /** Called when Escape asks for the focus to go back to the map. */
    onleave: () => void;
  }

  /** In CSS pixels. `bars` clears the tool rail, the turn bar and the map's buttons. */
  const MARGIN = { bars: 64, edge: 8 };

  const { camera, toolOptions, runner, onleave }: Props = $props();
  const selection = useSelection();
  let card = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);

  const [item, another] = $derived(
    runner.context && toolOptions.entry.id === 'select' ? selected(runner.context) : [],
  );
  const isDragging = $derived(runner.feedback.cursor === 'grabbing');

  const place = $derived.by(() => {
    if (!item || another) return undefined;
    const { sx, sy } = $camera.toScreen(placeOf(item));
    const screen = $camera.size;
    if (sx < 0 || sy < 0 || sx > screen.width || sy > screen.height) return undefined;
    // It keeps a token's neighbouring tiles clear, since those are what is clicked next.
    const clear =
      (item.kind === 'tokens' ? item.thing.size / 2 + 1.3 : 0.4) * UNITS * $camera.scale;
    const below =
      sy + clear + height <= screen.height - MARGIN.bars || sy - clear - height < MARGIN.bars;
    return {
      left: clamp(sx - width / 2, MARGIN.bars, screen.width - width - MARGIN.edge),
      top: clamp(
        below ? sy + clear : sy - clear - height,
        MARGIN.edge,
        screen.height - height - MARGIN.edge,
      ),
    };
  });

  export async function focus(): Promise<void> {
    const token = runner.context && !item ? activeToken(runner.context) : undefined;
    if (token) selection.select('tokens', token.id);
    toolOptions.choose('select');
    await tick();
    (card?.querySelector<HTMLElement>('.wrap button') ?? card?.querySelector('button'))?.focus();
  }

  function leave(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !card?.contains(document.activeElement)) return;
    event.preventDefault();
    onleave();
  }
</script>

<svelte:document onkeydown={leave} />

{#if item && place && !isDragging}
  <div
    bind:this={card}
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    style:translate="{Math.round(place.left)}px {Math.round(place.top)}px"
  >
    {#if item.kind === 'tokens'}
      {#key item.thing.id}<TokenActions token={item.thing} />{/key}
    {:else if item.kind === 'notes'}
      <article class="floating" aria-label="Note">
        <strong>{item.thing.title}</strong>
        <p>{item.thing.text}</p>
      </article>
    {/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 5;
    width: max-content;
    pointer-events: none;
  }

  article {
    max-width: 290px;
    max-height: 40dvh;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    font-size: var(--text-sm);
  }

  p {
    color: var(--text-soft);
    white-space: pre-wrap;
  }
</style>
