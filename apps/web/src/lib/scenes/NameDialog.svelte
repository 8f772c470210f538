<script lang="ts">
  import { useKeptForm } from '$lib/ui/kept-form.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    /** Tells the thing that is named from every other, for keeping what is typed. */
    key: string;
    title: string;
    label: string;
    hint: string;
    verb: string;
    name: string;
    required?: boolean;
    /** Names that are a press away. */
    suggestions?: readonly string[];
    /** Says whether the name was taken. */
    onname: (name: string) => boolean;
    onclose: () => void;
  }

  const {
    key,
    title,
    label,
    hint,
    verb,
    name,
    required,
    suggestions = [],
    onname,
    onclose,
  }: Props = $props();
  const form = $props.id();
  const kept = useKeptForm(() => ({ key: `${label} for ${key}`, start: { name } }));
  const typed = $derived(kept.values.name);

  function close() {
    kept.discard();
    onclose();
  }

  function give(chosen: string) {
    if (onname(chosen)) close();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    give(typed.trim());
  }
</script>

<Dialog {title} onclose={close}>
  <form id={form} class="stack" onsubmit={submit}>
    <label class="labelled">
      <span>{label}</span>
      <input
        {required}
        bind:value={kept.values.name}
        onfocus={(event) => event.currentTarget.select()}
      />
    </label>
    {#if suggestions.length > 0}
      <div class="row wrap">
        {#each suggestions as suggestion (suggestion)}
          <button type="button" onclick={() => give(suggestion)}>{suggestion}</button>
        {/each}
      </div>
    {/if}
    <p class="hint">{hint}</p>
  </form>
  {#snippet footer()}
    <button onclick={close}>Cancel</button>
    <button class="primary" {form} disabled={required && typed.trim() === ''}>{verb}</button>
  {/snippet}
</Dialog>
