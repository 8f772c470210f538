<script lang="ts">
  import { parseOrigin } from '@darklantern/table';
  import Lazy from '$lib/loading/Lazy.svelte';
  import { useNotices, useTable } from '$lib/table';
  import Dialog from '$lib/ui/Dialog.svelte';
  import LinkBox from '$lib/ui/LinkBox.svelte';
  import { watchAddress } from './address.svelte';
  import { isLoopback } from './link-origin';

  const { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const notices = useNotices();

  const address = watchAddress();
  const { origin, reach } = $derived(address);
  const others = $derived(reach?.addresses ?? []);
  // The key changes with the table's state, when the link is renewed.
  const link = $derived(table.snapshot && table.client.link('invite', origin));

  function retype(box: HTMLInputElement) {
    const typed = box.value.trim() ? parseOrigin(box.value) : undefined;
    if (typed && !notices.report(typed)) return;
    address.type(typed?.value);
    box.value = address.origin;
  }
</script>

<Dialog title="Bring your players" {onclose}>
  {#if !address.isKnown}
    <p class="hint" role="status">Asking the relay for its address…</p>
  {:else if link}
    <p class="hint">Whoever opens this types a name and has a seat. Nobody needs an account.</p>
    <div {@attach (box) => box.querySelector('input')?.focus()}>
      <LinkBox label="Invite link" {link} />
    </div>
    {#if reach?.publicUrl === null}
      <p class="warning">
        The tunnel is not open yet, so remote friends cannot get in. The terminal says why, and this
        link changes by itself once it is.
      </p>
    {:else if isLoopback(origin)}
      <div class="warning stack">
        <p><strong>This address works only on this machine.</strong></p>
        <p>
          For friends anywhere, restart with <code>npm start -- --share</code>. For friends on your
          own network, <code>npm start -- --host 0.0.0.0</code> will do.
        </p>
      </div>
    {:else if others.includes(origin) && !reach?.publicUrl}
      <p class="warning">
        This address works on your own network. For friends anywhere, restart with
        <code>npm start -- --share</code>.
      </p>
    {/if}
    <label class="labelled">
      <span>Address that friends use</span>
      <input
        type="url"
        list="known-origins"
        value={origin}
        onchange={({ currentTarget }) => retype(currentTarget)}
      />
      <datalist id="known-origins">
        {#each others as other (other)}<option value={other}></option>{/each}
      </datalist>
    </label>
    <p class="hint">Every link uses it, and this browser remembers it. Empty it to start afresh.</p>
    {#if table.snapshot.link.kind !== 'online'}
      <p class="warning">The relay is out of reach. The link will work once you have connected.</p>
    {/if}
    <Lazy name="The QR code" load={() => import('$lib/ui/QrCode.svelte')}>
      {#snippet children(QrCode)}<QrCode text={link} label="The link as a QR code" />{/snippet}
    </Lazy>
  {:else}
    <p class="warning">
      This browser does not have the table's link yet. Connect to the relay, or renew the link in
      Settings.
    </p>
  {/if}
</Dialog>
