<script lang="ts">
  import type { Progress } from '@darklantern/table';
  import { describeProgress } from './progress';

  const { progress }: { progress: Progress } = $props();
</script>

<label class="stack">
  {#if progress.unit === 'upload'}
    <span>Sending this table’s whole log to the relay. Keep this tab open.</span>
    <progress></progress>
  {:else}
    <span>Catching up: {describeProgress(progress)}.</span>
    <progress value={progress.done} max={progress.total}></progress>
  {/if}
</label>

<style>
  progress {
    width: 100%;
    accent-color: var(--amber);
  }
</style>
