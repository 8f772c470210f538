<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useNotices } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';

  const notices = useNotices();

  /** Lifts each new message above any dialog that is open. */
  function raise(toasts: HTMLElement) {
    if (notices.shown.length === 0) return;
    if (typeof toasts.showPopover === 'function') {
      toasts.showPopover();
      return () => toasts.hidePopover();
    }
    // With no popovers, as on iOS 16, only what is inside a modal dialog is drawn above it.
    const home = toasts.parentElement;
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    dialog?.append(toasts);
    return () => home?.append(toasts);
  }
</script>

<div>
  <div class="toasts" popover="manual" {@attach raise}>
    {#each notices.shown as { id, text, tone } (id)}
      <div class={['floating row', { bad: tone === 'problem' }]}>
        <p class="grow" role="alert">{text}</p>
        <IconButton label="Dismiss" icon={X} onclick={() => notices.dismiss(id)} />
      </div>
    {/each}
  </div>
</div>
<div class="visually-hidden" aria-live="polite" data-testid="announcements">
  {#each notices.spoken as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 100;
    inset: 112px 0 auto;
    margin: auto;
    width: max-content;
    max-width: min(460px, 100vw - 24px);
    overflow: visible;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    pointer-events: none;
  }

  .floating {
    margin-bottom: var(--space-2);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-color: var(--amber);
    pointer-events: none;
  }

  .floating :global(button) {
    pointer-events: auto;
  }

  .bad {
    border-color: var(--bad);
  }
</style>
