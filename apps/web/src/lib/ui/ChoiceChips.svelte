<script lang="ts">
  import type { Field, FieldValue } from '@darklantern/rules';
  import DieFace from '$lib/dice/DieFace.svelte';

  interface Props {
    field: Extract<Field, { kind: 'choice' | 'choices' }>;
    onchange: (value: FieldValue) => void;
  }

  const { field, onchange }: Props = $props();
  const name = $props.id();
  const chosen = $derived(field.kind === 'choice' ? [field.value] : field.value);
  /** Options that need explaining are rows to read; the rest are chips. */
  const explained = $derived(
    field.choices.some(({ hint = '', blocked = '' }) => hint.length > 48 || blocked !== ''),
  );

  function toggle(value: string) {
    if (field.kind === 'choice') return onchange(value);
    if (chosen.includes(value)) return onchange(chosen.filter((other) => other !== value));
    // Once as many as are allowed are chosen, a new one takes the place of the oldest.
    onchange([...chosen, value].slice(-(field.max ?? Infinity)));
  }
</script>

<div class={{ explained }}>
  {#each field.choices as { value, label, hint, blocked, colour, die } (value)}
    <label title={explained ? undefined : hint} class={{ blocked: blocked !== undefined }}>
      <input
        type={field.kind === 'choice' ? 'radio' : 'checkbox'}
        {name}
        checked={chosen.includes(value)}
        disabled={blocked !== undefined}
        onchange={() => toggle(value)}
      />
      {#if die}<span aria-hidden="true"><DieFace die={{ ...die, kept: true }} /></span>{/if}
      <span class="name" style:color={colour}>{label}</span>
      {#if explained && hint}<span class="hint">{hint}</span>{/if}
      {#if blocked}<span class="hint why">{blocked}</span>{/if}
    </label>
  {/each}
</div>
{#if !explained}
  {#each field.choices.filter(({ value, hint }) => hint && chosen.includes(value)) as { value, label, hint } (value)}
    <p class="hint">{label}: {hint}</p>
  {/each}
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--control);
    padding: 2px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-size: var(--text-sm);
  }

  label:has(:checked) {
    border-color: var(--amber);
    background: var(--amber-wash);
    box-shadow: inset 0 0 0 1px var(--amber);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--amber-bright);
    outline-offset: 1px;
  }

  label input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  .explained label {
    flex: 1 1 100%;
    flex-direction: column;
    align-items: flex-start;
    justify-content: center;
    gap: 0;
    padding-block: var(--space-1);
  }

  .name {
    font-weight: 500;
  }

  .blocked {
    border-style: dashed;
    background: none;
    color: var(--text-quiet);
  }

  .why {
    font-style: italic;
  }
</style>
