<script lang="ts">
  import { untrack } from 'svelte';
  import { noteTime } from '$lib/browser/moments';
  import { useTable } from '$lib/table';
  import LinkBox from '$lib/ui/LinkBox.svelte';
  import { watchAddress } from './address.svelte';

  let { showing = false }: { showing?: boolean } = $props();
  const table = useTable();
  const address = watchAddress();
  const link = $derived(address.isKnown && table.client.link('seat', address.origin));

  $effect(() => {
    if (showing && link) untrack(() => noteTime('link-seen', table.client.table));
  });
</script>

<h3>{table.isGm ? 'Your GM link' : 'Your own link'}</h3>
<p class="hint">
  It takes this seat on another device, or after this browser is lost. Keep it somewhere safe, and
  to yourself.
</p>
{#if showing && link}
  <LinkBox label={table.isGm ? 'GM link' : 'Seat link'} {link} />
  {#if address.origin !== location.origin}
    <p class="hint">If that address changes, put the new one before <code>/t/</code>.</p>
  {/if}
{:else if !showing}
  <button onclick={() => (showing = true)}>Show my link</button>
{/if}
