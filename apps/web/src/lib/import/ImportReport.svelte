<script lang="ts">
  import { count } from '@darklantern/maps';
  import type { Id } from '@darklantern/rules';
  import { useNotices, useTable, useViewpoint } from '$lib/table';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { Importer, Report } from './importer.svelte';
  import Sentences from './Sentences.svelte';

  const { report, importer }: { report: Report; importer: Importer } = $props();
  const table = useTable();
  const viewpoint = useViewpoint();
  const notices = useNotices();
  const onclose = () => importer.close();

  const entries = $derived(
    report.added.flatMap((added) => {
      const scene = table.prep?.board(added.id)?.scene;
      return scene ? { ...added, scene } : [];
    }),
  );
  const only = $derived(entries.length === 1 ? entries[0] : undefined);

  function show(scene: Id) {
    if (!table.prep || !notices.report(table.prep.show(scene))) return;
    viewpoint.opened = null;
    onclose();
  }
</script>

<Dialog title="Imported {only ? only.scene.name : count(entries.length, 'scene')}" {onclose}>
  {#each entries as { id, scene, format, notices, imagePath } (id)}
    <section class="stack" aria-label={scene.name}>
      <h3>{only ? format : `${scene.name} · ${format}`}</h3>
      <Sentences sentences={notices} />
      {#if !scene.art && scene.artFrame}
        <p class="warning">
          This map’s image is a separate file{#if imagePath}, <code>{imagePath}</code>{/if}. The
          scene works without it, and you can add it later from the Scenes panel.
        </p>
      {/if}
      <div class="row wrap">
        {#if scene.art}
          <button onclick={() => importer.align(id)}>Align the grid</button>
        {:else if scene.artFrame}
          <button onclick={() => importer.pickArt(id)}>Choose the image</button>
        {/if}
        {#if !only}<button onclick={() => show(id)}>Show to the table</button>{/if}
      </div>
    </section>
  {/each}
  {#each report.skipped as sentence, index (index)}<p class="warning">{sentence}</p>{/each}
  <p class="hint">
    Players see nothing of a scene until you show it, and are not told its name until you rename it.
  </p>

  {#snippet footer()}
    <button onclick={onclose}>Keep preparing</button>
    {#if only}<button class="primary" onclick={() => show(only.id)}>Show to the table</button>{/if}
  {/snippet}
</Dialog>

<style>
  div:empty {
    display: none;
  }
</style>
