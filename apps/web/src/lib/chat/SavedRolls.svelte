<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { useActions, useTable } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';

  const { onroll }: { onroll: (expression: string, label: string) => void } = $props();
  const table = useTable();
  const actions = useActions();

  const saved = $derived(
    Object.entries(table.seat.savedRolls).sort(([, a], [, b]) => a.name.localeCompare(b.name)),
  );
  let tidying = $state(false);

  function forget(id: string) {
    tidying = saved.length > 1;
    actions.act({ type: 'save-roll', id, roll: null });
  }
</script>

{#if saved.length > 0}
  <div class="row">
    <ul class="plain-list grow" aria-label="Saved rolls">
      {#each saved as [id, { name, expression }] (id)}
        <li>
          {#if tidying}
            <button class="danger" aria-label="Forget {name}" onclick={() => forget(id)}>
              <span class="clipped">{name}</span><X size={14} />
            </button>
          {:else}
            <button title={expression} onclick={() => onroll(expression, name)}>
              <span class="clipped">{name}</span>
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    <IconButton
      label={tidying ? 'Finish removing' : 'Remove saved rolls'}
      icon={tidying ? Check : Pencil}
      onclick={() => (tidying = !tidying)}
    />
  </div>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    max-height: calc(var(--control) * 2.4);
    overflow-y: auto;
  }

  li button {
    max-width: 11em;
    border-radius: var(--control);
    outline-offset: -2px;
    font-size: var(--text-sm);
  }
</style>
