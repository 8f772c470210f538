<!-- Stands in for a card until the relay has drawn its seed. -->
<script lang="ts">
  import type { Action } from '@darklantern/rules';
  import DieFace from '$lib/dice/DieFace.svelte';

  const { action }: { action: Action } = $props();

  const MOST_DICE = 8;
  const typed = $derived(
    action.type === 'roll' ? action.expression : action.type === 'say' ? action.text : '',
  );
  /** Only a guess at what will land, so a rough reading will do. */
  const dice = $derived.by(() => {
    const found = [...typed.matchAll(/(?<![a-z])(\d*)[dw](\d+)/gi)].flatMap(([, count, sides]) =>
      Array.from({ length: Math.min(MOST_DICE, Number(count || 1)) }, () => Number(sides)),
    );
    return found.length > 0 ? found.slice(0, MOST_DICE) : [6, 20];
  });
</script>

<p class="hint">Rolling… {typed}</p>
<div aria-hidden="true">
  {#each dice as sides, i (i)}
    <span style:animation-delay="{i * -0.17}s"><DieFace die={{ sides }} size={32} /></span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    padding-top: var(--space-1);
  }

  span {
    animation: tumble 0.7s linear infinite;
  }

  @keyframes tumble {
    50% {
      transform: translateY(-6px) rotate(180deg) scale(0.88);
    }

    to {
      transform: rotate(360deg);
    }
  }
</style>
