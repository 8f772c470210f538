<!-- The picture of one of the celestial game's four phases. -->
<script lang="ts">
  import type { RollLine } from '@darklantern/rules';

  const { phase }: { phase: NonNullable<RollLine['emblem']> } = $props();

  const RAYS = Array.from({ length: 12 }, (_, i) => i * 30);
</script>

<svg viewBox="-20 -20 40 40" width="30" height="30" role="img" aria-label={phase.replace('-', ' ')}>
  {#if phase === 'new-moon'}
    <circle r="14" fill="var(--night)" stroke="var(--violet)" stroke-dasharray="1.5 3" />
    <path d="M0-14A14 14 0 0 1 0 14 12 14 0 0 0 0-14Z" fill="var(--violet)" />
  {:else if phase === 'full-moon'}
    <circle r="18" fill="var(--violet-wash)" />
    <circle r="14" fill="var(--text)" />
    <g fill="var(--text-soft)">
      <circle cx="-5" cy="-4" r="3.5" /><circle cx="5" cy="5" r="2.6" /><circle
        cx="5"
        cy="-6"
        r="1.6"
      />
    </g>
  {:else}
    {#each RAYS as turn (turn)}
      <path
        d="M-2.4-12 0-{turn % 60 ? 17 : 20} 2.4-12Z"
        transform="rotate({turn})"
        fill="var({phase === 'radiant' ? '--amber' : '--fire'})"
      />
    {/each}
    <circle r={phase === 'radiant' ? 10.5 : 13} fill="var(--amber-bright)" />
    {#if phase === 'eclipse'}<circle cx="0.6" cy="0.6" r="11.6" fill="var(--night)" />{/if}
  {/if}
</svg>
