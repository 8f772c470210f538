<script lang="ts">
  import { counted, type Id } from '@darklantern/rules';
  import type { LocalTables } from '@darklantern/table';
  import {
    deleteCheckpoint,
    exportCheckpoint,
    goBack,
    keepSetAside,
    listCheckpoints,
    MINUTES_BETWEEN_CHECKPOINTS,
    openAsNewTable,
    takeCheckpoint,
    type Checkpoint,
  } from '@darklantern/table/file';
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash';
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import Confirm from '$lib/ui/Confirm.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Progress from './Progress.svelte';
  import { READING_SHARE, saveArchive } from './save';
  import { TaskStatus } from './task-status.svelte';
  import {
    momentOf,
    titleOf,
    WHAT_A_NEW_TABLE_IS,
    WHAT_GOES_BACK,
    wordOfGoingBack,
  } from './wording';

  interface Props {
    tables: LocalTables;
    table: Id;
    /** A co-GM cannot go back, and opens a snapshot as a new table instead. */
    isFounder: boolean;
    isOffline: boolean;
    onback?: () => void;
  }

  const { tables, table, isFounder, isOffline, onback }: Props = $props();

  const OFFLINE =
    ' You are offline: whatever the others have played since you were last online is taken back too, and each is offered their own part of it again.';

  const task = new TaskStatus();
  const disabled = $derived(task.doing !== '');
  let checkpoints = $state.raw<readonly Checkpoint[]>();
  let name = $state('');
  let asking = $state.raw<{ to: 'go back' | 'copy' | 'delete'; checkpoint: Checkpoint }>();

  async function refresh() {
    const listed = await listCheckpoints(tables, table);
    if (listed.ok) checkpoints = listed.value;
    else task.problem = listed.error;
  }

  async function take(event: SubmitEvent) {
    event.preventDefault();
    const taken = await task.run('Taking a snapshot…', () =>
      takeCheckpoint(tables, table, 'by-hand', name.trim()),
    );
    if (taken.ok) name = '';
    await refresh();
  }

  async function remove({ id }: Checkpoint) {
    await task.run('Deleting…', () => deleteCheckpoint(tables, table, id));
    await refresh();
  }

  async function back(checkpoint: Checkpoint) {
    const gone = await task.run('Going back…', () =>
      goBack(tables, table, checkpoint, wordOfGoingBack(checkpoint.at), task.stage(task.doing)),
    );
    if (gone.ok) onback?.();
    else await refresh();
  }

  async function copy(checkpoint: Checkpoint) {
    const made = await task.run('Making the table…', async () => {
      const reading = task.stage(task.doing, 0, READING_SHARE);
      const archive = await exportCheckpoint(tables, table, checkpoint, reading, 'used');
      if (!archive.ok) return archive;
      return openAsNewTable(tables, archive.value, task.stage(task.doing, READING_SHARE));
    });
    // The page of one table does not turn into another's by itself.
    if (made.ok) location.assign(resolve('/t/[id]', { id: made.value }));
  }

  const download = (checkpoint: Checkpoint) =>
    saveArchive(
      task,
      table,
      (onProgress) => exportCheckpoint(tables, table, checkpoint, onProgress, 'used'),
      checkpoint.at,
    );

  const aboutOf = ({ at, scene, rows }: Checkpoint) =>
    [momentOf(at), scene, counted(rows, 'row')].filter(Boolean).join(' · ');

  onMount(() => void keepSetAside(tables, table).then(refresh));
</script>

<p class="hint">
  This browser takes one when you open the table, when a fight starts and every {MINUTES_BETWEEN_CHECKPOINTS}
  minutes of play, and thins out the old ones. Yours stay until you delete them.
</p>
<form class="row" onsubmit={take}>
  <input
    class="grow"
    aria-label="Name of the snapshot"
    placeholder="A name, if you like"
    maxlength="80"
    bind:value={name}
  />
  <button {disabled}>Take a snapshot</button>
</form>
<Progress {task} />

{#if checkpoints}
  <ul class="plain-list" aria-label="Snapshots">
    {#each checkpoints as checkpoint (checkpoint.id)}
      {const label = $derived(`${titleOf(checkpoint)}, ${momentOf(checkpoint.at)}`)}
      <li class="row">
        <span class="grow">
          <strong>{titleOf(checkpoint)}</strong>
          <span class="hint">{aboutOf(checkpoint)}</span>
        </span>
        <button
          {disabled}
          aria-label={isFounder ? `Go back to ${label}` : `Open a copy of ${label}`}
          onclick={() => (asking = { to: isFounder ? 'go back' : 'copy', checkpoint })}
        >
          {isFounder ? 'Go back' : 'Open a copy'}
        </button>
        <IconButton
          {disabled}
          label="Export {label}"
          icon={Download}
          onclick={() => download(checkpoint)}
        />
        <IconButton
          {disabled}
          label="Delete {label}"
          icon={Trash}
          onclick={() => (asking = { to: 'delete', checkpoint })}
        />
      </li>
    {:else}
      <li class="hint">None yet in this browser.</li>
    {/each}
  </ul>
{/if}

{#if asking}
  {const { to, checkpoint } = $derived(asking)}
  {#if to === 'go back'}
    <Confirm
      title="Go back to {momentOf(checkpoint.at)}?"
      text={WHAT_GOES_BACK + (isOffline ? OFFLINE : '')}
      verb="Go back"
      onconfirm={() => back(checkpoint)}
      onclose={() => (asking = undefined)}
    />
  {:else if to === 'copy'}
    <Confirm
      title="Open {momentOf(checkpoint.at)} as a new table?"
      text="{WHAT_A_NEW_TABLE_IS} To take this table back instead, export the snapshot for the GM who made it."
      verb="Open as a new table"
      onconfirm={() => copy(checkpoint)}
      onclose={() => (asking = undefined)}
    />
  {:else}
    <Confirm
      title="Delete this snapshot?"
      text="“{titleOf(checkpoint)}”, of {momentOf(checkpoint.at)}, will be gone for good."
      verb="Delete it"
      onconfirm={() => remove(checkpoint)}
      onclose={() => (asking = undefined)}
    />
  {/if}
{/if}

<style>
  li {
    gap: var(--space-1);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }

  li > span {
    display: grid;
    overflow-wrap: anywhere;
  }

  button {
    flex: none;
  }
</style>
