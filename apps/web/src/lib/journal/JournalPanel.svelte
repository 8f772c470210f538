<script lang="ts">
  import { useNotices, useTable } from '$lib/table';
  import { MOST_JOURNAL_CHARACTERS, mountJournal } from './editor';

  const table = useTable();
  const notices = useNotices();
  const FULL = `The journal may hold at most ${MOST_JOURNAL_CHARACTERS.toLocaleString('en')} characters.`;

  const editor = (page: HTMLElement) =>
    mountJournal(page, table.client, () => notices.notify(FULL));
</script>

<h2>Party journal</h2>
<p class="hint">Everyone at the table reads and writes it, online or not.</p>
<div inert={table.snapshot.unseated === 'removed'} {@attach editor}></div>

<style>
  div {
    flex: 1;
    min-height: 120px;
    margin-top: var(--space-2);
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--night);
  }

  div:focus-within {
    border-color: var(--amber-bright);
  }

  @media (pointer: coarse) {
    div {
      font-size: 16px;
    }
  }
</style>
