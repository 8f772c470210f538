<!-- A folder in the list of scenes. It opens by itself on the open scene, and on a search. -->
<script lang="ts">
  import type { Id } from '@darklantern/rules';
  import type { PrepEditor } from '@darklantern/table/prep';
  import Closed from '@lucide/svelte/icons/folder';
  import Open from '@lucide/svelte/icons/folder-open';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import { useNotices, useViewpoint } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { takingScenes, type Folder } from './folders';
  import NameDialog from './NameDialog.svelte';

  interface Props {
    prep: PrepEditor;
    /** With only those of its scenes that a search has left. */
    folder: Folder;
    isSearched: boolean;
    children: Snippet;
  }

  const { prep, folder, isSearched, children }: Props = $props();
  const viewpoint = useViewpoint();
  const notices = useNotices();
  const holdsOpenScene = $derived(folder.scenes.some(({ id }) => id === viewpoint.sceneId));
  let chosen = $state<boolean>();
  let renaming = $state(false);
  const isOpen = $derived(isSearched || (chosen ?? holdsOpenScene));

  $effect(() => {
    if (holdsOpenScene) chosen = true;
  });

  const move = (scenes: readonly Id[], to: string) => notices.report(prep.moveToFolder(scenes, to));
  const contents = () =>
    prep.scenes.filter((scene) => scene.folder === folder.name).map(({ id }) => id);
</script>

<li {...takingScenes((scene) => move([scene], folder.name))}>
  <div class="row">
    <button class="quiet grow" aria-expanded={isOpen} onclick={() => (chosen = !isOpen)}>
      {#if isOpen}<Open size={16} />{:else}<Closed size={16} />{/if}
      <span class="clipped">{folder.name}</span>
      <span class="hint">{folder.scenes.length}</span>
    </button>
    <IconButton
      label="Rename the folder {folder.name}"
      icon={Pencil}
      onclick={() => (renaming = true)}
    />
  </div>
  {#if isOpen}<ul class="plain-list stack" aria-label={folder.name}>{@render children()}</ul>{/if}
</li>

{#if renaming}
  <NameDialog
    key="scene folder {folder.name}"
    title="Rename the folder"
    label="Folder name"
    hint="Leave it blank to remove the folder and keep its scenes."
    verb="Rename"
    name={folder.name}
    onname={(to) => move(contents(), to)}
    onclose={() => (renaming = false)}
  />
{/if}

<style>
  li,
  ul {
    gap: inherit;
  }

  .row {
    gap: 0;
  }

  button {
    justify-content: flex-start;
    padding: 0 var(--space-2);
  }

  button > :global(svg) {
    flex: none;
  }

  ul {
    margin-left: var(--space-2);
    padding-left: var(--space-2);
    border-left: 1px solid var(--line);
  }
</style>
