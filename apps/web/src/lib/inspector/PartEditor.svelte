<script lang="ts" generics="Kind extends ThingKind">
  import type { ThingKind, Things } from '@darklantern/rules';
  import type { Snippet } from 'svelte';
  import { useActions } from '$lib/table';
  import Fold from '$lib/ui/Fold.svelte';
  import type { Control } from './control';
  import Controls from './Controls.svelte';
  import { patches } from './selection';

  interface Props {
    kind: Kind;
    things: readonly Things[Kind][];
    controls: readonly Control<Things[Kind]>[];
    rare?: readonly Control<Things[Kind]>[];
    children?: Snippet;
  }

  const { kind, things, controls, rare, children }: Props = $props();
  const actions = useActions();

  const onchange = (change: (thing: Things[Kind]) => Partial<Things[Kind]>) =>
    actions.edit(patches(kind, things, change));
</script>

<Controls {things} {controls} {onchange} />
{@render children?.()}
{#if rare}<Fold title="More" folded><Controls {things} controls={rare} {onchange} /></Fold>{/if}
