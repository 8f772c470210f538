<!-- Everything under the log: the reading of a roll, saved rolls, the tray and the chat box. -->
<script lang="ts">
  import type { Failure } from '@darklantern/rules';
  import { describeDice, parseDice, type Expression } from '@darklantern/rules/dice';
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import Dices from '@lucide/svelte/icons/dices';
  import Lock from '@lucide/svelte/icons/lock';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { onDestroy } from 'svelte';
  import { OddsCalculator } from '$lib/dice/odds-calculator';
  import { useActions, useSelection, useTable } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';
  import ChatBox from './ChatBox.svelte';
  import { compose, type Speech } from './compose';
  import DiceTray from './DiceTray.svelte';
  import InputError from './InputError.svelte';
  import RollPreview from './RollPreview.svelte';
  import SavedRolls from './SavedRolls.svelte';
  import SaveRoll from './SaveRoll.svelte';
  import { speakerAt } from './speaker';
  import { emptyTray, notationOf } from './tray';

  const { onsent }: { onsent: () => void } = $props();
  const table = useTable();
  const selection = useSelection();
  const actions = useActions();
  const notes = $props.id();
  const calculator = new OddsCalculator();
  onDestroy(() => calculator.close());

  let box: ChatBox | undefined;
  let typed = $state('');
  let tray = $state.raw(emptyTray());
  let trayOpen = $state(matchMedia('(min-width: 761px) and (min-height: 500px)').matches);
  let saving = $state.raw<Expression>();
  let refused = $state.raw<{ typed: string; failure: Failure }>();

  const speaker = $derived(speakerAt(table, selection.token));
  const draft = $derived(typed.trim() ? compose(typed, speaker) : undefined);
  const refusal = $derived(refused?.typed === typed ? refused.failure : undefined);
  const failure = $derived(refusal ?? (draft?.ok === false ? draft : undefined));
  const action = $derived(draft?.ok ? draft.value.action : undefined);

  const notation = $derived(trayOpen ? notationOf(tray) : '');
  const rolls = $derived.by(() => {
    if (draft) return draft.ok ? draft.value.rolls : [];
    const parsed = parseDice(notation);
    return parsed.ok ? [parsed.value] : [];
  });
  const last = $derived(rolls.at(-1));
  const slashless = $derived(
    action?.type === 'say' &&
      /^\d*d[\d%f]/i.test(action.text) &&
      parseDice(action.text, speaker.variables).ok,
  );
  const listeners = $derived.by(() => {
    const to = action?.to;
    if (to === 'gm')
      return table.isGm ? 'Only GMs will see this.' : 'Only you and the GM will see this.';
    const names = to?.filter((id) => id !== table.seat.id).map((id) => table.state.seats[id]?.name);
    return names && `Only ${['you', ...names].join(' and ')} will see this.`;
  });

  function send() {
    if (!draft) return;
    const result = draft.ok ? table.client.act(draft.value.action) : draft;
    if (result.ok) {
      box?.sent();
      return onsent();
    }
    // A place in the rules' own refusal is within one roll, not within the line.
    refused = { typed, failure: draft.ok ? { ok: false, error: result.error } : result };
    box?.putCaret(refused.failure.at ?? typed.length);
  }

  function roll(expression: string, extras: Partial<Extract<Speech, { type: 'roll' }>>): boolean {
    const { actor } = speaker;
    const made = actions.act({ type: 'roll', expression, ...(actor && { actor }), ...extras });
    if (made) onsent();
    return made;
  }
</script>

<div class="composer">
  <div id={notes} class="notes">
    {#if failure}
      <InputError {failure} {typed} sent={refusal !== undefined} />
    {:else if slashless}
      <p class="hint">To roll this, start with <code>/r</code>.</p>
    {:else if last}
      {#each rolls.slice(0, -1) as earlier, i (i)}<p class="hint">{describeDice(earlier)}</p>{/each}
      <RollPreview expression={last} {calculator}>
        <IconButton label="Save this roll" icon={BookmarkPlus} onclick={() => (saving = last)} />
      </RollPreview>
    {/if}
    {#if listeners && !failure}<p class="row private"><Lock size={13} />{listeners}</p>{/if}
  </div>

  {#if trayOpen}
    <div class="tray">
      <SavedRolls onroll={(expression, label) => roll(expression, { label })} />
      <DiceTray
        bind:tray
        onroll={(expression, secret) => roll(expression, secret ? { to: 'gm' } : {})}
      />
    </div>
  {/if}

  <div class="line">
    <IconButton
      label="Dice tray"
      icon={Dices}
      aria-expanded={trayOpen}
      onclick={() => (trayOpen = !trayOpen)}
    />
    <ChatBox
      bind:this={box}
      bind:typed
      invalid={refusal !== undefined}
      describedBy={notes}
      onsend={send}
    />
    <IconButton label="Send" icon={SendHorizontal} onclick={send} />
  </div>
</div>

{#if saving}<SaveRoll expression={saving} onclose={() => (saving = undefined)} />{/if}

<style>
  .composer {
    display: flex;
    flex-direction: column;
    min-height: 0;
    border-top: 1px solid var(--line);
  }

  .notes,
  .tray {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) 0;
    overflow-y: auto;
  }

  /* Where room is short, the reading gives way before the controls do. */
  .notes {
    flex-shrink: 1000;
    max-height: 30dvh;
  }

  .notes:not(:has(*)) {
    padding: 0;
  }

  .private {
    color: var(--violet);
    font-size: var(--text-sm);
  }

  .line {
    display: flex;
    align-items: end;
    gap: var(--space-1);
    padding: var(--space-2);
  }

  .line :global([aria-expanded='true']) {
    color: var(--amber);
  }
</style>
