<script lang="ts">
  import { inOrder, type RollTable } from '@darklantern/rules';
  import { newId } from '@darklantern/table/prep';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { useActions, useTable } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';
  import RollTableEditor from './RollTableEditor.svelte';

  const table = useTable();
  const actions = useActions();
  let editing = $state.raw<RollTable>();

  const blank = (): RollTable => ({
    id: newId(),
    name: '',
    about: '',
    dice: '1d6',
    columns: ['Result'],
    rows: [2, 4, 6].map((upTo) => ({ upTo, cells: [''] })),
  });
</script>

{#each inOrder(table.state.rollTables) as rollTable (rollTable.id)}
  {const { id, name, dice, about } = $derived(rollTable)}
  <div class="row">
    <button
      class="grow"
      title={about}
      aria-label="Roll on {name}"
      onclick={() => actions.act({ type: 'roll-table', id })}
    >
      <span class="clipped">{name}</span><span class="hint">{dice}</span>
    </button>
    <IconButton
      label="Roll in secret on {name}"
      icon={EyeOff}
      onclick={() => actions.act({ type: 'roll-table', id, to: 'gm' })}
    />
    {#if table.isGm}
      <IconButton label="Edit {name}" icon={Pencil} onclick={() => (editing = rollTable)} />
    {/if}
  </div>
{:else}
  <p class="hint">
    There are none yet. {table.isGm
      ? 'Write one for encounters, treasure or rumours.'
      : 'The GM can write some.'}
  </p>
{/each}
{#if table.isGm}<button class="quiet" onclick={() => (editing = blank())}>
    <Plus size={16} />Add a roll table
  </button>{/if}
{#if editing}<RollTableEditor original={editing} onclose={() => (editing = undefined)} />{/if}

<style>
  .grow {
    justify-content: space-between;
  }
</style>
