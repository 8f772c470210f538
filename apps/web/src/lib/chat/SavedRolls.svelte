<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lock from '@lucide/svelte/icons/lock';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Lazy from '$lib/loading/Lazy.svelte';
  import { useNotices, useTable } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { describeAudience, type Audience } from './audience';
  import { forgetRoll, type SavedRoll } from './saved-rolls';

  interface Props {
    saved: readonly SavedRoll[];
    /** Who sees a roll that has no audience of its own. */
    to: Audience;
    onroll: (roll: SavedRoll) => void;
    /** Shown beside the buttons. */
    children: Snippet;
  }

  const { saved, to, onroll, children }: Props = $props();
  const table = useTable();
  const notices = useNotices();

  let tidying = $state(false);
  let editing = $state.raw<SavedRoll>();

  function forget(roll: SavedRoll) {
    tidying = saved.length > 1;
    notices.report(forgetRoll(table.client, roll));
  }
</script>

{#if saved.length > 0}
  <div class="row">
    <ul class="plain-list grow" aria-label="Saved rolls">
      {#each saved as roll (roll.id ?? `private ${roll.name}`)}
        {const audience = $derived(tidying ? roll.to : (roll.to ?? to))}
        <li>
          <button
            class={{ private: audience }}
            aria-label={tidying ? `Change ${roll.name}` : undefined}
            title="{roll.expression}&#10;{describeAudience(
              audience,
              table.seat,
              table.state.seats,
            )}"
            onclick={() => (tidying ? (editing = roll) : onroll({ ...roll, to: audience }))}
          >
            {#if audience}<Lock size={13} />{/if}<span class="clipped">{roll.name}</span>
            {#if tidying}<Pencil size={13} />{/if}
          </button>
          {#if tidying}
            <IconButton
              class="danger"
              label="Forget {roll.name}"
              icon={X}
              onclick={() => forget(roll)}
            />
          {/if}
        </li>
      {/each}
    </ul>
    {#if !tidying}{@render children()}{/if}
    <IconButton
      label={tidying ? 'Finish changing' : 'Change or remove saved rolls'}
      icon={tidying ? Check : Pencil}
      onclick={() => (tidying = !tidying)}
    />
  </div>
{/if}
{#if editing}
  {const roll = $derived(editing)}
  {const onclose = () => (editing = undefined)}
  <Lazy name="Saving a roll" {onclose} load={() => import('./SaveRoll.svelte')}>
    {#snippet children(SaveRoll)}<SaveRoll {roll} isSaved {onclose} />{/snippet}
  </Lazy>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    max-height: calc(var(--control) * 2.4);
    overflow-y: auto;
  }

  li {
    display: flex;
  }

  .private {
    color: var(--violet);
  }

  li button {
    max-width: 11em;
    border-radius: var(--control);
    outline-offset: -2px;
    font-size: var(--text-sm);
  }
</style>
