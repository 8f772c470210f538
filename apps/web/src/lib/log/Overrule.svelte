<!-- The GM's say on a result: reverse it, put another in its place, or both. -->
<script lang="ts">
  import { inOrder, type Id } from '@darklantern/rules';
  import type { Row } from '@darklantern/table';
  import { untrack } from 'svelte';
  import { useActions, useTable } from '$lib/table';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { gistOf } from './wording';

  const { row, onclose, onruled }: { row: Row; onclose: () => void; onruled: () => void } =
    $props();
  const table = useTable();
  const actions = useActions();
  const form = $props.id();

  const { card, reversal = [] } = untrack(() => row.outcome);
  const title = gistOf(card);
  const tokensIn = (effects: typeof reversal) => [
    ...new Set(effects.flatMap((effect) => ('path' in effect && effect.path[1]) || [])),
  ];
  const blank = (token: Id) => ({ token, damage: null as number | null, fire: false });
  const nameOf = (token: Id) => table.state.tokens[token]?.name;

  let reversing = $state(true);
  let ruling = $state('');
  const changes = $state(
    tokensIn(reversal.filter(({ op }) => op === 'add'))
      .filter(nameOf)
      .map(blank),
  );

  const touched = $derived(tokensIn(reversal).flatMap((token) => nameOf(token) ?? []));
  const others = $derived(
    inOrder(table.state.tokens)
      .filter(
        ({ id, scene }) =>
          scene === table.state.current && !changes.some(({ token }) => token === id),
      )
      .sort((a, b) => a.name.localeCompare(b.name)),
  );

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    changes.push(blank(select.value));
    select.value = '';
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const ruled = actions.act({
      type: 'overrule',
      action: row.id,
      title,
      reversal: reversing ? reversal : [],
      instead: changes.flatMap(({ token, damage, fire }) =>
        damage ? { token, by: -damage, fire } : [],
      ),
      ruling,
    });
    if (!ruled) return;
    onruled();
    onclose();
  }
</script>

<Dialog title="Overrule this result" {onclose}>
  <form id={form} class="stack" onsubmit={submit}>
    <p>“{title}” stays in the log, marked as overruled, and everyone sees what you decide.</p>
    <label class="labelled">
      <span>Your ruling</span>
      <input bind:value={ruling} maxlength="1000" placeholder="Optional, such as: it had cover" />
    </label>
    {#if touched.length > 0}
      <label class="row">
        <input type="checkbox" bind:checked={reversing} />
        Undo what it did to {new Intl.ListFormat('en-GB').format(touched)}
      </label>
    {/if}
    {#if changes.length + others.length > 0}
      <fieldset class="stack">
        <legend class="hint">Damage to deal, if any. A negative number heals.</legend>
        {#each changes as change (change.token)}
          {const name = $derived(nameOf(change.token))}
          <div class="row">
            <span class="grow clipped">{name}</span>
            <input type="number" aria-label="Damage to {name}" bind:value={change.damage} />
            <label class="row">
              <input type="checkbox" aria-label="Fire, to {name}" bind:checked={change.fire} />Fire
            </label>
          </div>
        {/each}
        {#if others.length > 0}
          <select aria-label="Add a token" onchange={add}>
            <option value="">Add a token…</option>
            {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        {/if}
      </fieldset>
    {/if}
  </form>
  {#snippet footer()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" {form}>Overrule</button>
  {/snippet}
</Dialog>

<style>
  legend {
    padding: 0 0 var(--space-2);
  }

  [type='number'] {
    width: 80px;
  }
</style>
