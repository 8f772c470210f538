<script lang="ts">
  import Lazy from '$lib/loading/Lazy.svelte';
  import { useNotices, useTable } from '$lib/table';
  import Dialog from '$lib/ui/Dialog.svelte';
  import LinkBox from '$lib/ui/LinkBox.svelte';
  import { isLoopback, lanOrigins } from './addresses';

  const { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const notices = useNotices();

  let origin = $state(location.origin);
  let others = $state<readonly string[]>([]);
  if (isLoopback(location.origin))
    void lanOrigins(table.client.table).then((origins) => {
      others = origins;
      origin = origins[0] ?? origin;
    });

  // The key changes with the table's state, when the link is renewed.
  const link = $derived(table.snapshot && table.client.link('invite', origin));
  const port = location.port || 80;
</script>

<Dialog title="Bring your players" {onclose}>
  {#if link}
    <p class="hint">Whoever opens this types a name and has a seat. Nobody needs an account.</p>
    <LinkBox label="Invite link" {link} />
    {#if isLoopback(origin)}
      <div class="warning stack">
        <p><strong>This address works only on this machine.</strong></p>
        <p>
          For friends on your own network, restart with <code>npm start -- --host 0.0.0.0</code>.
          For remote friends, restart with <code>npm start -- --create-key</code>, point a tunnel at
          port {port}, and paste its address here.
        </p>
      </div>
    {:else if others.includes(origin)}
      <p class="warning">
        This address works on your own network. For remote friends, point a tunnel at port {port},
        and paste its address here.
      </p>
    {/if}
    {#if isLoopback(location.origin)}
      <label class="labelled">
        <span>Address that friends use</span>
        <input
          type="url"
          list="lan-origins"
          value={origin}
          onchange={({ currentTarget: box }) => {
            if (/^https?:/i.test(box.value) && box.validity.valid)
              origin = new URL(box.value).origin;
            else notices.show('An address starts with http:// or https://.', 'problem');
          }}
        />
        <datalist id="lan-origins">
          {#each others as other (other)}<option value={other}></option>{/each}
        </datalist>
      </label>
    {/if}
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
