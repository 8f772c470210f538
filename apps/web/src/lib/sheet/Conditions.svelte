<script lang="ts">
  import { counted, type Token } from '@darklantern/rules';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { useActions, useDraftText } from '$lib/table';

  const COMMON = [
    'charmed',
    'frightened',
    'grappled',
    'poisoned',
    'prone',
    'restrained',
    'slowed',
    'stunned',
  ];

  const { token }: { token: Token } = $props();
  const actions = useActions();
  const id = $props.id();
  const name = useDraftText(`condition ${untrack(() => token.id)}`);
  let turns = $state<number | null>(null);

  function add(event: SubmitEvent) {
    event.preventDefault();
    if (actions.act({ type: 'condition', token: token.id, name: name.text, on: true, turns }))
      [name.text, turns] = ['', null];
  }
</script>

<div class="row wrap">
  {#each Object.entries(token.conditions) as [key, condition] (key)}
    <button
      aria-label="End {condition.name}"
      onclick={() =>
        actions.act({ type: 'condition', token: token.id, name: condition.name, on: false })}
    >
      {condition.name}
      {#if condition.turns !== null}<span class="hint">
          {counted(condition.turns, 'turn')}
        </span>{/if}
      <X size={14} />
    </button>
  {/each}
</div>
<form class="row" onsubmit={add}>
  <input
    class="grow"
    aria-label="Condition"
    placeholder="Condition"
    list={id}
    required
    bind:value={name.text}
  />
  <input
    class="turns"
    type="number"
    aria-label="Turns that it lasts"
    placeholder="Turns"
    min="1"
    bind:value={turns}
  />
  <button>Add</button>
  <datalist {id}>
    {#each COMMON as value (value)}<option {value}></option>{/each}
  </datalist>
</form>

<style>
  div:not(:has(button)) {
    display: none;
  }

  .turns {
    width: 80px;
  }
</style>
