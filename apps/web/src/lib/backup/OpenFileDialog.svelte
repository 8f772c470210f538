<!-- Opens a table file at once, unless its table is in play, where it asks which copy is wanted. -->
<script lang="ts">
  import { done, type Done, type Id, type Result } from '@darklantern/rules';
  import type { Archive, LocalTables } from '@darklantern/table';
  import {
    archiveIn,
    checkTableFileSize,
    goBackToFile,
    importTable,
    isInPlay,
    readTableFile,
    rejoin,
  } from '@darklantern/table/file';
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Progress from './Progress.svelte';
  import { TaskStatus } from './task-status.svelte';
  import { momentOf, WHAT_GOES_BACK, wordOfGoingBack } from './wording';

  const { tables, file, onclose }: { tables: LocalTables; file: File; onclose: () => void } =
    $props();

  const task = new TaskStatus();
  let inPlay = $state.raw<{ archive: Archive; name: string; savedAt: number }>();
  let isClosed = false;

  async function enter(table: Result<Id>): Promise<Done> {
    if (!table.ok) return table;
    await goto(resolve('/t/[id]', { id: table.value }));
    return done;
  }

  async function read(): Promise<Done> {
    const fits = checkTableFileSize(file.size);
    const read = fits.ok ? await readTableFile(new Uint8Array(await file.arrayBuffer())) : fits;
    if (!read.ok) return read;
    const archive = archiveIn(read.value);
    if (!archive.ok) return archive;
    const { state, savedAt } = read.value;
    if (await isInPlay(tables, archive.value))
      inPlay = { archive: archive.value, name: state.settings.name, savedAt };
    return inPlay || isClosed ? done : enter(await importTable(tables, archive.value));
  }

  const choose = (step: () => Promise<Result<Id>>) =>
    task.run('Opening the table…', async () => enter(await step()));

  onMount(() => {
    void task.run(`Reading ${file.name}…`, read);
    return () => (isClosed = true);
  });
</script>

<Dialog title={inPlay ? `${inPlay.name} is already here` : 'Open a table file'} {onclose}>
  {#if inPlay}
    {const { archive, savedAt } = $derived(inPlay)}
    <p>
      This browser or its relay has this table, and it may have been played since the file was saved
      on {momentOf(savedAt)}.
    </p>
    <button
      class="primary"
      disabled={task.doing !== ''}
      onclick={() => choose(() => rejoin(tables, archive))}
    >
      Open it as it is now
    </button>
    <button
      class="danger"
      disabled={task.doing !== ''}
      onclick={() => choose(() => goBackToFile(tables, archive, wordOfGoingBack(savedAt)))}
    >
      Go back to the file
    </button>
    <p class="hint">{WHAT_GOES_BACK}</p>
  {/if}
  <Progress {task} />
  {#if task.problem && !inPlay}<p class="hint">None of your tables has been changed.</p>{/if}
</Dialog>
