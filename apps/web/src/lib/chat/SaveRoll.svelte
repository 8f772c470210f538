<script lang="ts">
  import { untrack } from 'svelte';
  import type { Expression } from '@darklantern/rules/dice';
  import { useTable } from '$lib/table';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { savedRollId } from './saved-rolls';

  const { expression, onclose }: { expression: Expression; onclose: () => void } = $props();
  const table = useTable();
  const form = $props.id();

  let name = $state(untrack(() => expression.comment?.slice(0, 60) ?? ''));
  let problem = $state<string>();

  function save(event: SubmitEvent) {
    event.preventDefault();
    const roll = { name: name.trim() || expression.text.slice(0, 60), expression: expression.text };
    const saved = table.client.act({
      type: 'save-roll',
      id: savedRollId(table.seat, roll.name),
      roll,
    });
    if (saved.ok) onclose();
    else problem = saved.error;
  }
</script>

<Dialog title="Save this roll" {onclose}>
  <form id={form} class="stack" onsubmit={save}>
    <p><code>{expression.text}</code></p>
    <label class="labelled">
      <span>Call it</span>
      <input bind:value={name} maxlength="60" placeholder="Longsword" />
    </label>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </form>
  {#snippet footer()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" {form}>Save</button>
  {/snippet}
</Dialog>
