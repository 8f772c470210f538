<script lang="ts">
  import { percent, type Band, type Odds } from '@darklantern/rules/dice';
  import { barsOf, chartOf, type Chart } from './chart';
  import { numeral } from './wording';

  const { odds, label }: { odds: Odds | Chart; label?: string } = $props();

  const { bands, clipped, mean, exact } = $derived('bands' in odds ? odds : chartOf(odds));
  const ends = $derived([bands[0]?.from ?? 0, bands.at(-1)?.to ?? 0].map(numeral));
  const average = $derived(
    exact ? `average ${numeral(mean)}` : `estimate: average about ${numeral(mean)}`,
  );

  let pointed = $state.raw<Band>();
  const picked = $derived(pointed && bands.includes(pointed) ? pointed : undefined);
</script>

<figure>
  <div
    class="plot"
    role="img"
    aria-label="{label ?? 'Odds'}: {clipped ? 'nearly always ' : ''}{ends.join(' to ')}, {average}"
    onpointerleave={() => (pointed = undefined)}
  >
    {#each barsOf(bands) as { band, left, width, height } (band.from)}
      <span
        role="presentation"
        class={{ below: picked && band.from < picked.from, picked: band === picked }}
        style:left="{left}%"
        style:width="{width}%"
        style:--height="{height}%"
        onpointerenter={() => (pointed = band)}
      ></span>
    {/each}
  </div>
  <figcaption>
    <span>{ends[0]}</span>
    <span class="reading">
      {#if picked}
        {picked.label}: {percent(picked.chance, 1)} · that or more: {percent(picked.atLeast, 1)}
      {:else}
        {label ? `${label}: ${average}` : average}
      {/if}
    </span>
    <span>{ends[1]}{clipped ? '…' : ''}</span>
  </figcaption>
</figure>

<style>
  .plot {
    position: relative;
    height: 40px;
    border-bottom: 1px solid var(--line-strong);
  }

  .plot span {
    position: absolute;
    inset-block: 0;
    min-width: 3px;
  }

  .plot span::after {
    content: '';
    position: absolute;
    inset: auto 0.5px 0;
    height: max(1px, var(--height));
    border-radius: 2px 2px 0 0;
    background: linear-gradient(var(--amber), color-mix(in srgb, var(--amber) 55%, var(--night)));
  }

  .plot .below::after {
    background: var(--line-strong);
  }

  .plot .picked::after {
    background: var(--text);
  }

  figcaption {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    padding-top: 2px;
    color: var(--text-quiet);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }

  .reading {
    color: var(--text-soft);
    text-align: center;
  }
</style>
