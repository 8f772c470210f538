<script lang="ts">
  import type { RollTable } from '@darklantern/rules';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { useActions, useTable } from '$lib/table';
  import { useKeptForm } from '$lib/ui/kept-form.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';

  const { original, onclose }: { original: RollTable; onclose: () => void } = $props();
  const table = useTable();
  const actions = useActions();
  // Closing the dialog keeps the changes, for when it is next opened.
  const kept = useKeptForm<Omit<RollTable, 'id'>>(() => ({
    // One that is not yet saved has a new id each time that it is opened.
    key: `roll table ${original.id in table.state.rollTables ? original.id : 'new'}`,
    start: { ...original, id: undefined },
    label: ({ name }) => `Roll table: ${name || 'untitled'}`,
  }));
  const draft = $state(kept.values);
  const isChanged = $derived(kept.isChanged);
  let problem = $state<string>();
  let deleting = $state(false);

  function finish() {
    kept.discard();
    onclose();
  }

  const addRow = () =>
    draft.rows.push({
      upTo: (draft.rows.at(-1)?.upTo ?? 0) + 1,
      cells: draft.columns.map(() => ''),
    });

  function save() {
    const written = {
      ...$state.snapshot(draft),
      id: original.id,
      name: draft.name.trim() || 'Roll table',
    };
    const saved = actions.history.act({ type: 'save-table', table: written });
    if (saved.ok) finish();
    else problem = saved.error;
  }

  function remove() {
    if (actions.act({ type: 'delete-table', id: original.id })) finish();
  }
</script>

<Dialog title="Roll table" wide {onclose}>
  <div class="row">
    <label class="labelled grow">
      <span>Title</span><input bind:value={draft.name} />
    </label>
    <label class="labelled"><span>Dice</span><input bind:value={draft.dice} size="8" /></label>
  </div>
  <label class="labelled">
    <span>About</span><input bind:value={draft.about} />
  </label>
  <table>
    <thead>
      <tr>
        <th class="narrow">Up to</th>
        {#each draft.columns as column, i (i)}<th>{column}</th>{/each}
        <td class="last"></td>
      </tr>
    </thead>
    <tbody>
      {#each draft.rows as row, r (row)}
        <tr>
          <td><input type="number" aria-label="Row {r + 1}, up to" bind:value={row.upTo} /></td>
          {#each draft.columns as column, c (c)}
            <td>
              <input aria-label="Row {r + 1}, {column}" bind:value={row.cells[c]} />
            </td>
          {/each}
          <td>
            <IconButton
              label="Remove row {r + 1}"
              icon={Trash}
              onclick={() => draft.rows.splice(r, 1)}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <button class="quiet" data-repeats onclick={addRow}><Plus size={16} />Add a row</button>
  <p class="hint">
    A total lands on the first row that reaches it. A row can hold a roll, as in [[2d6]] rats. Every
    seat can read a roll table.
  </p>
  {#snippet footer()}
    {#if problem}<p class="problem grow" role="alert">{problem}</p>{/if}
    {#if original.id in table.state.rollTables}<button
        class="quiet danger"
        onclick={() => (deleting = true)}
      >
        Delete
      </button>{/if}
    {#if isChanged}<button onclick={finish}>Discard the changes</button>{/if}
    <button class="primary" onclick={save}>Save</button>
  {/snippet}
</Dialog>
{#if deleting}
  <Confirm
    title="Delete {original.name}?"
    text="A rule that rolls on it will no longer be able to."
    verb="Delete it"
    onconfirm={remove}
    onclose={() => (deleting = false)}
  />
{/if}

<style>
  table {
    width: 100%;
    table-layout: fixed;
  }

  th {
    color: var(--text-soft);
    font-size: var(--text-sm);
    font-weight: 400;
    text-align: left;
  }

  .narrow {
    width: 68px;
  }

  .last {
    width: var(--control);
  }

  td input {
    width: 100%;
  }
</style>
