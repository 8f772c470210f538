<script lang="ts">
  import { JOURNAL_PAGE, type Notebook, type PageListing } from '@darklantern/table/notebook';
  import BookOpenText from '@lucide/svelte/icons/book-open-text';
  import type { Snippet } from 'svelte';
  import { recall, remember } from '$lib/browser/preferences';
  import { titleOf } from '$lib/page/links';
  import NameDialog from '$lib/scenes/NameDialog.svelte';
  import { useDock, useNotices, useTable } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import { accessInWords } from './access';
  import AccessIcon from './AccessIcon.svelte';
  import { contentOf, fileOf, useFiles } from './files';
  import { folderTree, pathsUnder } from './folders';
  import Head from './Head.svelte';
  import PageBody from './PageBody.svelte';
  import ShareDialog from './ShareDialog.svelte';

  interface Props {
    notebook: Notebook;
    page: PageListing;
    /** For a page that a pin has opened: the pin's heading, its buttons and its own text. */
    title?: string;
    tools?: Snippet;
    children?: Snippet;
  }

  const { notebook, page, title, tools: pinTools, children }: Props = $props();
  const [table, notices, dock, files] = [useTable(), useNotices(), useDock(), useFiles()];
  let dialog = $state<'rename' | 'move' | 'share'>();
  let prefersReading = $state(recall('reading-view') === 'true');
  const onclose = () => (dialog = undefined);

  const isJournal = $derived(page.id === JOURNAL_PAGE);
  const isInBin = $derived(table.notebook?.bin.some(({ id }) => id === page.id) ?? false);
  const mayWrite = $derived(page.mayWrite && !isInBin && table.snapshot.unseated !== 'removed');
  const mayFile = $derived(mayWrite && !isJournal);
  const mayManage = $derived(mayFile && page.mayManage);

  function toggleReading() {
    prefersReading = !prefersReading;
    remember('reading-view', String(prefersReading));
  }

  function duplicate() {
    const { id, folder } = page;
    const name = `${titleOf(page).slice(0, 190)} (copy)`;
    const made = notebook.create({ title: name, folder, content: contentOf(notebook, id) });
    if (notices.report(made)) dock.read({ kind: 'page', id: made.value });
  }

  function remove() {
    if (!notices.report(notebook.moveToBin(page.id))) return;
    notices.notify('The page is in the bin, at the foot of the contents.');
    dock.reading = null;
  }

  const save = () => files.save(titleOf(page), [{ ...fileOf(notebook, page), folder: null }]);

  const choices = $derived([
    ...(mayFile
      ? [
          { label: 'Rename', value: () => (dialog = 'rename') },
          { label: 'Move to a folder', value: () => (dialog = 'move') },
        ]
      : []),
    { label: 'Make a copy', value: duplicate },
    { label: 'Export as Markdown', value: save },
    ...(mayManage ? [{ label: 'Delete', value: remove }] : []),
  ]);
</script>

<Head title={title ?? titleOf(page)}>
  {#snippet tools()}
    {@render pinTools?.()}
    {#if mayWrite}
      <IconButton
        label="Reading view"
        icon={BookOpenText}
        aria-pressed={prefersReading}
        onclick={toggleReading}
      />
    {/if}
  {/snippet}
  {#if isInBin}
    <button onclick={() => notices.report(notebook.takeFromBin(page.id))}>
      Take out of the bin
    </button>
  {:else if mayManage}
    <button class="quiet" title="Change who has this page" onclick={() => (dialog = 'share')}>
      <AccessIcon access={page.access} /><span class="clipped">
        {accessInWords(page.access, table)}
      </span>
      <span class="share">Share</span>
    </button>
  {:else}
    <span class="row"><AccessIcon access={page.access} />{accessInWords(page.access, table)}</span>
  {/if}
  <Menu label="More" options={choices} onchoose={(choice: () => unknown) => choice()} />
</Head>
{#if page.copyOf}
  <p class="warning">
    This holds writing that could not join its page, because who has that page had changed.
  </p>
{/if}
<PageBody {notebook} {page} isWriting={mayWrite && !prefersReading} {children} />

{#if dialog === 'share' && mayManage}
  <ShareDialog {notebook} {page} {onclose} />
{:else if dialog === 'rename'}
  <NameDialog
    key="page {page.id}"
    title="Rename the page"
    label="Title"
    hint="Links to it follow."
    verb="Rename"
    required
    name={page.title}
    onname={(name) => notices.report(notebook.rename(page.id, name))}
    {onclose}
  />
{:else if dialog === 'move'}
  <NameDialog
    key="page {page.id}"
    title="Move to a folder"
    label="Folder"
    hint="Towns/Ashford is a folder in a folder. Leave it blank for none."
    verb="Move"
    name={page.folder ?? ''}
    suggestions={pathsUnder(folderTree(notebook.pages)).slice(0, 30)}
    onname={(folder) => notices.report(notebook.move([page.id], folder))}
    {onclose}
  />
{/if}

<style>
  .warning {
    margin: var(--space-2);
  }

  .share {
    color: var(--amber);
  }
</style>
