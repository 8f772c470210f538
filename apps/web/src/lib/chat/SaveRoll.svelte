<!-- Names a roll and says who sees it, for a new saved roll or one that is being changed. -->
<script lang="ts">
  import { seated } from '@darklantern/rules';
  import { useTable } from '$lib/table';
  import { useKeptForm } from '$lib/ui/kept-form.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { Audience } from './audience';
  import { forgetRoll, saveRoll, type SavedRoll } from './saved-rolls';

  interface Props {
    roll: SavedRoll;
    /** Whether it has a button already. */
    isSaved?: boolean;
    onclose: () => void;
  }

  const { roll, isSaved = false, onclose }: Props = $props();
  const table = useTable();
  const form = $props.id();

  const keyOf = (to: Audience) => JSON.stringify(to ?? null);

  const kept = useKeptForm(() => ({
    key: `saved roll ${roll.name} ${roll.expression}`,
    start: { name: roll.name, to: roll.to },
  }));
  const { name, to } = $derived($state.snapshot(kept.values));
  let problem = $state<string>();

  const choices = $derived.by(() => {
    const others = seated(table.state).filter(({ id }) => id !== table.seat.id);
    const offered: { label: string; to: Audience }[] = [
      { label: 'Everyone', to: undefined },
      { label: table.isGm ? 'GMs only' : 'You and the GM', to: 'gm' },
      { label: 'Only you', to: [] },
      ...others.map((seat) => ({ label: `You and ${seat.name}`, to: [seat.id] })),
    ];
    // Without a choice of its own, a roll for somebody who has left would show as public.
    const isOffered = offered.some((choice) => keyOf(choice.to) === keyOf(to));
    return isOffered ? offered : [...offered, { label: 'As it was whispered', to }];
  });

  function close() {
    kept.discard();
    onclose();
  }

  function save(event: SubmitEvent) {
    event.preventDefault();
    const { expression } = roll;
    const next = { name: name.trim() || expression.slice(0, 60), expression, to };
    let result = saveRoll(table.client, table.seat, next);
    if (result.ok && isSaved && next.name !== roll.name) result = forgetRoll(table.client, roll);
    if (result.ok) close();
    else problem = result.error;
  }
</script>

<Dialog title="Save this roll" onclose={close}>
  <form id={form} class="stack" onsubmit={save}>
    <p><code>{roll.expression}</code></p>
    <label class="labelled">
      <span>Call it</span>
      <input bind:value={kept.values.name} maxlength="60" placeholder="Longsword" />
    </label>
    <label class="labelled">
      <span>Who sees it</span>
      <select
        bind:value={
          () => keyOf(to),
          (key) => (kept.values.to = choices.find((choice) => keyOf(choice.to) === key)?.to)
        }
      >
        {#each choices as choice (keyOf(choice.to))}
          <option value={keyOf(choice.to)}>{choice.label}</option>
        {/each}
      </select>
    </label>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </form>
  {#snippet footer()}
    <button onclick={close}>Cancel</button>
    <button class="primary" {form}>Save</button>
  {/snippet}
</Dialog>
