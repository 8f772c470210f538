<script lang="ts">
  import type { Token } from '@darklantern/rules';
  import { GameIcon } from '$lib/icons';
  import { useTable } from '$lib/table';

  const { token, size = 32 }: { token: Pick<Token, 'icon'> & Partial<Token>; size?: number } =
    $props();
  const { client } = useTable();
  const picture = $derived(token.picture);
  let address = $state<string>();

  $effect(() => {
    if (!picture) return;
    const loading = client.images
      .get(picture)
      .then((image) => (address = image.ok ? URL.createObjectURL(image.value) : undefined));
    return () =>
      void loading.then((made) => {
        if (made) URL.revokeObjectURL(made);
      });
  });
</script>

<span style:--size="{size}px" style:border-color={token.colour}>
  {#if picture && address}<img src={address} alt="" />{:else}<GameIcon
      name={token.icon}
      size={size * 0.66}
    />{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border: 2px solid var(--line-strong);
    border-radius: 50%;
    background: var(--night);
    color: var(--text);
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
