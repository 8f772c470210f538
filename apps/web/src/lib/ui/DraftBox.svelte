<!--
  A box for text or a number that is stored at the table. What is typed is a draft until it is saved:
  on Enter, on leaving the box or the page, and for long text at each pause.
-->
<script lang="ts">
  import { counted, done, type Field, type Result } from '@darklantern/rules';
  import { onMount, untrack } from 'svelte';
  import { useDrafts, type Draft } from '$lib/table';
  import { mergeText } from '$lib/typing/merge';

  interface Props {
    field: Extract<Field, { kind: 'text' | 'number' }>;
    /** The draft's key. For another one, make another box. */
    key: string;
    /** Names the draft in the status. */
    label: string;
    onsave: (value: string | number) => Result<unknown>;
    id: string;
    disabled: boolean;
    describedBy: string | undefined;
  }

  const PAUSE_MS = 1500;

  const { field, label, onsave, id, disabled, describedBy, ...rest }: Props = $props();
  const key = untrack(() => rest.key);
  const drafts = useDrafts();
  const draft = $derived(drafts.get(key));
  const isLong = $derived(field.kind === 'text' && field.long === true);

  /** Long text is saved under the caret, and stays as typed until the focus leaves. */
  let typed = $state<string>();
  const shown = $derived(draft?.text ?? typed ?? String(field.value));
  let pause: ReturnType<typeof setTimeout> | undefined;

  // The last save comes when the props already tell of the next thing, so it must not read them.
  let latest = untrack(() => ({ field, onsave }));
  $effect.pre(() => {
    if (rest.key === key) latest = { field, onsave };
  });

  function save({ text, base = '' }: Draft): Result<unknown> {
    const { field, onsave } = latest;
    if (field.kind === 'number') return text === '' ? done : onsave(Number(text));
    const value = field.long ? mergeText(base, text, field.value) : text;
    return value === base && value === field.value ? done : onsave(value);
  }

  onMount(() => {
    const close = drafts.open(key, String(field.value), save);
    return () => {
      clearTimeout(pause);
      queueMicrotask(close);
    };
  });

  function oninput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
    drafts.keep(key, { text, label, base: draft?.base ?? shown, problem: draft?.problem });
    if (!isLong) return;
    typed = text;
    clearTimeout(pause);
    pause = setTimeout(() => drafts.save(key), PAUSE_MS);
  }

  /** A box that is being removed loses the focus in mid-render, which is no time to act. */
  const finish = () =>
    queueMicrotask(() => {
      typed = undefined;
      drafts.save(key);
    });

  const shared = $derived({
    id,
    disabled,
    'aria-invalid': draft?.problem !== undefined,
    'aria-describedby': draft?.problem === undefined ? describedBy : `${id}-problem`,
    oninput,
    onchange: finish,
    onblur: finish,
  });
</script>

{#if field.kind === 'number'}
  <input type="number" {...shared} value={shown} min={field.min} max={field.max} />
{:else if isLong}
  <textarea {...shared} rows="3" value={shown}></textarea>
{:else}
  <input type="text" {...shared} value={shown} />
{/if}
{#if draft?.problem !== undefined}
  <div class="refusal">
    <span id="{id}-problem" role="alert">{draft.problem}</span>
    {#if isLong}<span>This has {counted(draft.text.length, 'character')}.</span>{/if}
    <button
      type="button"
      class="quiet"
      aria-label="Discard what was typed"
      onclick={() => drafts.discard(key)}
    >
      Discard
    </button>
  </div>
{/if}

<style>
  [aria-invalid='true'] {
    border-color: var(--bad);
  }

  .refusal {
    color: var(--bad);
    font-size: var(--text-xs);
  }

  button {
    min-height: 24px;
    padding: 0 var(--space-1);
    text-decoration: underline;
  }
</style>
