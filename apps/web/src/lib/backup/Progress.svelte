<script lang="ts">
  import type { TaskStatus } from './task-status.svelte';

  const { task }: { task: TaskStatus } = $props();
</script>

{#if task.doing}<p class="hint" aria-live="polite">{task.doing}</p>{/if}
{#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}
