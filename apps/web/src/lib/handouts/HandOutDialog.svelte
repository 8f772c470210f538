<script lang="ts">
  import { counted, done, ok, seated, type Done, type Id } from '@darklantern/rules';
  import { PAGE_LIMITS, type Notebook, type PageAccess } from '@darklantern/table/notebook';
  import { untrack } from 'svelte';
  import { nameOfFile } from '$lib/browser/file-name';
  import type { Picture } from '$lib/pictures/requests.svelte';
  import { showFile, showPicture, storePicture } from '$lib/pictures/store';
  import { useActions, useNotices, useTable } from '$lib/table';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { useKeptForm } from '$lib/ui/kept-form.svelte';
  import { handOut } from './handout';

  interface Props {
    notebook: Notebook;
    offered: readonly (Picture | File)[];
    onclose: () => void;
  }

  const { notebook, offered, onclose }: Props = $props();
  const table = useTable();
  const notices = useNotices();
  const { history } = useActions();
  const form = $props.id();

  /** What browsers call a pasted picture. */
  const PASTED = /^image\.\w+$/;
  function titleOf(one: Picture | File): string {
    if (!(one instanceof File)) return one.title.slice(0, PAGE_LIMITS.title);
    return PASTED.test(one.name) ? 'Handout' : nameOfFile(one, PAGE_LIMITS.title);
  }

  const keyOf = (one: Picture | File) =>
    one instanceof File ? `${one.name} ${one.size}` : one.asset;
  const kept = useKeptForm(() => ({
    key: `handout ${offered.map(keyOf).join()}`,
    start: { titles: offered.map(titleOf) },
  }));
  const titleAt = (index: number) => kept.values.titles[index] ?? '';

  /** Each leaves the list as it is handed out, so that trying again repeats none. */
  let pictures = $state.raw(untrack(() => offered.map((source, index) => ({ source, index }))));
  let isForAll = $state(false);
  let chosen = $state<Id[]>([]);
  let isWorking = $state(false);
  let problem = $state('');

  const players = $derived(
    seated(table.state).filter(({ id, role }) => role === 'player' && id !== table.seat.id),
  );
  const ticked = $derived(players.filter(({ id }) => isForAll || chosen.includes(id)));

  function tick(seat: Id, isOn: boolean) {
    const others = ticked.map(({ id }) => id).filter((id) => id !== seat);
    [isForAll, chosen] = [false, isOn ? [...others, seat] : others];
  }

  function close() {
    kept.discard();
    onclose();
  }

  async function giveEach(access: PageAccess): Promise<Done> {
    for (const { source, index } of pictures) {
      const title = titleAt(index);
      const asset =
        source instanceof File ? await storePicture(table.client, source) : ok(source.asset);
      if (!asset.ok) return asset;
      const given = handOut(notebook, { asset: asset.value, title: title.trim() }, access);
      if (!given.ok) return given;
      history.remember(given.value, { what: `handing out ${title}` });
      pictures = pictures.slice(1);
    }
    return done;
  }

  async function give(access: PageAccess, outcome: string) {
    const [only] = pictures.length === 1 ? pictures : [];
    const what = only ? `“${titleAt(only.index)}”` : counted(pictures.length, 'picture');
    isWorking = true;
    const given = await giveEach(access);
    isWorking = false;
    if (!given.ok) return void (problem = given.error);
    notices.notify(outcome.replace('$', () => what));
    close();
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const names = new Intl.ListFormat('en-GB').format(ticked.map(({ name }) => name));
    if (isForAll) void give({ kind: 'party', write: false }, 'Handed $ to everyone.');
    else
      void give(
        { kind: 'handed', seats: ticked.map(({ id }) => id) },
        `Handed $ to ${names || 'the GM'}.`,
      );
  }
</script>

<Dialog title="Hand out {offered.length > 1 ? 'pictures' : 'a picture'}" onclose={close}>
  <form id={form} class="stack" {onsubmit}>
    {#each pictures as picture (picture)}
      {const { source, index } = $derived(picture)}
      <img
        alt=""
        class={{ small: offered.length > 1 }}
        {@attach (img) =>
          source instanceof File
            ? showFile(source, img)
            : showPicture(table.client, source.asset, img)}
      />
      <label class="labelled">
        <span>Title, which they will see</span>
        <input required maxlength={PAGE_LIMITS.title} bind:value={kept.values.titles[index]} />
      </label>
    {/each}
    <fieldset>
      <legend class="hint">Who gets it</legend>
      <div class="row wrap">
        <label class="row">
          <input
            type="checkbox"
            bind:checked={() => isForAll, (to) => ([isForAll, chosen] = [to, []])}
          />
          Everyone
        </label>
        {#each players as { id, name } (id)}
          <label class="row">
            <input
              type="checkbox"
              bind:checked={() => ticked.some((one) => one.id === id), (to) => tick(id, to)}
            />
            {name}
          </label>
        {/each}
      </div>
    </fieldset>
    <p class="hint">
      It opens on their screens and stays in their notebooks.
      {#if !table.isGm}The GM always gets it.
      {:else if isForAll}The second screen shows it too.
      {:else}No other player is sent it.{/if}
    </p>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </form>
  {#snippet footer()}
    {#if table.isGm}
      <button disabled={isWorking} onclick={() => give({ kind: 'gm' }, 'Kept $ in your notebook.')}>
        Keep for later
      </button>
    {/if}
    <button
      class="primary"
      {form}
      disabled={isWorking || (table.isGm && !isForAll && ticked.length === 0)}
    >
      Hand out
    </button>
  {/snippet}
</Dialog>

<style>
  img {
    height: min(240px, 28dvh);
    object-fit: contain;
  }

  .small {
    height: 80px;
  }

  fieldset label {
    min-height: var(--control);
    margin-right: var(--space-2);
  }
</style>
