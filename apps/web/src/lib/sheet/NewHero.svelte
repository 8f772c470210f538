<script lang="ts">
  import { freeHeroes, tokenName, type Action } from '@darklantern/rules';
  import { useActions, useDraftText, useTable } from '$lib/table';
  import Portrait from '$lib/tokens/Portrait.svelte';

  const { onchosen }: { onchosen: () => void } = $props();
  const table = useTable();
  const actions = useActions();
  const name = useDraftText('new hero');

  const free = $derived(freeHeroes(table.state));
  const readyMade = $derived(
    table.view.system.readyMade.filter(({ token }) => token.side === 'party'),
  );

  function choose(action: Action) {
    if (!actions.act(action)) return;
    name.text = '';
    onchosen();
  }

  function make(event: SubmitEvent) {
    event.preventDefault();
    choose({ type: 'new-hero', name: name.text });
  }
</script>

<div class="stack">
  <h3>Make a character</h3>
  <form class="row" onsubmit={make}>
    <input
      class="grow"
      aria-label="Character's name"
      placeholder="Character's name"
      required
      bind:value={name.text}
    />
    <button class="primary">Create</button>
  </form>
  {#if free.length > 0}
    <h3>Or play a free hero</h3>
    {#each free as token (token.id)}
      <button class="hero" onclick={() => choose({ type: 'claim', token: token.id })}>
        <Portrait {token} />Play {tokenName(token)}
      </button>
    {/each}
  {/if}
  <h3>Or start ready-made</h3>
  {#each readyMade as { id, summary, token } (id)}
    <button
      class="hero"
      onclick={() =>
        choose({ type: 'new-hero', name: name.text.trim() || token.name, readyMade: id })}
    >
      <Portrait {token} />
      <span>{token.name}<br /><span class="hint">{summary}</span></span>
    </button>
  {/each}
</div>

<style>
  .stack {
    gap: var(--space-2);
  }

  .hero {
    justify-content: flex-start;
    gap: var(--space-3);
    padding: var(--space-2);
    text-align: left;
  }

  .hint {
    font-weight: 400;
  }
</style>
