<script lang="ts">
  import type { Section } from '@darklantern/rules';
  import Fold from '$lib/ui/Fold.svelte';
  import Entries, { type EntryAccess } from './Entries.svelte';

  const { sections, access }: { sections: readonly Section[]; access: EntryAccess } = $props();

  /** A section that comes or goes must not redraw those below it, where someone may be typing. */
  const keyOf = (title: string, index: number) =>
    `${title} ${sections.slice(0, index).filter((other) => other.title === title).length}`;
</script>

{#each sections as { title, folded, entries }, i (keyOf(title, i))}
  <Fold {title} {folded}><Entries {entries} {access} /></Fold>
{/each}
