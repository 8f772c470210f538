<script lang="ts">
  import type { Progress } from '@darklantern/table';
  import { describeProgress } from './progress';

  const { progress }: { progress: Progress } = $props();
</script>

<label class="stack">
  <span>Catching up: {describeProgress(progress)}.</span>
  <progress value={progress.done} max={progress.total}></progress>
</label>

<style>
  progress {
    width: 100%;
    accent-color: var(--amber);
  }
</style>
