<!-- Typed text that the table does not have, to be copied even if its thing has gone. -->
<script lang="ts">
  import { useDrafts } from '$lib/table';

  const drafts = useDrafts();
</script>

<h3>Typed, but not saved</h3>
{#each drafts.unsaved as { key, label, text, base, problem } (key)}
  <div class="stack" role="group" aria-label={label}>
    <div class="row">
      <strong class="grow">{label}</strong>
      <button class="quiet" onclick={() => drafts.discard(key)}>Discard</button>
    </div>
    {#if problem}<p class="hint">{problem}</p>{/if}
    {#if base !== undefined}
      <textarea readonly rows="2" aria-label="What was typed" value={text}></textarea>
    {/if}
  </div>
{/each}
