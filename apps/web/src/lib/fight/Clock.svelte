<script lang="ts">
  import { useActions, useTable } from '$lib/table';
  import { durationInWords } from '$lib/ui/duration';

  const table = useTable();
  const actions = useActions();
  const wait = (span: 'round' | 'dungeon-turn') =>
    actions.act({ type: 'wait', span, from: table.state.clock });
</script>

<p>On the table's clock: <strong>{durationInWords(table.state.clock)}</strong></p>
{#if table.isGm && !table.state.fight}
  <div class="row">
    <button class="grow" onclick={() => wait('round')}>A round passes</button>
    <button class="grow" onclick={() => wait('dungeon-turn')}>Ten minutes pass</button>
  </div>
{/if}
<p class="hint">Lit torches and lanterns burn down as it runs, and so do fires.</p>
