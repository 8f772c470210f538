<!-- What is unusual about a card. Each badge has a picture and a word, as well as a colour. -->
<script lang="ts">
  import type { ById, Seat } from '@darklantern/rules';
  import type { Row } from '@darklantern/table';
  import Clock from '@lucide/svelte/icons/clock';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Lock from '@lucide/svelte/icons/lock';
  import WifiOff from '@lucide/svelte/icons/wifi-off';

  interface Props {
    row: Row;
    seats: ById<Seat>;
    overruled: boolean;
    unsent: boolean;
  }

  const { row, seats, overruled, unsent }: Props = $props();

  const badges = $derived.by(() => {
    const { audience, dice } = row.outcome;
    const others = audience
      ?.filter((id) => id !== row.seat)
      .map((id) => seats[id]?.name ?? 'someone');
    return [
      others && {
        icon: Lock,
        tone: 'dark',
        text: others.length > 0 ? `Private, to ${others.join(', ')}` : 'Private',
      },
      row.offline && dice.length > 0 && { icon: WifiOff, tone: 'mixed', text: 'rolled offline' },
      unsent && { icon: Clock, tone: 'quiet', text: 'Not sent yet' },
      overruled && {
        icon: Gavel,
        tone: 'bad',
        text: row.action.type === 'overrule' ? 'Taken back by the GM' : 'Overruled by the GM',
      },
    ].flatMap((badge) => badge || []);
  });
</script>

{#if badges.length > 0}
  <p class="row wrap">
    {#each badges as { icon: Icon, tone, text } (text)}
      <span data-tone={tone}><Icon size={13} /><span class="word">{text}</span> </span>
    {/each}
  </p>
{/if}

<style>
  p {
    gap: 0 var(--space-3);
    font-size: var(--text-xs);
  }

  [data-tone] {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--tone);
  }

  .word::first-letter {
    text-transform: uppercase;
  }
</style>
