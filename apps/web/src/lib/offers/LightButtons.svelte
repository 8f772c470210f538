<!-- What a token can do with the light that it carries, and with those within its reach. -->
<script lang="ts">
  import { CARRIED_PRESETS, lightsInReach, SOURCE_PRESETS, type Token } from '@darklantern/rules';
  import { useActions, useTable } from '$lib/table';
  import { durationInWords } from '$lib/ui/duration';

  const { token, full = false }: { token: Token; full?: boolean } = $props();
  const table = useTable();
  const actions = useActions();

  const { id, light } = $derived(token);
  const scene = $derived(table.state.scenes[token.scene ?? '']);
  const nearby = $derived(scene ? lightsInReach(scene, token) : []);
  const fuel = $derived(
    light && light.fuel !== null ? `${durationInWords(light.fuel)} left` : undefined,
  );

  function takeOut({ currentTarget: menu }: Event & { currentTarget: HTMLSelectElement }) {
    actions.act({
      type: 'carry-light',
      token: id,
      preset: CARRIED_PRESETS[menu.selectedIndex - 1] ?? null,
    });
    menu.selectedIndex = 0;
  }
</script>

{#if light}
  <button
    class={light.kind}
    title={fuel}
    onclick={() => actions.act({ type: 'switch-light', token: id, on: !light.on })}
  >
    {light.on ? 'Put out' : 'Light'}
    {light.name}
  </button>
  {#if full && scene}<button onclick={() => actions.act({ type: 'drop-light', token: id })}>
      Drop {light.name}
    </button>{/if}
  {#if full && fuel}<span class="hint">{fuel}</span>{/if}
{/if}
{#each nearby as other (other.id)}
  <button
    class={other.kind}
    onclick={() => actions.act({ type: 'pick-up-light', token: id, light: other.id })}
  >
    Pick up {other.name}
  </button>
{/each}
{#if full}
  <select aria-label="Carry a fresh light" onchange={takeOut}>
    <option>Carry a fresh light…</option>
    {#each CARRIED_PRESETS as preset (preset)}<option>{SOURCE_PRESETS[preset].name}</option>{/each}
    <option>Nothing</option>
  </select>
{/if}

<style>
  button {
    font-size: var(--text-sm);
  }

  .light {
    color: var(--amber);
  }

  .darkness {
    color: var(--violet);
  }
</style>
