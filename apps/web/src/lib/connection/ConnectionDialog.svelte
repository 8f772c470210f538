<script lang="ts">
  import { updated } from '$app/state';
  import { fetchAhead, hasServiceWorker } from '$lib/loading/ahead';
  import StorageAnswer from '$lib/safekeeping/StorageAnswer.svelte';
  import { useDrafts, useTable } from '$lib/table';
  import Dialog from '$lib/ui/Dialog.svelte';
  import CatchingUp from './CatchingUp.svelte';
  import { describeRelay } from './relay-standing';
  import ReturnedList from './ReturnedList.svelte';
  import UnsavedList from './UnsavedList.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const drafts = useDrafts();
  const { link, saving, returned, catchingUp } = $derived(table.snapshot);
  const allSaved = $derived.by(() => {
    if (drafts.unsaved.length > 0) return 'Everything is saved, but for what is listed below.';
    return returned.length > 0 ? 'Everything else is saved.' : 'Everything is saved.';
  });

  const HERE = {
    saving: 'Saving…',
    failed: 'Your latest changes are not saved.',
  };

  const isKept = navigator.serviceWorker?.getRegistration().then((kept) => Boolean(kept?.active));
</script>

<Dialog title="What is saved" {onclose}>
  {#if returned.length > 0}<ReturnedList />{/if}
  <dl>
    <dt>In this browser</dt>
    <dd>{saving.here === 'saved' ? allSaved : HERE[saving.here]}</dd>
    <dt>Between visits</dt>
    <dd><StorageAnswer /></dd>
    <dt>On the relay</dt>
    <dd>{describeRelay(table.snapshot) ?? allSaved}</dd>
    <dt>The app itself</dt>
    <dd>
      {#if !hasServiceWorker()}
        {isSecureContext ? 'This window' : 'This address is plain http, so the browser'} cannot keep or
        install the app, and opening or reloading a tab needs the relay.
        {#await fetchAhead()}This tab is still fetching the parts that it has not used.{:then}This
          tab has all of it, and works offline while it stays open.{/await}
        {#if !isSecureContext}An https address has no such limit.{/if}
      {:else}
        {#await isKept then kept}
          {kept
            ? 'Kept here, so it opens with no network.'
            : 'Not kept here yet, so reloading needs the relay.'}
        {/await}
      {/if}
    </dd>
  </dl>
  {#if catchingUp}<CatchingUp progress={catchingUp} />{/if}
  {#if link.reason}<p class="problem">{link.reason}</p>{/if}
  {#if saving.problem}<p class="problem">{saving.problem}</p>{/if}
  {#if updated.current}
    <div class="row">
      <p class="grow">A new version of Dark Lantern is ready. Waiting changes are kept.</p>
      <button disabled={saving.here !== 'saved'} onclick={() => location.reload()}>Reload</button>
    </div>
  {/if}
  {#if drafts.unsaved.length > 0}<UnsavedList />{/if}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: var(--space-2) var(--space-4);
    margin: 0;
  }

  dt {
    color: var(--text-soft);
  }

  dd {
    margin: 0;
  }
</style>
