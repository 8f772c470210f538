<!-- How a roll is understood, and its odds, before it is made. -->
<script lang="ts">
  import type { Result } from '@darklantern/rules';
  import { describeDice, type Expression } from '@darklantern/rules/dice';
  import { untrack, type Snippet } from 'svelte';
  import type { Chart } from '$lib/dice/chart';
  import type { OddsCalculator } from '$lib/dice/odds-calculator';
  import OddsChart from '$lib/dice/OddsChart.svelte';
  import { useTable } from '$lib/table';

  interface Props {
    expression: Expression;
    calculator: OddsCalculator;
    /** Shown beside the words. */
    children: Snippet;
    /** Shown between the words and the odds. */
    offers: Snippet;
  }

  const { expression, calculator, children, offers }: Props = $props();
  const table = useTable();

  const words = $derived(describeDice(expression));
  const floorsTotals = $derived(table.view.system.floorsTotals ?? false);

  let answered = $state.raw<{ about: string; chart: Result<Chart> }>();
  const chart = $derived(answered?.chart);
  const stale = $derived(answered?.about !== words);

  $effect(() => {
    // The line is parsed again whenever the table changes, but the same words have the same odds.
    const about = words;
    const question = { expression: untrack(() => expression), floorsTotals };
    calculator.ask(question, (answer) => (answered = { about, chart: answer }));
  });
</script>

<div class="row">
  <p class="words grow">{words}</p>
  {@render children()}
</div>
{@render offers()}
<div class="odds" aria-busy={stale}>
  {#if chart?.ok}
    <OddsChart odds={chart.value} />
    {#if !chart.value.exact}<p class="hint">The exact odds would take too long.</p>{/if}
  {:else if chart}
    <p class="hint">
      {chart.at === undefined ? '' : 'This roll can fail.'}
      {chart.error}
    </p>
  {/if}
  {#if stale}<p class="hint working">Working out the odds…</p>{/if}
</div>

<style>
  .words {
    color: var(--text-soft);
    font-size: var(--text-sm);
  }

  .odds {
    flex: none;
    position: relative;
    min-height: 59px;
  }

  /* Most answers come within a frame or two, and should not make the chart blink. */
  .working {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: var(--surface);
    animation: appear 0.15s step-end;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
