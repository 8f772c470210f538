<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Fold from '$lib/ui/Fold.svelte';
  import type { Control } from './control';
  import Controls from './Controls.svelte';
  import type { Editing } from './editing';

  interface Props {
    editing: Editing<T>;
    controls: readonly Control<T>[];
    rare?: readonly Control<T>[];
    children?: Snippet;
  }

  const { editing, controls, rare, children }: Props = $props();
</script>

<Controls {editing} {controls} />
{@render children?.()}
{#if rare}<Fold title="More" folded><Controls {editing} controls={rare} /></Fold>{/if}
