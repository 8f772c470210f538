<script lang="ts">
  import { inOrder, seated, seatLabel, type Seat } from '@darklantern/rules';
  import { useActions, useNotices, useTable } from '$lib/table';
  import Confirm from '$lib/ui/Confirm.svelte';
  import LinkBox from '$lib/ui/LinkBox.svelte';
  import { watchAddress } from './address.svelte';
  import { watchPresence } from './presence.svelte';

  const table = useTable();
  const actions = useActions();
  const notices = useNotices();
  const isHere = watchPresence(table.client);
  const address = watchAddress();
  const coGmLink = $derived(table.snapshot && table.client.link('co-gm', address.origin));
  let removing = $state.raw<Seat>();
  let showing = $state(false);
  let hasRenewed = $state(false);
  const { confirmed, state: shown } = $derived(table.snapshot);
  const leaving = $derived(seated(confirmed).filter(({ id }) => !shown.seats[id]?.keyHash));

  function about(seat: Seat): string {
    const plays = inOrder(table.state.tokens).filter(({ owner }) => owner === seat.id);
    return [
      seat.role === 'gm' && 'GM',
      isHere(seat.id) ? 'here' : 'away',
      ...plays.map(({ name }) => `plays ${name}`),
    ]
      .filter(Boolean)
      .join(', ');
  }

  function renew() {
    hasRenewed = notices.report(table.client.renewInvite());
  }
</script>

<ul class="plain-list stack">
  {#each seated(table.state) as seat (seat.id)}
    <li class="row">
      <span class="grow">
        <strong style:color={seat.colour}>{seatLabel(seated(table.state), seat)}</strong>
        <span class="hint">{about(seat)}</span>
      </span>
      {#if seat.id !== table.seat.id}
        <button class="danger" aria-label="Remove {seat.name}" onclick={() => (removing = seat)}>
          Remove
        </button>
      {/if}
    </li>
  {/each}
</ul>
{#each leaving as { id, name } (id)}
  <p class="warning">{name} can play on until the relay has heard of their removal.</p>
{/each}

<h3>If a link has got out</h3>
<button onclick={renew}>Renew the links</button>
<div role="status">
  {#if shown.inviteHash !== confirmed.inviteHash}
    <p class="warning">
      The relay has not heard of this yet. Until it has, the old links still seat people, and the
      new ones do not.
    </p>
  {:else if hasRenewed}
    <p class="hint">The old links no longer seat anyone. Seats already taken stay.</p>
  {/if}
</div>

<h3>A co-GM</h3>
<p class="hint">Whoever opens this link gets a GM's seat of their own, and sees all your prep.</p>
{#if showing && address.isKnown && coGmLink}
  <LinkBox label="Co-GM link" link={coGmLink} />
{:else}
  <button onclick={() => (showing = true)}>Show the co-GM link</button>
{/if}

{#if removing}
  {const { id, name } = $derived(removing)}
  <Confirm
    title="Remove {name}?"
    text="Their characters stay, free for others to play. Renew the links too, or they can take a new seat."
    verb="Remove the seat"
    onconfirm={() => actions.act({ type: 'unseat', seat: id })}
    onclose={() => (removing = undefined)}
  />
{/if}
