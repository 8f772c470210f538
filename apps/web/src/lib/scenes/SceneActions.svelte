<script lang="ts">
  import { isFreeHero, isPlayersCharacter, type Board } from '@darklantern/rules';
  import type { PrepEditor, SceneListing } from '@darklantern/table/prep';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import Layers from '@lucide/svelte/icons/layers';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { exportScene } from '$lib/import';
  import { useActions, useDock, useNotices, useTable, useViewpoint } from '$lib/table';
  import Confirm from '$lib/ui/Confirm.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { foldersOf } from './folders';
  import NameDialog from './NameDialog.svelte';
  import SendParty from './SendParty.svelte';

  interface Props {
    prep: PrepEditor;
    listing: SceneListing;
    board: Board;
  }

  const { prep, listing, board }: Props = $props();
  const table = useTable();
  const viewpoint = useViewpoint();
  const actions = useActions();
  const dock = useDock();
  const notices = useNotices();
  const { id, name, status } = $derived(listing);
  let asking = $state<'rename' | 'folder' | 'withdraw' | 'delete'>();
  const onclose = () => (asking = undefined);

  const namesOf = (tokens: Board['tokens']) =>
    new Intl.ListFormat('en-GB').format(tokens.map((token) => token.name));
  const offTheMap = $derived(
    status === 'prep' ? '' : 'Players’ characters step off the map, and keep their sheets. ',
  );

  function duplicate() {
    const heroes = board.tokens.filter(
      (token) => isPlayersCharacter(table.state, token) || isFreeHero(token),
    );
    const copy = prep.duplicateScene(id);
    if (!notices.report(copy)) return;
    if (heroes.length > 0)
      notices.notify(`Heroes are not duplicated, so the copy is without ${namesOf(heroes)}.`);
    viewpoint.opened = copy.value;
  }

  function withdraw() {
    viewpoint.opened = id;
    notices.report(prep.withdraw(id));
  }
</script>

<div class="actions">
  {#if status !== 'shown'}
    <button class="primary" onclick={() => actions.show(id)}>
      <Eye size={16} />Show to the table
    </button>
  {/if}
  <SendParty {prep} {board} />
</div>
<div class="row rare">
  <IconButton label="Rename the scene" icon={Pencil} onclick={() => (asking = 'rename')} />
  <IconButton label="Move to a folder" icon={FolderInput} onclick={() => (asking = 'folder')} />
  <IconButton
    label="Read its key"
    icon={ListOrdered}
    onclick={() => dock.read({ kind: 'key', scene: id })}
  />
  <IconButton label="Duplicate the scene" icon={Copy} onclick={duplicate} />
  <IconButton label="Export as Universal VTT" icon={Download} onclick={() => exportScene(id)} />
  {#if status === 'prep'}
    <IconButton
      label="Publish without showing, so that stairs lead here"
      icon={Layers}
      onclick={() => notices.report(prep.publish(id))}
    />
  {:else}
    <IconButton label="Withdraw to prep" icon={EyeOff} onclick={() => (asking = 'withdraw')} />
  {/if}
  <span class="grow"></span>
  <IconButton label="Delete the scene" icon={Trash} onclick={() => (asking = 'delete')} />
</div>

{#if asking === 'rename'}
  <NameDialog
    key="scene {id}"
    title="Rename the scene"
    label="Scene name"
    hint="The players are told this name when the scene is shown."
    verb="Rename"
    {name}
    required
    onname={(to) => notices.report(prep.edit(id, [{ op: 'settings', fields: { name: to } }]))}
    {onclose}
  />
{:else if asking === 'folder'}
  <NameDialog
    key="scene {id}"
    title="Move {name} to a folder"
    label="Folder name"
    hint="A new name makes a folder, and a blank one is no folder. Players never see folders."
    verb="Move"
    name={listing.folder ?? ''}
    suggestions={foldersOf(prep.scenes).map((folder) => folder.name)}
    onname={(to) => notices.report(prep.moveToFolder([id], to))}
    {onclose}
  />
{:else if asking === 'withdraw'}
  <Confirm
    title="Withdraw {name}?"
    text="It goes back to prep as it stands now, and players see none of your further changes. {offTheMap}What they have explored is kept."
    verb="Withdraw"
    onconfirm={withdraw}
    {onclose}
  />
{:else if asking === 'delete'}
  <Confirm
    title="Delete {name}?"
    text="Its walls, lights, notes and tokens go with it. {offTheMap}Undo brings it back for as long as this tab stays open."
    verb="Delete"
    onconfirm={() => notices.report(prep.deleteScene(id))}
    {onclose}
  />
{/if}

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    padding: 0 var(--space-2);
  }

  .actions button {
    flex: 1 1 auto;
    padding: 0 var(--space-2);
  }

  .rare {
    gap: 0;
    padding: var(--space-1);
  }
</style>
