<!-- What is wrong with a typed line, with its place underlined. -->
<script lang="ts">
  import type { Failure } from '@darklantern/rules';

  /** `sent` is whether Enter has been pressed: until then the line may only be unfinished. */
  const { failure, typed, sent }: { failure: Failure; typed: string; sent: boolean } = $props();

  const CONTEXT = 18;
  const excerpt = $derived.by(() => {
    const { at } = failure;
    if (at === undefined) return undefined;
    const [culprit = ' ', ...after] = typed.slice(at, at + CONTEXT);
    const before = (at > CONTEXT ? '…' : '') + typed.slice(Math.max(0, at - CONTEXT), at);
    const flat = (text: string) => text.replace(/\s/g, ' ');
    return { before: flat(before), culprit: flat(culprit), after: flat(after.join('')) };
  });
</script>

{#key sent}
  <div class={sent ? 'problem' : 'hint'} role={sent ? 'alert' : undefined}>
    {#if excerpt}
      <code aria-hidden="true">{excerpt.before}<mark>{excerpt.culprit}</mark>{excerpt.after}</code>
    {/if}
    <p>{failure.error}</p>
  </div>
{/key}

<style>
  code {
    display: block;
    overflow: hidden;
    padding-bottom: 2px;
    color: var(--text);
    font-size: var(--text-sm);
    white-space: pre;
  }

  mark {
    border-bottom: 2px solid var(--bad);
    background: color-mix(in srgb, var(--bad) 28%, transparent);
    color: inherit;
  }
</style>
