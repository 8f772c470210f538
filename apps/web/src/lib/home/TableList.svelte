<script lang="ts">
  import { resolve } from '$app/paths';
  import { SYSTEMS, tableName } from '@darklantern/rules';
  import type { KnownTable } from '@darklantern/table';
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import Trash from '@lucide/svelte/icons/trash';
  import Lazy from '$lib/loading/Lazy.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';

  const {
    known,
    onforget,
  }: { known: readonly KnownTable[]; onforget: (table: KnownTable) => void } = $props();
  let forgetting = $state.raw<KnownTable>();
  let browsing = $state.raw<KnownTable>();

  const when = (time: number) =>
    new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });
</script>

<ul class="plain-list stack">
  {#each known.toSorted((a, b) => b.openedAt - a.openedAt) as entry (entry.table)}
    <li class="row">
      <a class="grow" href={resolve('/t/[id]', { id: entry.table })}>
        <strong class="clipped">{tableName(entry)}</strong>
        <span class="hint">
          {entry.role === 'gm' ? 'GM' : 'Player'} · {SYSTEMS[entry.system].name} · {when(
            entry.openedAt,
          )}
        </span>
      </a>
      {#if entry.role === 'gm'}
        <IconButton
          label="Snapshots of {tableName(entry)}"
          icon={History}
          onclick={() => (browsing = entry)}
        />
      {/if}
      <IconButton
        label="Forget {tableName(entry)}"
        icon={Trash}
        onclick={() => (forgetting = entry)}
      />
    </li>
  {:else}
    <li class="hint none">
      None yet. Start one above, or open your GM link or the link that your GM sent you.
    </li>
  {/each}
</ul>

{#if browsing}
  {const known = $derived(browsing)}
  <Lazy
    name="Snapshots"
    onclose={() => (browsing = undefined)}
    load={() => import('$lib/backup/SnapshotsDialog.svelte')}
  >
    {#snippet children(SnapshotsDialog)}<SnapshotsDialog
        {known}
        onclose={() => (browsing = undefined)}
      />{/snippet}
  </Lazy>
{/if}

{#if forgetting}
  {const entry = $derived(forgetting)}
  <Confirm
    title="Forget {tableName(entry)}?"
    text="This browser drops its copy, its seat, any snapshots and anything not yet sent. The relay keeps the table, but you will need your own link, from Settings, to get back in."
    verb="Forget it"
    onconfirm={() => onforget(entry)}
    onclose={() => (forgetting = undefined)}
  />
{/if}

<style>
  ul {
    gap: var(--space-2);
  }

  li {
    padding-right: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  li:has(a:hover) {
    border-color: var(--amber);
  }

  a,
  .none {
    display: grid;
    padding: var(--space-3) var(--space-4);
    color: var(--text);
    text-decoration: none;
  }

  .none {
    border-style: dashed;
    background: none;
    color: var(--text-quiet);
  }
</style>
