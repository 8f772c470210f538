<script lang="ts">
  import { SCENE_LIMITS, type SceneSettings } from '@darklantern/rules';
  import type { SceneListing } from '@darklantern/table/prep';
  import { alignScene, changeArt } from '$lib/import';
  import { controlsFor, half } from '$lib/inspector/control';
  import Controls from '$lib/inspector/Controls.svelte';
  import { useActions, useTable } from '$lib/table';

  const scene = controlsFor<SceneSettings>();
  const CONTROLS = [
    half(scene.choice('ambientLight', 'Ambient light', { 0: 'None', 1: 'Dim', 2: 'Bright' })),
    half(
      scene.choice('ambientDarkness', 'Ambient Darkness', { 0: 'None', 1: 'Weak', 2: 'Strong' }),
    ),
    scene.number('width', 'Columns', 1, SCENE_LIMITS.side),
    scene.number('height', 'Rows', 1, SCENE_LIMITS.side),
    scene.toggle('tracksLight', 'Track light', 'Off, every tile is bright and no fuel burns.'),
    scene.toggle('showsGrid', 'Show the grid'),
  ];

  const { listing }: { listing: SceneListing } = $props();
  const table = useTable();
  const actions = useActions();
  const { id, settings } = $derived(listing);

  const set = (fields: Partial<SceneSettings>) => actions.edit([{ op: 'settings', fields }]);
</script>

<Controls things={[settings]} controls={CONTROLS} onchange={(change) => set(change(settings))} />
{#if !table.state.settings.light}
  <p class="warning">Light is switched off for the whole table, so every tile is bright.</p>
{/if}
<div class="row wrap">
  <button onclick={() => changeArt(id)}>
    {settings.art ? 'Change the image' : 'Add an image'}
  </button>
  {#if settings.art}
    <button onclick={() => alignScene(id)}>Align the grid</button>
    <button class="quiet" onclick={() => set({ art: null })}>Remove the image</button>
  {/if}
</div>
