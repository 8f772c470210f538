<script lang="ts">
  import { updated } from '$app/state';
  import { counted } from '@darklantern/rules';
  import { fetchAhead, hasServiceWorker } from '$lib/loading/ahead';
  import StorageAnswer from '$lib/safekeeping/StorageAnswer.svelte';
  import { useDrafts, useTable } from '$lib/table';
  import Dialog from '$lib/ui/Dialog.svelte';
  import CatchingUp from './CatchingUp.svelte';
  import ReturnedList from './ReturnedList.svelte';
  import UnsavedList from './UnsavedList.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const drafts = useDrafts();
  const allSaved = $derived(
    `Everything is saved${drafts.unsaved.length > 0 ? ', but for what is listed below' : ''}.`,
  );
  const { link, saving, returned, catchingUp } = $derived(table.snapshot);

  const HERE = {
    saving: 'Saving…',
    failed: 'Your latest changes are not saved.',
  };

  const onRelay = $derived.by(() => {
    const waiting = counted(saving.waiting, 'change');
    if (link.kind === 'online') return saving.waiting > 0 ? `Sending ${waiting}…` : allSaved;
    if (catchingUp) return 'In reach, on a slow line. Play on: what you do is sent afterwards.';
    return saving.waiting > 0
      ? `Out of reach, with ${waiting} waiting. Play on: all is sent when this table is open and the relay is back.`
      : 'Out of reach. It has all that you have done. Play on, and the rest is sent when it is back.';
  });

  const isKept = navigator.serviceWorker?.getRegistration().then((kept) => Boolean(kept?.active));
</script>

<Dialog title="What is saved" {onclose}>
  <dl>
    <dt>In this browser</dt>
    <dd>{saving.here === 'saved' ? allSaved : HERE[saving.here]}</dd>
    <dt>Between visits</dt>
    <dd><StorageAnswer /></dd>
    <dt>On the relay</dt>
    <dd>
      {link.kind === 'refused'
        ? `Turned away, with ${counted(saving.waiting, 'change')} waiting.`
        : onRelay}
    </dd>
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
  {#if returned.length > 0}<ReturnedList />{/if}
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
