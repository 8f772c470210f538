<!-- Turns the address into a seat: it opens a known table, or asks a newcomer's name. -->
<script lang="ts">
  import { fail, ok, tableName, type Result } from '@darklantern/rules';
  import {
    parseLink,
    type Displaced,
    type LocalTables,
    type Progress,
    type Snapshot,
    type TableLink,
  } from '@darklantern/table';
  import { onMount, type Snippet } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { recall, remember } from '$lib/browser/preferences';
  import { localTables } from '$lib/browser/tables';
  import CatchingUp from '$lib/connection/CatchingUp.svelte';
  import Lazy from '$lib/loading/Lazy.svelte';
  import { notFetched } from '$lib/loading/wording';
  import type { OpenTable } from '$lib/table';
  import ChangeSeat from './ChangeSeat.svelte';
  import EntryPage from './EntryPage.svelte';

  const { seated }: { seated: Snippet<[OpenTable]> } = $props();

  type LoadState =
    | {
        readonly at: 'name';
        readonly table: string;
        readonly tables: LocalTables;
        readonly link: TableLink;
      }
    | {
        readonly at: 'change-seat';
        readonly table: string;
        readonly displaced: Displaced;
        readonly tables: LocalTables;
        readonly link: TableLink;
      }
    | ({ readonly at: 'table' } & OpenTable);

  let loaded = $state.raw<Result<LoadState>>();
  let name = $state(recall('name') ?? '');
  let joining = $state(false);
  let isClaiming = $state(false);
  let refusal = $state('');
  let progress = $state.raw<Progress>();
  let left = false;

  async function enter(tables: LocalTables, link: TableLink): Promise<Result<LoadState>> {
    loaded = progress = undefined;
    const opened = await tables.open(link.table, (latest) => (progress = latest));
    if (!opened.ok) return opened;
    const client = opened.value;
    const editing = client.docs.prep && (await import('$lib/table/prep-editor').catch(() => null));
    if (left || editing === null) {
      void client.close();
      return fail(notFetched('The GM’s part of the app'));
    }
    // The key has done its work, and should not be on show if the screen is shared.
    if (location.hash) replaceState(resolve('/t/[id]', { id: link.table }), page.state);
    return ok({ at: 'table', client, prep: editing?.openPrepEditor(client) });
  }

  async function arrive(mayChangeSeat = false): Promise<Result<LoadState>> {
    const link = parseLink(location.href.replace(/\/screen(?=$|[?#])/, ''));
    if (!link.ok) return link;
    const opened = await localTables();
    if (!opened.ok) return opened;
    const tables = opened.value;
    const peeked = await tables.peek(link.value);
    if (!peeked.ok) return peeked;
    const { seated, displaces: displaced } = peeked.value;
    const asking = { table: tableName(peeked.value), tables, link: link.value };
    if (displaced && !mayChangeSeat) return ok({ at: 'change-seat', displaced, ...asking });
    if (!seated) {
      // It may have asked for a seat before a reload, and a GM may have answered since.
      const claim = await tables.claims.ask(link.value);
      const standing = claim.ok ? claim.value.standing : 'none';
      if (standing === 'declined') refusal = 'The GM did not agree to give you that seat.';
      isClaiming = standing === 'asked';
      return standing === 'seated' ? enter(tables, link.value) : ok({ at: 'name', ...asking });
    }
    const taken = await tables.join(link.value, '');
    return taken.ok ? enter(tables, link.value) : taken;
  }

  async function load(step: Promise<Result<LoadState>>) {
    loaded = undefined;
    loaded = await step;
  }

  async function join(event: SubmitEvent, tables: LocalTables, link: TableLink) {
    event.preventDefault();
    joining = true;
    const joined = await tables.join(link, name.trim());
    if (joined.ok) {
      remember('name', name.trim());
      loaded = await enter(tables, link);
    } else refusal = joined.error;
    joining = false;
  }

  // When the GM goes back to a backup, what this tab holds is replaced, and must be opened afresh.
  $effect(() => {
    if (!loaded?.ok || loaded.value.at !== 'table') return;
    const { client } = loaded.value;
    const reopenIfReplaced = async ({ link }: Snapshot) => {
      if (link.kind !== 'refused' || !link.reopen || !loaded) return;
      loaded = undefined;
      await client.close();
      loaded = await arrive();
    };
    void reopenIfReplaced(client.snapshot);
    return client.subscribe(reopenIfReplaced);
  });

  onMount(() => {
    void arrive().then((first) => (loaded = first));
    return () => {
      left = true;
      if (loaded?.ok && loaded.value.at === 'table') void loaded.value.client.close();
    };
  });
</script>

<!-- A link that differs only in its key does not load the page again by itself. -->
<svelte:window onhashchange={() => location.hash && location.reload()} />

{#if !loaded}
  <EntryPage title="Lighting the lantern…">
    {#if progress}<CatchingUp {progress} />{/if}
  </EntryPage>
{:else if !loaded.ok}
  <EntryPage title="This table did not open">
    <p class="problem" role="alert">{loaded.error}</p>
    <button onclick={() => location.reload()}>Try again</button>
  </EntryPage>
{:else if loaded.value.at === 'change-seat'}
  {const { table, displaced, tables, link } = $derived(loaded.value)}
  <EntryPage title={table}>
    <ChangeSeat
      {displaced}
      onkeep={() => load(enter(tables, link))}
      onchange={() => load(arrive(true))}
    />
  </EntryPage>
{:else if loaded.value.at === 'name' && isClaiming}
  {const { table, tables, link } = $derived(loaded.value)}
  <EntryPage title={table}>
    <Lazy name="The list of seats" load={() => import('./ClaimSeat.svelte')}>
      {#snippet children(ClaimSeat)}
        <ClaimSeat
          claims={tables.claims}
          {link}
          onseated={() => load(enter(tables, link))}
          onback={() => (isClaiming = false)}
        />
      {/snippet}
    </Lazy>
  </EntryPage>
{:else if loaded.value.at === 'name'}
  {const { table, tables, link } = $derived(loaded.value)}
  <EntryPage title={table}>
    <form class="stack" onsubmit={(event) => join(event, tables, link)}>
      <p class="hint">
        You are invited{link.kind === 'co-gm' ? ' as a GM' : ''}. There is no account: this browser
        will remember your seat.
      </p>
      <label class="labelled">
        <span>Your name</span>
        <input
          bind:value={name}
          required
          maxlength="60"
          autocomplete="nickname"
          {@attach (box) => box.focus()}
        />
      </label>
      {#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
      <button class="primary" disabled={joining}>Join</button>
      <button type="button" onclick={() => (isClaiming = true)}>I already have a seat</button>
    </form>
  </EntryPage>
{:else}
  {@render seated(loaded.value)}
{/if}
