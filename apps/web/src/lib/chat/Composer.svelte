<!-- Everything under the log: the reading of a roll, saved rolls, the tray and the chat box. -->
<script lang="ts">
  import type { Failure } from '@darklantern/rules';
  import {
    describeDice,
    otherReadings,
    parseChatRoll,
    parseDice,
    type Expression,
  } from '@darklantern/rules/dice';
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Dices from '@lucide/svelte/icons/dices';
  import Lock from '@lucide/svelte/icons/lock';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { onDestroy, tick } from 'svelte';
  import { createSubscriber } from 'svelte/reactivity';
  import { OddsCalculator } from '$lib/dice/odds-calculator';
  import { hasServiceWorker } from '$lib/loading/ahead';
  import Lazy from '$lib/loading/Lazy.svelte';
  import HandOutButton from '$lib/pictures/HandOutButton.svelte';
  import { useActions, useDraftText, useSelection, useTable, useViewpoint } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { describeAudience } from './audience';
  import ChatBox from './ChatBox.svelte';
  import { compose } from './compose';
  import DiceTray from './DiceTray.svelte';
  import InputError from './InputError.svelte';
  import RollPreview from './RollPreview.svelte';
  import { savedRollsOf, type SavedRoll } from './saved-rolls';
  import SavedRolls from './SavedRolls.svelte';
  import { speakerAt } from './speaker';
  import { emptyTray, notationOf } from './tray';
  import { nameOfVoice, voicesAt } from './voices';

  const { onsent }: { onsent: () => void } = $props();
  const table = useTable();
  const selection = useSelection();
  const viewpoint = useViewpoint();
  const actions = useActions();
  const notes = $props.id();
  const calculator = new OddsCalculator({ startsAtOnce: !hasServiceWorker() });
  onDestroy(() => calculator.close());

  let box: ChatBox | undefined;
  const message = useDraftText('chat');
  const typed = $derived(message.text);
  let tray = $state.raw(emptyTray());
  let trayOpen = $state(matchMedia('(min-width: 761px) and (min-height: 500px)').matches);
  let gmOnly = $state(false);
  let helpOpen = $state(false);
  let saving = $state.raw<SavedRoll>();
  let refused = $state.raw<{ typed: string; failure: Failure }>();

  const spokenAs = useDraftText('speak-as');
  /** A hidden creature goes on being spoken as when the GM turns to another scene. */
  const voices = $derived(
    voicesAt(
      table,
      [...(viewpoint.board?.tokens ?? []), table.prep?.token(spokenAs.text) ?? []].flat(),
    ),
  );
  const voice = $derived(voices.find(({ id }) => id === spokenAs.text));
  const speaker = $derived(speakerAt(table, selection.token, viewpoint.sceneId, voice));
  const draft = $derived(typed.trim() ? compose(typed, speaker) : undefined);
  const refusal = $derived(refused?.typed === typed ? refused.failure : undefined);
  const failure = $derived(refusal ?? (draft?.ok === false ? draft : undefined));
  const action = $derived(draft?.ok ? draft.value.action : undefined);

  const followPrivateRolls = createSubscriber((update) =>
    table.client.privateRolls.subscribe(update),
  );
  const saved = $derived.by(() => {
    followPrivateRolls();
    return savedRollsOf(table.client, table.seat);
  });

  const trayAudience = $derived(gmOnly ? 'gm' : undefined);
  const notation = $derived(trayOpen ? notationOf(tray) : '');
  const rolls = $derived.by(() => {
    if (draft) return draft.ok ? draft.value.rolls : [];
    const parsed = parseDice(notation);
    return parsed.ok ? [{ expression: parsed.value, at: 0 }] : [];
  });
  const last = $derived(rolls.at(-1)?.expression);
  const slashless = $derived(
    action?.type === 'say' &&
      /^(?:\d+#)?\d*[dw][\d%f]/i.test(action.text) &&
      parseChatRoll(action.text, speaker.variables).ok,
  );
  /** Of what is typed, or else of the dice in the tray. */
  const audience = $derived(draft ? action?.to : last && trayAudience);
  const alternatives = $derived(
    rolls.flatMap(({ expression, at }) =>
      otherReadings(expression).map(({ meaning, text }) => ({
        meaning,
        text,
        line: typed.slice(0, at) + text + typed.slice(at + expression.text.length),
      })),
    ),
  );

  async function retype(line: string) {
    [message.text, helpOpen] = [line, false];
    await tick();
    box?.putCaret(line.length);
  }

  function startSaving({ text, comment = '' }: Expression) {
    saving = { name: comment.slice(0, 60), expression: text, to: audience };
  }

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

  function roll({ expression, name, to }: Omit<SavedRoll, 'name'> & { name?: string }): boolean {
    const { actor } = speaker;
    const extras = { ...(actor && { actor }), ...(name && { label: name }), ...(to && { to }) };
    const made = actions.act({ type: 'roll', expression, ...extras });
    if (made) onsent();
    return made;
  }
</script>

{#snippet gmOnlyBox()}
  <label class="row hint"><input type="checkbox" bind:checked={gmOnly} />GM only</label>
{/snippet}

<div class="composer">
  <div id={notes} class="notes">
    {#if failure}
      <InputError {failure} {typed} sent={refusal !== undefined} />
    {:else if slashless}
      <p class="hint">To roll this, start with <code>/r</code>.</p>
    {:else if last}
      {#each rolls.slice(0, -1) as earlier, i (i)}<p class="hint">
          {describeDice(earlier.expression)}
        </p>{/each}
      <RollPreview expression={last} {calculator}>
        <IconButton label="Save this roll" icon={BookmarkPlus} onclick={() => startSaving(last)} />
        {#snippet offers()}
          {#each alternatives as { meaning, text, line }, i (i)}
            <p class="hint other">
              If you meant {meaning}, write
              <button onclick={() => retype(line)}><code class="clipped">{text}</code></button>
            </p>
          {/each}
        {/snippet}
      </RollPreview>
    {/if}
  </div>
  {#if audience && !failure}
    <p id="{notes}-audience" class="row private">
      <Lock size={13} />{describeAudience(audience, table.seat, table.state.seats)}
    </p>
  {/if}

  {#if trayOpen}
    <div class="tray">
      <SavedRolls {saved} to={trayAudience} onroll={roll}>
        {#if !notation}{@render gmOnlyBox()}{/if}
      </SavedRolls>
      <DiceTray bind:tray onroll={(expression) => roll({ expression, to: trayAudience })}>
        {@render gmOnlyBox()}
      </DiceTray>
    </div>
  {/if}

  {#if voices.length > 0 && (trayOpen || voice || action?.type === 'say')}
    <label class={['row hint voice', { chosen: voice }]}>
      Speak as
      <select class="grow" bind:value={() => voice?.id ?? '', (id) => (spokenAs.text = id)}>
        <option value="">Myself</option>
        {#each voices as token (token.id)}
          <option value={token.id}>{nameOfVoice(token, table.isGm)}</option>
        {/each}
      </select>
    </label>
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
      bind:typed={message.text}
      invalid={refusal !== undefined}
      describedBy="{notes} {notes}-audience"
      onsend={send}
    />
    <HandOutButton />
    <IconButton label="How to roll" icon={CircleQuestionMark} onclick={() => (helpOpen = true)} />
    <IconButton label="Send" icon={SendHorizontal} onclick={send} />
  </div>
</div>

{#if saving}
  {const roll = $derived(saving)}
  {const onclose = () => (saving = undefined)}
  <Lazy name="Saving a roll" {onclose} load={() => import('./SaveRoll.svelte')}>
    {#snippet children(SaveRoll)}<SaveRoll {roll} {onclose} />{/snippet}
  </Lazy>
{/if}
{#if helpOpen}
  {const onclose = () => (helpOpen = false)}
  <Lazy name="The help" {onclose} load={() => import('./DiceHelp.svelte')}>
    {#snippet children(DiceHelp)}<DiceHelp onchoose={retype} {onclose} />{/snippet}
  </Lazy>
{/if}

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

  label {
    gap: var(--space-1);
    min-height: var(--control);
    white-space: nowrap;
  }

  .voice {
    flex: none;
    min-height: 0;
    margin-bottom: calc(-1 * var(--space-1));
    padding: var(--space-1) var(--space-3) 0;
  }

  .voice select {
    min-height: 24px;
    padding-block: 0;
    border-color: transparent;
    background: var(--surface);
  }

  .chosen select {
    color: var(--amber-bright);
  }

  .other button {
    max-width: 100%;
    font-size: inherit;
  }

  /* Outside the notes, so that it is never scrolled out of sight. */
  .private {
    padding: var(--space-1) var(--space-3) 0;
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
