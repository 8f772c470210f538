<!-- The status in the top bar, which opens to the whole story. -->
<script lang="ts">
  import { counted } from '@darklantern/rules';
  import { reviewItems } from '@darklantern/table';
  import { untrack } from 'svelte';
  import { updated } from '$app/state';
  import { useDrafts, useNotices, useTable } from '$lib/table';
  import ConnectionDialog from './ConnectionDialog.svelte';
  import { percentOf } from './progress';
  import { isUnserved } from './relay-standing';

  /** The topic of the notice about returned actions. */
  const CAME_BACK = 'came back';

  const table = useTable();
  const notices = useNotices();
  const drafts = useDrafts();
  const { link, saving, catchingUp } = $derived(table.snapshot);
  const returned = $derived(reviewItems(table.snapshot.returned).map((item) => item.returned));
  const isOnline = $derived(link.kind === 'online');
  const hasFailed = $derived(saving.here === 'failed');
  const trouble = $derived(saving.problem ?? (table.snapshot.unseated ? undefined : link.reason));
  let isOpen = $state(false);

  const alarm = $derived.by(() => {
    if (hasFailed) return 'not saved here';
    if (table.snapshot.unseated === 'asked') return 'waiting for the GM';
    if (link.kind === 'refused') return 'turned away';
    if (isUnserved(table.snapshot)) return 'not served';
    if (returned.length > 0) return `${returned.length} to review`;
    if (drafts.unsaved.some(({ problem }) => problem)) return `${drafts.unsaved.length} unsaved`;
    return updated.current ? 'update ready' : undefined;
  });
  const progress = $derived.by(() => {
    if (catchingUp?.unit === 'upload') return 'sending the table';
    if (catchingUp) return `catching up ${percentOf(catchingUp)}`;
    if (saving.waiting > 0) return `${saving.waiting} waiting`;
    if (drafts.unsaved.length > 0) return `${drafts.unsaved.length} unsaved`;
    if (link.kind === 'connecting') return 'connecting';
    return saving.here === 'saved' ? 'saved' : 'saving';
  });

  const tell = (text: string, topic?: string) =>
    untrack(() => notices.show(text, 'problem', topic));

  $effect(() => {
    if (trouble !== undefined) tell(trouble);
  });

  let told = new Set(untrack(() => returned).map(({ id }) => id));
  $effect(() => {
    const fresh = returned.find(({ id }) => !told.has(id));
    told = new Set(returned.map(({ id }) => id));
    if (!fresh) return;
    // They come back one at a time, so each notice counts the whole list and replaces the last.
    tell(
      returned.length > 1
        ? `${counted(returned.length, 'change')} came back. Open the status to review them.`
        : `A change came back. ${fresh.reason}`,
      CAME_BACK,
    );
  });

  function open() {
    // The notice would cover the list that it points to.
    for (const { id, topic } of notices.shown) if (topic === CAME_BACK) notices.dismiss(id);
    isOpen = true;
  }

  // A relay that has just come back may have been upgraded.
  $effect(() => {
    if (isOnline) void updated.check();
  });
</script>

<svelte:window onbeforeunload={(event) => hasFailed && event.preventDefault()} />

<div class={['status', { offline: !isOnline, alarm }]}>
  <span role="status" aria-label="Connection">
    {isOnline ? 'Online' : 'Offline'}
    {#if alarm}<span class="detail">· {alarm}</span>{/if}
    {#if !alarm || (saving.waiting > 0 && !isOnline)}
      <!-- Online or catching up it changes all the time, which a screen reader should be spared. -->
      <span class="detail progress" aria-hidden={isOnline || catchingUp !== undefined}>
        · {progress}
      </span>
    {/if}
  </span>
  <button class="quiet" aria-label="What is saved" title="What is saved" onclick={open}></button>
</div>
{#if isOpen}<ConnectionDialog onclose={() => (isOpen = false)} />{/if}

<style>
  .status {
    --tone: var(--good);
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    min-height: var(--control);
    padding: 0 var(--space-2);
    color: var(--text-soft);
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  .status::before {
    content: '';
    width: 8px;
    height: 8px;
    border: 2px solid var(--tone);
    border-radius: 50%;
    background: var(--tone);
  }

  .offline,
  .alarm {
    --tone: var(--amber);
    color: var(--amber);
  }

  .offline::before {
    background: none;
  }

  button {
    position: absolute;
    inset: 0;
  }

  button:hover {
    border-color: var(--line-strong);
    background: none;
  }

  @media (max-width: 480px) {
    .status:not(.offline) .progress,
    .alarm .progress {
      display: none;
    }
  }
</style>
