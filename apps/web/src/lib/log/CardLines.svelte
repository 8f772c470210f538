<script lang="ts">
  import type { Card } from '@darklantern/rules';
  import { numeral } from '$lib/dice/wording';
  import RollResult from './RollResult.svelte';

  /** `open` shows the dice behind a message's inline rolls. */
  const { card, open }: { card: Card; open: boolean } = $props();
</script>

{#if card.kind === 'chat'}
  <p class="speech">
    {#each card.lines as line, i (i)}{#if line.kind === 'text'}{line.text}{:else}<span
          class="inline"
        >
          <b>{numeral(line.total)}</b>
          <small>{line.expression}{line.label && ` ${line.label}`}</small>
        </span>{/if}{/each}
  </p>
{/if}
{#each card.lines as line, i (i)}
  {#if line.kind === 'roll' && (open || card.kind !== 'chat')}
    <RollResult {line} />
  {:else if line.kind === 'text' && card.kind !== 'chat'}
    <p class="said" data-tone={line.tone}>{line.text}</p>
  {/if}
{/each}

<style>
  .speech {
    white-space: pre-wrap;
  }

  .inline {
    margin-inline: 1px;
    padding: 1px 6px;
    border: 1px solid color-mix(in srgb, var(--amber) 45%, transparent);
    border-radius: 6px;
    background: var(--amber-wash);
    box-decoration-break: clone;
  }

  b {
    color: var(--amber-bright);
  }

  small {
    color: var(--text-soft);
    font: var(--text-xs) var(--font-code);
  }

  .said {
    color: var(--tone, var(--text));
    font-size: var(--text-sm);
    white-space: pre-line;
  }
</style>
