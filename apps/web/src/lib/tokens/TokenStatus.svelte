<!-- A token's state in a few words. -->
<script lang="ts">
  import type { Token } from '@darklantern/rules';
  import { useTable } from '$lib/table';

  const { token }: { token: Token } = $props();
  const table = useTable();
  const words = $derived(
    [
      table.view.health(token).down,
      token.burning && 'burning',
      token.oiled && 'oiled',
      ...Object.values(token.conditions).map(({ name, turns }) =>
        turns === null ? name : `${name} (${turns})`,
      ),
    ].filter(Boolean),
  );
</script>

{#if words.length > 0}<span class={{ burning: token.burning }}>{words.join(', ')}</span>{/if}

<style>
  span {
    color: var(--text-soft);
    font-size: var(--text-xs);
    font-weight: 400;
  }

  .burning {
    color: var(--fire);
  }
</style>
