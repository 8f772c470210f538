<!-- The page for everything that comes before a table: joining, waiting and being turned away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';

  const { title, children }: { title: string; children?: Snippet } = $props();
</script>

<main>
  <div class="floating stack">
    <img src="/icon.svg" alt="" width="56" height="56" />
    <h1>{title}</h1>
    {@render children?.()}
    <a href={resolve('/')}>All my tables</a>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    min-height: 100%;
    padding: var(--space-4);
    background: radial-gradient(60% 50% at 50% 35%, var(--amber-wash), transparent);
  }

  div {
    width: min(400px, 100%);
    gap: var(--space-4);
    padding: var(--space-5);
  }

  img,
  a {
    align-self: center;
  }

  h1 {
    font-size: 1.4rem;
    text-align: center;
  }
</style>
