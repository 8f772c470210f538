<script lang="ts">
  import type { TaskStatus } from './task-status.svelte';

  const { task }: { task: TaskStatus } = $props();
</script>

{#if task.doing}<p class="hint" aria-live="polite">{task.doing}</p>{/if}
{#if task.share !== undefined}<progress aria-label="Progress" value={task.share}
  ></progress>{:else if task.doing}<progress aria-label="Progress"></progress>{/if}
{#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}

<style>
  progress {
    /* A dialog that scrolls would squeeze it to nothing. */
    flex: none;
    width: 100%;
    accent-color: var(--amber);
  }
</style>
