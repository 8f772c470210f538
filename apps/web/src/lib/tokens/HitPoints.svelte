<!-- A token's health. Whoever plays it can type a change: -7, +3, or the new total. -->
<script lang="ts">
  import { tokenName, type Token } from '@darklantern/rules';
  import { useActions, useNotices, useTable } from '$lib/table';
  import { readHitPoints } from './hit-points';

  const { token }: { token: Token } = $props();
  const table = useTable();
  const actions = useActions();
  const notices = useNotices();
  const { hp, max, unknown } = $derived(table.view.health(token));
  let typed = $state('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const by = readHitPoints(typed, hp);
    if (notices.report(by) && actions.act({ type: 'hit-points', token: token.id, ...by.value }))
      typed = '';
  }
</script>

<form class="row" onsubmit={submit}>
  <span
    class={['bar grow', { low: hp * 2 < max }]}
    role="img"
    aria-label={unknown ? 'Hit points unknown' : `${hp} of ${max} hit points`}
    style:--share="{unknown ? 0 : (100 * hp) / Math.max(1, max)}%"
  >
    {unknown ? '?' : `${hp}/${max}`}
  </span>
  {#if table.controls(token)}
    <input
      bind:value={typed}
      class={{ long: typed.length > 3 }}
      aria-label="Change {tokenName(token)}'s hit points"
      placeholder="±"
      title="Type -7, +3, a new total, or -5 fire, then Enter"
      autocomplete="off"
      enterkeyhint="done"
    />
  {/if}
</form>

<style>
  form {
    gap: var(--space-1);
  }

  .bar {
    --fill: #2b5d3b;
    min-width: 56px;
    padding: 2px var(--space-2);
    border-radius: 6px;
    background: linear-gradient(90deg, var(--fill) var(--share), var(--surface-high) 0);
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: center;
  }

  .low {
    --fill: #86332c;
  }

  input {
    width: 48px;
    padding-inline: var(--space-1);
    text-align: center;
  }

  /* Room for "-12 fire", whose sign would otherwise scroll out of sight. */
  input.long {
    width: 5em;
  }
</style>
