<!-- Opens a table file at once, unless its table is in play or the file is a co-GM's, where it asks what is wanted. -->
<script lang="ts">
  import { done, tableName, type Done, type Id, type Result } from '@darklantern/rules';
  import type { Archive, LocalTables, OnProgress } from '@darklantern/table';
  import {
    archiveIn,
    goBackToFile,
    importTable,
    isInPlay,
    mayGoBackTo,
    openAsNewTable,
    readTableFile,
    rejoin,
  } from '@darklantern/table/file';
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Progress from './Progress.svelte';
  import { TaskStatus } from './task-status.svelte';
  import { momentOf, WHAT_A_NEW_TABLE_IS, WHAT_GOES_BACK, wordOfGoingBack } from './wording';

  const { tables, file, onclose }: { tables: LocalTables; file: File; onclose: () => void } =
    $props();

  const OPENING = 'Opening the table…';
  /** How much of the bar it takes. */
  const READING_SHARE = 0.35;

  const task = new TaskStatus();
  let asking = $state.raw<{
    archive: Archive;
    name: string;
    savedAt: number;
    inPlay: boolean;
    mayGoBack: boolean;
  }>();
  let isClosed = false;

  async function enter(table: Result<Id>): Promise<Done> {
    if (!table.ok) return table;
    await goto(resolve('/t/[id]', { id: table.value }));
    return done;
  }

  function storing(from: number): OnProgress {
    const onProgress = task.stage(OPENING, from);
    onProgress(0, 1);
    return onProgress;
  }

  async function read(): Promise<Done> {
    const read = await readTableFile(file, task.stage(task.doing, 0, READING_SHARE));
    if (!read.ok) return read;
    const archive = archiveIn(read.value);
    if (!archive.ok) return archive;
    const { state, savedAt } = read.value;
    const inPlay = await isInPlay(tables, archive.value);
    const mayGoBack = await mayGoBackTo(tables, archive.value);
    if (inPlay || !mayGoBack)
      asking = {
        archive: archive.value,
        name: tableName(state.settings),
        savedAt,
        inPlay,
        mayGoBack,
      };
    if (asking || isClosed) return done;
    return enter(await importTable(tables, archive.value, storing(READING_SHARE)));
  }

  const choose = (step: (onProgress: OnProgress) => Promise<Result<Id>>) =>
    task.run(OPENING, async () => enter(await step(storing(0))));

  onMount(() => {
    void task.run(`Reading ${file.name}…`, read);
    return () => (isClosed = true);
  });
</script>

<Dialog title={asking?.inPlay ? `${asking.name} is already here` : 'Open a table file'} {onclose}>
  {#if asking}
    {const { archive, savedAt, inPlay, mayGoBack } = $derived(asking)}
    {const disabled = $derived(task.doing !== '')}
    {#if inPlay}
      <p>
        This browser or its relay has this table, and it may have been played since the file was
        saved on {momentOf(savedAt)}.
      </p>
      <button class="primary" {disabled} onclick={() => choose(() => rejoin(tables, archive))}>
        Open it as it is now
      </button>
    {/if}
    {#if mayGoBack}
      <button
        class="danger"
        {disabled}
        onclick={() =>
          choose((onProgress) =>
            goBackToFile(tables, archive, wordOfGoingBack(savedAt), onProgress),
          )}
      >
        Go back to the file
      </button>
      <p class="hint">{WHAT_GOES_BACK}</p>
    {:else}
      <p>
        This is a co-GM’s file. Only the GM who made the table can put it in that table’s place.
      </p>
    {/if}
    <button
      {disabled}
      onclick={() => choose((onProgress) => openAsNewTable(tables, archive, onProgress))}
    >
      Open as a new table
    </button>
    <p class="hint">{WHAT_A_NEW_TABLE_IS}</p>
  {/if}
  <Progress {task} />
  {#if task.problem && !asking}<p class="hint">None of your tables has been changed.</p>{/if}
</Dialog>
