<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    name: string;
    /** Says whether the name was taken. */
    onrename: (name: string) => boolean;
    onclose: () => void;
  }

  const { name, onrename, onclose }: Props = $props();
  const form = $props.id();
  let typed = $state(untrack(() => name));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (onrename(typed.trim())) onclose();
  }
</script>

<Dialog title="Rename the scene" {onclose}>
  <form id={form} onsubmit={submit}>
    <label class="labelled">
      <span>Scene name</span>
      <input required bind:value={typed} onfocus={(event) => event.currentTarget.select()} />
    </label>
    <p class="hint">The players are told this name when the scene is shown.</p>
  </form>
  {#snippet footer()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" {form} disabled={typed.trim() === ''}>Rename</button>
  {/snippet}
</Dialog>
