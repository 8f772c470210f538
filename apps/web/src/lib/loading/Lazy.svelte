<!-- A part of the app that is fetched when first shown. If that fails, it says so and tries again. -->
<script lang="ts" generics="Part">
  import type { Snippet } from 'svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { retryLoads, untilLoaded } from './retry';
  import { notFetched } from './wording';

  interface Props {
    /** Starts a sentence. */
    name: string;
    load: () => Promise<{ default: Part }>;
    children: Snippet<[Part]>;
    /** For a dialog, whose failure is a dialog too. */
    onclose?: () => void;
    /** For a part with no place on the screen in which to say that it failed. */
    onfailure?: (message: string) => void;
  }

  const { name, load, children, onclose, onfailure }: Props = $props();
  let failures = $state(0);

  function fail() {
    if (failures++ === 0) onfailure?.(notFetched(name));
  }
</script>

{#snippet failure()}
  <div class="stack">
    <p class="problem" role="alert">
      {notFetched(name)}
      {#if failures > 1}Tried {failures} times.{/if}
    </p>
    <button onclick={retryLoads}>Try again</button>
  </div>
{/snippet}

{#await untilLoaded(load, fail)}
  {#if failures > 0 && onclose}
    <Dialog title={name} {onclose}>{@render failure()}</Dialog>
  {:else if failures > 0 && !onfailure}
    {@render failure()}
  {/if}
{:then { default: part }}
  {@render children(part)}
{/await}
