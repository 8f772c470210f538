<script lang="ts">
  import { signed, type CardDie } from '@darklantern/rules';
  import { shapeOf } from './shapes';
  import { describeDie } from './wording';

  interface Props {
    /** With no face, it is a die that has not landed. */
    die: Pick<CardDie, 'sides'> & Partial<CardDie>;
    /** In pixels. */
    size?: number;
    /** Written on it in place of a face. */
    text?: string;
  }

  const { die, size = 34, text }: Props = $props();

  const shape = $derived(shapeOf(die.sides, die.fate));
  const value = $derived(die.value ?? die.face);
  const shown = $derived(text ?? (die.fate && value ? signed(value) : `${value ?? ''}`));
  const fontSize = $derived(shown.length < 2 ? 17 : shown.length < 3 ? 14 : 34 / shown.length);
  const hit = $derived(die.success === true || die.role === 'success');
  const miss = $derived(die.success === false || die.role === 'failure');
  const label = $derived(describeDie(die));
</script>

<svg
  class={['die', die.role, { dropped: die.kept === false, hit, miss, cancels: die.failure }]}
  viewBox="0 0 40 40"
  width={size}
  height={size}
  role="img"
  aria-label={label}
>
  <path class="outline" d={shape.outline} />
  <path class="front" d={shape.front} />
  <path class="edges" d={shape.edges} />
  <!-- The space keeps a 2 and a 3 from being copied as 23. -->
  <text x="20" y={20 + shape.drop} font-size={fontSize}>{`${shown} `}</text>
  {#if die.role === 'sun'}
    <g class="badge">
      <circle cx="35" cy="5" r="8" />
      <path d="M35 -1V11M29 5H41M30.8 .8 39.2 9.2M39.2 .8 30.8 9.2" class="rays" />
      <circle cx="35" cy="5" r="3.6" class="disc" />
    </g>
  {:else if die.role === 'moon'}
    <g class="badge">
      <circle cx="35" cy="5" r="8" />
      <path d="M35 -.5A5.5 5.5 0 1 0 40.5 5.5 4.4 4.4 0 0 1 35 -.5Z" />
    </g>
  {:else if die.exploded}
    <g class="badge burst">
      <circle cx="35" cy="5" r="7" />
      <path d="M35 -1 36.6 3.4 41 5 36.6 6.6 35 11 33.4 6.6 29 5 33.4 3.4Z" />
    </g>
  {/if}
</svg>

<style>
  svg {
    --front: #f1e9d8;
    --ink: var(--on-amber);
    overflow: visible;
    stroke-linejoin: round;
    stroke-linecap: round;
    vertical-align: middle;
  }

  .outline {
    fill: color-mix(in srgb, var(--front) 78%, var(--night));
  }

  .front {
    fill: var(--front);
  }

  .edges {
    fill: none;
    stroke: color-mix(in srgb, var(--front) 55%, var(--night));
    stroke-width: 0.7;
  }

  text {
    fill: var(--ink);
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .hit {
    --front: var(--good);
  }

  .miss {
    --front: var(--line-strong);
    --ink: var(--text);
  }

  .cancels {
    --front: var(--bad);
    --ink: var(--on-amber);
  }

  .sun {
    --front: var(--amber-bright);
  }

  .moon {
    --front: color-mix(in srgb, var(--violet) 60%, white);
  }

  .dropped {
    --front: var(--surface-high);
    --ink: var(--text-quiet);
  }

  .dropped .outline {
    stroke: var(--line-strong);
    stroke-dasharray: 2 2.5;
  }

  .badge {
    fill: var(--front);
  }

  .burst {
    fill: var(--fire);
  }

  .badge > :first-child {
    fill: var(--night);
  }

  .rays {
    stroke: var(--front);
    stroke-width: 1.2;
  }

  .disc {
    stroke: var(--night);
  }
</style>
