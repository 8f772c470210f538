<script lang="ts">
  import { updated } from '$app/state';
  import { counted } from '@darklantern/rules';
  import { useDrafts, useTable } from '$lib/table';
  import Dialog from '$lib/ui/Dialog.svelte';
  import ReturnedList from './ReturnedList.svelte';
  import UnsavedList from './UnsavedList.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const drafts = useDrafts();
  const allSaved = $derived(
    `Everything is saved${drafts.unsaved.length > 0 ? ', but for what is listed below' : ''}.`,
  );
  const { link, saving, returned } = $derived(table.snapshot);

  const HERE = {
    saving: 'Saving…',
    failed: 'Your latest changes are not saved.',
  };

  const onRelay = $derived.by(() => {
    const waiting = counted(saving.waiting, 'change');
    if (link.kind === 'online') return saving.waiting > 0 ? `Sending ${waiting}…` : allSaved;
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
    <dt>On the relay</dt>
    <dd>
      {link.kind === 'refused'
        ? `Turned away, with ${counted(saving.waiting, 'change')} waiting.`
        : onRelay}
    </dd>
    <dt>The app itself</dt>
    <dd>
      {#if !isSecureContext}
        This address is plain http, so the browser cannot keep or install the app. An open tab works
        offline, but opening or reloading one needs the relay. An https address has no such limit.
      {:else}
        {#await isKept then kept}
          {kept
            ? 'Kept here, so it opens with no network.'
            : 'Not kept here yet, so reloading needs the relay.'}
        {/await}
      {/if}
    </dd>
  </dl>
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
