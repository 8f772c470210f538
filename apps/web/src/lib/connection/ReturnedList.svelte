<!-- The actions that came back, each with its dice and its reason. -->
<script lang="ts">
  import { reviewItems, type ReviewItem } from '@darklantern/table';
  import { tick } from 'svelte';
  import DieFace from '$lib/dice/DieFace.svelte';
  import { useTable } from '$lib/table';
  import { describeAction } from './describe-action';

  const ITEMS_AT_A_TIME = 50;

  const table = useTable();
  const { client } = table;
  const { returned } = $derived(table.snapshot);
  const items = $derived(reviewItems(returned));
  let listed = $state(ITEMS_AT_A_TIME);
  let section: HTMLElement | undefined = $state();
  /** Why applying one again has failed, which is newer than the reason it came back with. */
  const refusals = $state<Record<string, string>>({});

  function applyAgain({ returned: { id }, ids }: ReviewItem) {
    const applied = client.applyAgain(id);
    if (!applied.ok) refusals[id] = applied.error;
    else if (ids.length > 1) client.discard(ids);
  }

  /** The button that was pressed goes with its item, and would take the focus out of the dialog. */
  async function keepingFocus(step: () => void) {
    const dialog = section?.closest('dialog');
    step();
    await tick();
    if (!dialog?.contains(document.activeElement))
      (section ?? dialog)?.querySelector('button')?.focus();
  }
</script>

<section class="stack" aria-label="Came back" bind:this={section}>
  <h3>Came back</h3>
  <p class="hint">These are not on the table. Apply each again, or discard it.</p>
  <ol class="plain-list stack">
    {#each items.slice(0, listed) as item (item.returned.id)}
      {const { id, reason, seen } = $derived(item.returned)}
      <li class="row wrap">
        <div class="grow">
          <p>
            {describeAction(item.returned, table.state)}
            {#if item.moves > 1}({item.moves} moves){/if}
          </p>
          {#if seen?.dice.length}
            <p class="dice">
              {#each seen.dice as die, i (i)}<DieFace {die} size={26} />{/each}
              {#if seen.moreDice > 0}<span class="hint">and {seen.moreDice} more</span>{/if}
            </p>
          {/if}
          {#if refusals[id]}
            <p class="problem" role="alert">Not applied. {refusals[id]}</p>
          {:else}
            <p class="hint">{reason}</p>
          {/if}
        </div>
        <div class="row">
          <button onclick={() => keepingFocus(() => applyAgain(item))}>
            {item.moves > 0 ? 'Walk there' : 'Apply again'}
          </button>
          <button class="quiet" onclick={() => keepingFocus(() => client.discard(item.ids))}>
            Discard
          </button>
        </div>
      </li>
    {/each}
  </ol>
  {#if items.length > listed}
    <button class="quiet" onclick={() => (listed += ITEMS_AT_A_TIME)}>
      Show more ({items.length - listed} left)
    </button>
  {/if}
  {#if items.length > 1}
    <div class="row">
      <button onclick={() => keepingFocus(() => items.forEach(applyAgain))}>Apply all again</button>
      <button
        class="quiet"
        onclick={() => keepingFocus(() => client.discard(returned.map(({ id }) => id)))}
      >
        Discard all
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  li {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .grow {
    flex-basis: 180px;
    overflow-wrap: anywhere;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
    margin-block: var(--space-1);
  }
</style>
