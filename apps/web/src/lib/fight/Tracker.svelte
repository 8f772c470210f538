<script lang="ts">
  import type { Fight, Id } from '@darklantern/rules';
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import X from '@lucide/svelte/icons/x';
  import { useActions, useSelection, useTable } from '$lib/table';
  import HitPoints from '$lib/tokens/HitPoints.svelte';
  import Portrait from '$lib/tokens/Portrait.svelte';
  import TokenStatus from '$lib/tokens/TokenStatus.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';

  const { fight }: { fight: Fight } = $props();
  const table = useTable();
  const selection = useSelection();
  const actions = useActions();

  const rows = $derived.by(() => {
    const hiddenBefore = (id: Id | null) =>
      (table.prep?.hiddenCombatants ?? [])
        .filter(({ before }) => before === id)
        .map(({ token, score }) => ({ token, score, place: null }));
    return [
      ...table.view.combatants.flatMap((token, place) => [
        ...hiddenBefore(token.id),
        { token, score: fight.scores[token.id], place },
      ]),
      ...hiddenBefore(null),
    ];
  });
</script>

<ol class="plain-list" aria-label="Order of turns">
  {#each rows as { token, score, place } (token.id)}
    {const { id, name } = $derived(token)}
    {const gone = $derived(fight.acted.includes(id))}
    {const selected = $derived(selection.items.some((thing) => thing.id === id))}
    <li
      aria-current={fight.active === id}
      class={{ spent: gone || !table.view.isStanding(token), unseen: place === null }}
    >
      <div class="row">
        <button class="quiet grow who" onclick={() => selection.select('tokens', id)}>
          {#if typeof score === 'number'}<span class="score">{score}</span>{/if}
          <Portrait {token} />
          <span class="name">
            <span class="clipped">{name}{place === null ? ' (unseen)' : ''}</span>
            <TokenStatus {token} />
          </span>
        </button>
        <HitPoints {token} />
      </div>
      {#if table.isGm && selected}
        <div class="row controls">
          {#if place !== null}
            <IconButton
              label="Move {name} up"
              icon={ArrowUp}
              disabled={place === 0}
              onclick={() => actions.act({ type: 'reorder', token: id, to: place - 1 })}
            />
            <IconButton
              label="Move {name} down"
              icon={ArrowDown}
              disabled={place === fight.order.length - 1}
              onclick={() => actions.act({ type: 'reorder', token: id, to: place + 1 })}
            />
            <IconButton
              label="Skip {name}'s turn"
              icon={SkipForward}
              disabled={gone}
              onclick={() => actions.act({ type: 'skip-turn', token: id, round: fight.round })}
            />
          {/if}
          <IconButton
            label="Take {name} out of the fight"
            icon={X}
            onclick={() => actions.act({ type: 'leave-fight', token: id })}
          />
        </div>
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    margin-bottom: 2px;
    padding: 2px var(--space-1) 2px 0;
    border: 1px solid transparent;
    border-radius: var(--radius);
  }

  [aria-current='true'] {
    border-color: var(--amber);
    background: var(--amber-wash);
  }

  .unseen {
    border: 1px dashed var(--violet);
  }

  .who {
    justify-content: flex-start;
    padding: 2px var(--space-1);
    color: var(--text);
    text-align: left;
  }

  .spent .who {
    color: var(--text-quiet);
    font-weight: 400;
  }

  .score {
    flex: none;
    width: 22px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .name {
    display: grid;
    line-height: 1.2;
  }

  .controls {
    justify-content: flex-end;
  }
</style>
