<script lang="ts" generics="T">
  import type { FieldValue } from '@darklantern/rules';
  import FieldControl from '$lib/ui/FieldControl.svelte';
  import { sharedField, type Control } from './control';
  import type { Editing } from './editing';

  const { editing, controls }: { editing: Editing<T>; controls: readonly Control<T>[] } = $props();

  const storedBy = ({ subject, change }: Editing<T>, control: Control<T>) => ({
    subject,
    save: (value: FieldValue) => change((thing) => control.set(value, thing)),
  });
</script>

<div class="controls">
  {#each controls as control (control.id)}
    {const field = $derived(sharedField(control, editing.things))}
    {#if field}
      <div class={{ half: control.half }}>
        <FieldControl {field} stored={storedBy(editing, control)} />
      </div>
    {/if}
  {/each}
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .controls > :not(.half) {
    grid-column: span 2;
  }

  .controls :global(textarea) {
    min-height: 10lh;
  }
</style>
