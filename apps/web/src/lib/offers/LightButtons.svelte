<!-- What a token can do with the light that it carries, and with those within its reach. -->
<script lang="ts">
  import { CARRIED_PRESETS, lightsInReach, SOURCE_PRESETS, type Token } from '@darklantern/rules';
  import { useActions, useTable } from '$lib/table';
  import { durationInWords } from '$lib/ui/duration';
  import Menu from '$lib/ui/Menu.svelte';

  const { token, full = false }: { token: Token; full?: boolean } = $props();
  const table = useTable();
  const actions = useActions();

  const { id, light } = $derived(token);
  const scene = $derived(table.state.scenes[token.scene ?? '']);
  const nearby = $derived(scene ? lightsInReach(scene, token) : []);
  const fuel = $derived(
    light && light.fuel !== null ? `${durationInWords(light.fuel)} left` : undefined,
  );

  const FRESH = [
    ...CARRIED_PRESETS.map((value) => ({ value, label: SOURCE_PRESETS[value].name })),
    { value: null, label: 'Nothing' },
  ];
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
  <button
    class={other.kind}
    onclick={() =>
      scene &&
      actions.act({ type: 'switch-placed-light', scene: scene.id, light: other.id, on: !other.on })}
  >
    {other.on ? 'Put out' : 'Light'} the dropped {other.name}
  </button>
{/each}
{#if full}
  <Menu
    label="Carry a fresh light"
    options={FRESH}
    onchoose={(preset) => actions.act({ type: 'carry-light', token: id, preset })}
  />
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
