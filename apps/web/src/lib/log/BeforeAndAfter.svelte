<!-- What an overruling would change. -->
<script lang="ts">
  import type { Preview } from '@darklantern/rules';

  const { previews }: { previews: readonly Preview[] } = $props();
</script>

{#if previews.length === 0}
  <p class="hint">Nothing on the table changes.</p>
{:else}
  <table aria-label="Before and after">
    <thead>
      <tr><td></td><th scope="col">Before</th><th scope="col">After</th></tr>
    </thead>
    {#each previews as { subject, token, lines } (token)}
      <tbody>
        <tr><th class="subject" scope="rowgroup" colspan="3">{subject}</th></tr>
        {#each lines as { label, before = 'none', after = 'none' }, i (i)}
          <tr>
            <th scope="row">{label}</th>
            <td>{before}</td>
            <td class={{ changed: before !== after }}>{after}</td>
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
{/if}

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
    color: var(--text-soft);
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: 2px var(--space-2) 2px 0;
    font-weight: 400;
    text-align: left;
    vertical-align: top;
    overflow-wrap: anywhere;
  }

  thead {
    color: var(--text-quiet);
    font-size: var(--text-xs);
  }

  .subject {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .subject,
  .changed {
    color: var(--text);
    font-weight: 600;
  }

  tbody tr:last-child > * {
    padding-bottom: var(--space-2);
  }
</style>
