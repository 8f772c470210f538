<!-- Asked before a link takes the place of the seat that this browser holds. -->
<script lang="ts">
  import { counted } from '@darklantern/rules';
  import type { Displaced } from '@darklantern/table';
  import LinkBox from '$lib/ui/LinkBox.svelte';

  interface Props {
    displaced: Displaced;
    onkeep: () => void;
    onchange: () => void;
  }

  const { displaced, onkeep, onchange }: Props = $props();
</script>

<p>
  This link is for another seat. A browser holds one seat at a table, so it would give up
  {displaced.role === 'gm' ? 'your GM’s seat' : 'yours'}. To use both, open the link in a private
  window.
</p>
{#if displaced.unsent > 0}
  <p class="warning">
    Your seat has {counted(displaced.unsent, 'change')} not yet sent, which would be sent first.
  </p>
{/if}
<LinkBox label="Keep this link, to get your own seat back" link={displaced.link} />
<button class="primary" onclick={onkeep}>Keep my seat</button>
<button onclick={onchange}>Take the other seat</button>
