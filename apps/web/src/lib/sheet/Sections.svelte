<script lang="ts">
  import type { Section } from '@darklantern/rules';
  import Fold from '$lib/ui/Fold.svelte';
  import Entries, { type EntryAccess } from './Entries.svelte';

  const { sections, access }: { sections: readonly Section[]; access: EntryAccess } = $props();
</script>

{#each sections as { title, folded, entries }, i (`${i} ${title}`)}
  <Fold {title} {folded}><Entries {entries} {access} /></Fold>
{/each}
