<!-- The title of what is open, with the way back to the contents and the wide view. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { useDock } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';
  import WideButton from './WideButton.svelte';

  interface Props {
    title: string;
    /** Buttons beside the title. */
    tools?: Snippet;
    /** A row under it. */
    children?: Snippet;
  }

  const { title, tools, children }: Props = $props();
  const dock = useDock();
</script>

<header>
  <div class="row">
    <IconButton
      class="to-contents"
      label="Contents"
      icon={ArrowLeft}
      onclick={() => (dock.reading = null)}
    />
    <h2 class="grow" tabindex="-1" {title}>{title}</h2>
    {@render tools?.()}
    <WideButton />
  </div>
  {#if children}<div class="row about">{@render children()}</div>{/if}
</header>

<style>
  header {
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  .row {
    gap: var(--space-1);
  }

  h2 {
    max-height: 2.4em;
    overflow: hidden;
    outline: none;
    line-height: 1.2;
  }

  .about {
    justify-content: space-between;
    color: var(--text-soft);
    font-size: var(--text-sm);
  }

  .about > :global(:is(button, select, span)) {
    min-width: 0;
    min-height: calc(var(--control) - 4px);
    padding: 0 var(--space-2);
  }

  .about > :global(select) {
    flex: none;
    width: 6.4em;
    border-color: transparent;
    background: var(--surface);
    color: inherit;
  }
</style>
