<script lang="ts">
  import { seated } from '@darklantern/rules';
  import { useTable } from '$lib/table';
  import { watchPresence } from './presence.svelte';

  const MOST_SHOWN = 8;
  const table = useTable();
  const isHere = watchPresence(table.client);
</script>

<ul class="plain-list" aria-label="At the table">
  {#each seated(table.state).slice(0, MOST_SHOWN) as { id, name, role, colour } (id)}
    {const label = $derived(
      `${name}${role === 'gm' && name !== 'GM' ? ' (GM)' : ''}, ${isHere(id) ? 'here' : 'away'}`,
    )}
    <li title={label} class={{ away: !isHere(id) }} style:--seat={colour}>
      <span aria-hidden="true">{[...name][0]}</span><span class="visually-hidden">{label}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
  }

  li {
    position: relative;
    display: grid;
    place-items: center;
    width: 28px;
    height: 28px;
    margin-left: -4px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--seat);
    color: var(--night);
    font-size: var(--text-xs);
    font-weight: 700;
    text-transform: uppercase;
  }

  .away {
    background: var(--surface-high);
    color: var(--text-soft);
  }

  @media (max-width: 600px) {
    ul {
      display: none;
    }
  }
</style>
