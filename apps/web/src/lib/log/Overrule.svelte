<!-- The GM's say on a card: take it out, put damage in its place, or both. On a ruling: take it back. -->
<script lang="ts">
  import {
    deepEqual,
    hitPointsIn,
    inOrder,
    liveScenes,
    planOverruling,
    previewOverruling,
    realNameOf,
    rulingOn,
    scaled,
    type Id,
  } from '@darklantern/rules';
  import type { Row } from '@darklantern/table';
  import { untrack } from 'svelte';
  import { useActions, useTable } from '$lib/table';
  import { useKeptForm } from '$lib/ui/kept-form.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import BeforeAndAfter from './BeforeAndAfter.svelte';
  import { readDamages, type TypedDamage } from './damages';
  import { followLog } from './history.svelte';

  /** With `line`, the ruling is on that one creature of a group. */
  const props: { row: Row; line?: number; onclose: () => void; onruled: () => void } = $props();
  const table = useTable();
  const actions = useActions();
  const form = $props.id();
  const log = followLog(table);

  const [row, line] = untrack(() => [props.row, props.line] as const);
  const { creatures = [], effect } = row.outcome.card?.group ?? {};
  /** The one creature that the ruling is about, where it is of a group's card. */
  const creature = creatures[line ?? (creatures.length === 1 ? 0 : -1)];
  const takingBack = row.action.type === 'overrule';
  function nameOf(id: Id) {
    const token = table.state.tokens[id];
    return token && realNameOf(token);
  }
  const blank = (token: Id): TypedDamage => ({ token, damage: null, fire: false });
  const hurtOrHealed = creature
    ? [creature.token]
    : row.outcome.effects.flatMap((one) =>
        'path' in one && one.path[2] === 'damage' ? one.path.slice(1, 2) : [],
      );

  const kept = useKeptForm(() => ({
    key: `ruling ${row.id} ${line}`,
    start: {
      takingOut: true,
      ruling: '',
      /** Undefined until the GM says. */
      turnBack: undefined as boolean | undefined,
      damages: [...new Set(hurtOrHealed)].filter(nameOf).map(blank),
    },
  }));
  const { takingOut, ruling, damages } = $derived(kept.values);

  const typed = $derived(readDamages(damages, nameOf));
  const instead = $derived(typed.ok ? typed.value : []);
  const others = $derived(
    inOrder(table.state.tokens)
      .filter(
        ({ id, scene }) =>
          liveScenes(table.state).includes(scene ?? '') &&
          !damages.some(({ token }) => token === id),
      )
      .sort((a, b) => a.name.localeCompare(b.name)),
  );

  function plan(keepTurn: boolean) {
    const chapters = log();
    return chapters?.ok
      ? planOverruling(chapters.value, table.state, row.id, { keepTurn, line })
      : chapters;
  }

  const preferred = $derived(plan(false));
  const keepingTurn = $derived(
    preferred?.ok && !preferred.value.action.keepsTurn ? plan(true) : preferred,
  );
  const usedTurn = $derived(
    !takingBack &&
      preferred?.ok &&
      keepingTurn?.ok &&
      !deepEqual(preferred.value.action.changes, keepingTurn.value.action.changes),
  );
  /** Damage in a card's place settles it, so there is nothing to play again. */
  const turnBack = $derived(kept.values.turnBack ?? instead.length === 0);
  const planned = $derived(usedTurn && !turnBack ? keepingTurn : preferred);

  const action = $derived.by(() => {
    const base = takingOut ? planned?.ok && planned.value.action : rulingOn(row, line);
    return base ? { ...base, instead } : undefined;
  });
  const preview = $derived(
    typed.ok ? action && previewOverruling(table.state, table.seat, action, hurtOrHealed) : typed,
  );

  function close() {
    kept.discard();
    props.onclose();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!action || !typed.ok || !actions.act({ ...action, ruling })) return;
    props.onruled();
    close();
  }
</script>

<Dialog
  title={takingBack
    ? 'Take back this ruling'
    : `Overrule this ${line === undefined ? 'result' : 'line'}`}
  onclose={close}
>
  <form id={form} class="stack" onsubmit={submit}>
    <p>
      “{rulingOn(row, line).title}” stays in the log, marked as
      {takingBack ? 'taken back' : 'overruled'}, and everyone sees what you decide.
    </p>
    <label class="labelled">
      <span>Your ruling</span>
      <input
        bind:value={kept.values.ruling}
        maxlength="1000"
        placeholder="Optional, such as: it had cover"
      />
    </label>
    {#if !takingBack}
      <label class="row">
        <input type="checkbox" bind:checked={kept.values.takingOut} />
        Undo what it did, and keep what came later
      </label>
    {/if}
    {#if takingOut}
      {#if usedTurn}
        <label class="row">
          <input
            type="checkbox"
            bind:checked={() => turnBack, (to) => (kept.values.turnBack = to)}
          />
          Give back the turn or the question that it used
        </label>
      {/if}
      {#if !planned}
        <p class="hint" role="status">Reading the log…</p>
      {:else if !planned.ok}
        <p class="problem" role="alert">{planned.error}</p>
      {:else if planned.value.answers.length > 0}
        <p class="hint">
          The answers to its questions go with it: {planned.value.answers.join('; ')}.
        </p>
      {/if}
    {/if}
    {#if !takingBack && damages.length + others.length > 0}
      <fieldset class="stack">
        <legend class="hint">Damage to deal, if any. A negative number heals.</legend>
        {#each damages as change (change.token)}
          {const name = $derived(nameOf(change.token))}
          <div class="row">
            <span class="grow clipped">{name}</span>
            <input type="number" aria-label="Damage to {name}" bind:value={change.damage} />
            <label class="row">
              <input type="checkbox" aria-label="Fire, to {name}" bind:checked={change.fire} />Fire
            </label>
          </div>
        {/each}
        {#if creature && effect?.damage && damages[0]}
          {const { amount, kind } = effect.damage}
          <div class="row">
            {#each Object.entries({ None: 0, Half: 1 / 2, Full: 1 }) as [label, by] (label)}
              {const damage = $derived(hitPointsIn(table.view, scaled(amount, by)))}
              <button
                type="button"
                class="grow"
                aria-pressed={(damages[0].damage ?? 0) === damage}
                onclick={() =>
                  (damages[0] = { token: creature.token, damage, fire: kind === 'fire' })}
              >
                {label}{damage > 0 ? ` (${damage})` : ''}
              </button>
            {/each}
          </div>
        {/if}
        {#if others.length > 0}
          <Menu
            label="Add a token"
            options={others.map((token) => ({ label: realNameOf(token), value: token.id }))}
            onchoose={(token) => damages.push(blank(token))}
          />
        {/if}
      </fieldset>
    {/if}
    {#if preview?.ok}
      <BeforeAndAfter previews={preview.value} />
    {:else if preview}
      <p class="problem" role="alert">{preview.error}</p>
    {/if}
  </form>
  {#snippet footer()}
    <button onclick={close}>Cancel</button>
    <button class="primary" {form} disabled={!preview?.ok}>
      {takingBack ? 'Take it back' : 'Overrule'}
    </button>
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
