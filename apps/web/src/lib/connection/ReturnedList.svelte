<!-- The actions that the relay refused or held for review, each with its reason. -->
<script lang="ts">
  import { useTable } from '$lib/table';
  import { describeAction } from './describe-action';

  const table = useTable();
  const { client } = table;
  const { returned } = $derived(table.snapshot);
  /** Why applying one again has failed, which is newer than the reason it came back with. */
  const refusals = $state<Record<string, string>>({});

  function applyAgain(id: string) {
    const applied = client.applyAgain(id);
    if (!applied.ok) refusals[id] = applied.error;
  }

  const forEach = (step: (id: string) => void) => () => returned.forEach(({ id }) => step(id));
</script>

<section class="stack" aria-label="Came back">
  <h3>Came back</h3>
  <p class="hint">The table had moved on, so these were not applied.</p>
  <ol class="plain-list stack">
    {#each returned as { id, action, reason } (id)}
      <li class="row wrap">
        <div class="grow">
          <p>{describeAction(action, table.state)}</p>
          <p class="hint">{refusals[id] ?? reason}</p>
        </div>
        <button onclick={() => applyAgain(id)}>Apply again</button>
        <button class="quiet" onclick={() => client.discard(id)}>Discard</button>
      </li>
    {/each}
  </ol>
  {#if returned.length > 1}
    <div class="row">
      <button onclick={forEach(applyAgain)}>Apply all again</button>
      <button class="quiet" onclick={forEach(client.discard)}>Discard all</button>
    </div>
  {/if}
</section>

<style>
  li {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .grow {
    flex-basis: 180px;
    overflow-wrap: anywhere;
  }
</style>
