<script lang="ts">
  import type { Wall } from '@darklantern/rules';
  import { activeToken, NO_TOKEN, operateDoor } from '$lib/tools/play/keyboard';
  import { lookAround } from '$lib/tools/play/look';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { ToolRunner } from '../core/tool-runner.svelte';

  const { runner, onclose }: { runner: ToolRunner; onclose: () => void } = $props();

  const seen = $derived.by(() => {
    const { context } = runner;
    const token = context && activeToken(context);
    return token && lookAround(context, token);
  });

  function work(door: Wall) {
    onclose();
    runner.run((context) => operateDoor(context, door));
  }
</script>

<Dialog title="Look around" {onclose}>
  {#if seen}
    <p>{seen.here}</p>
    <h3>In sight</h3>
    <ul class="plain-list">
      {#each seen.sightings as { text, door }, i (i)}
        <li class="row">
          <span class="grow">{text}</span>
          {#if door}<button onclick={() => work(door)}>
              {door.door === 'open' ? 'Shut it' : 'Open it'}
            </button>{/if}
        </li>
      {:else}
        <li class="hint">Nothing.</li>
      {/each}
    </ul>
    <h3>Ways to walk</h3>
    <p class="ways">{seen.ways}.</p>
  {:else}
    <p>{NO_TOKEN}</p>
  {/if}
</Dialog>

<style>
  li {
    padding: var(--space-1) 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .ways::first-letter {
    text-transform: uppercase;
  }
</style>
