<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity';

  /** By path, the folders that have been opened or closed. It outlasts a look at another tab. */
  const opened = new SvelteMap<string | null, boolean>();
</script>

<script lang="ts">
  import { inKeyOrder, pinMark, pinTitle, tableName } from '@darklantern/rules';
  import type { Notebook, PageListing } from '@darklantern/table/notebook';
  import Download from '@lucide/svelte/icons/download';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Upload from '@lucide/svelte/icons/upload';
  import { remember } from '$lib/browser/preferences';
  import { useLayout } from '$lib/layout/layout.svelte';
  import { titleOf } from '$lib/page/links';
  import NameDialog from '$lib/scenes/NameDialog.svelte';
  import { useDock, useNotices, useTable, useViewpoint } from '$lib/table';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Fold from '$lib/ui/Fold.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Entry from './Entry.svelte';
  import { fileOf, useFiles } from './files';
  import FolderList from './FolderList.svelte';
  import { folderTree, pagesUnder, type Folder } from './folders';
  import PinMark from './PinMark.svelte';
  import { usePinOpening } from './pins';
  import WideButton from './WideButton.svelte';

  /** Up to this many pages, folders start open. */
  const FEW_PAGES = 30;

  const { notebook }: { notebook: Notebook } = $props();
  const [table, viewpoint, dock, notices] = [useTable(), useViewpoint(), useDock(), useNotices()];
  const [files, openPin, layout] = [useFiles(), usePinOpening(), useLayout()];
  let adding = $state.raw<Folder>();
  let renaming = $state.raw<Folder>();
  let erasing = $state.raw<PageListing>();
  let chooser = $state<HTMLInputElement>();

  const pages = $derived(table.notebook?.pages ?? []);
  const bin = $derived(table.notebook?.bin ?? []);
  const tree = $derived(folderTree(pages));
  const scene = $derived(viewpoint.sceneId);
  const pins = $derived(scene === null ? [] : inKeyOrder(viewpoint.pinsIn(scene)));

  const isOpen = ({ path }: Folder) => opened.get(path) ?? pages.length <= FEW_PAGES;

  function add(title: string): boolean {
    const made = notebook.create({ title, folder: adding?.path });
    if (!notices.report(made)) return false;
    remember('reading-view', 'false');
    dock.read({ kind: 'page', id: made.value });
    return true;
  }

  /** The folders inside it keep their places. */
  function rename(folder: Folder, path: string): boolean {
    const moves = pagesUnder(folder).map(({ id, folder: was }) =>
      notebook.move([id], `${path}/${was?.slice(folder.path?.length)}`),
    );
    return moves.every((moved) => notices.report(moved));
  }

  function importChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    void files.open(notebook, [...(input.files ?? [])]);
    input.value = '';
  }

  const exportAll = () =>
    files.save(
      `${tableName(table.state.settings)} notebook`,
      pages.map((page) => fileOf(notebook, page)),
    );
</script>

<div class="row">
  <button class="grow" onclick={() => (adding = tree)}><Plus size={16} />New page</button>
  <IconButton label="Import Markdown" icon={Upload} onclick={() => chooser?.click()} />
  <IconButton label="Export every page as Markdown" icon={Download} onclick={exportAll} />
  {#if layout.isDockBelow && !dock.reading}<WideButton />{/if}
  <input
    bind:this={chooser}
    type="file"
    accept=".md,.markdown,.txt,.zip,image/*"
    multiple
    hidden
    onchange={importChosen}
  />
</div>
<FolderList
  {notebook}
  folder={tree}
  {isOpen}
  ontoggle={(folder) => opened.set(folder.path, !isOpen(folder))}
  onadd={(folder) => (adding = folder)}
  onrename={(folder) => (renaming = folder)}
/>
{#if pages.length === 1}
  <p class="hint">
    A new page is not shared until you share it. It can hold tables, pictures, links and dice.
  </p>
{/if}

{#if scene !== null && pins.length > 0}
  <Fold title="Key to {table.sceneName(scene)}">
    <ul class="plain-list" aria-label="Key">
      {#each pins as pin (pin.id)}
        <li>
          <Entry
            aria-current={dock.reading?.kind === 'pin' && dock.reading.id === pin.id}
            onclick={() => openPin(scene, pin.id)}
          >
            <PinMark mark={pinMark(pin)} isHidden={pin.hidden} />
            <span class="clipped">{pinTitle(pin)}</span>
          </Entry>
        </li>
      {/each}
    </ul>
    <button onclick={() => dock.read({ kind: 'key', scene })}>
      <ListOrdered size={16} />Read the whole key
    </button>
  </Fold>
{/if}

{#if bin.length > 0}
  <Fold title="Bin" folded>
    <ul class="plain-list" aria-label="Bin">
      {#each bin as page (page.id)}
        <li class="row">
          <Entry onclick={() => dock.read({ kind: 'page', id: page.id })}>
            <span class="clipped">{titleOf(page)}</span>
          </Entry>
          <IconButton
            label="Restore {titleOf(page)}"
            icon={Undo}
            onclick={() => notices.report(notebook.takeFromBin(page.id))}
          />
          <IconButton label="Erase {titleOf(page)}" icon={Trash} onclick={() => (erasing = page)} />
        </li>
      {/each}
    </ul>
  </Fold>
{/if}

{#if adding}
  <NameDialog
    key="a new page in {adding.path}"
    title={adding.path ? `New page in ${adding.name}` : 'New page'}
    label="Title"
    hint={table.isGm
      ? 'It is GM-only until you share it.'
      : 'Only you and the GM have it until you share it.'}
    verb="Create"
    name=""
    required
    onname={add}
    onclose={() => (adding = undefined)}
  />
{:else if renaming}
  {const folder = $derived(renaming)}
  <NameDialog
    key="page folder {folder.path}"
    title="Rename the folder"
    label="Folder name"
    hint="Leave it blank to remove the folder and keep its pages."
    verb="Rename"
    name={folder.path ?? ''}
    onname={(path) => rename(folder, path)}
    onclose={() => (renaming = undefined)}
  />
{:else if erasing}
  {const { id } = $derived(erasing)}
  <Confirm
    title="Erase {titleOf(erasing)}?"
    text="It goes for good, with any GM-only passages. Only an earlier snapshot will still hold it."
    verb="Erase"
    onconfirm={() => notices.report(notebook.erase(id))}
    onclose={() => (erasing = undefined)}
  />
{/if}

<style>
  .row {
    gap: var(--space-1);
  }
</style>
