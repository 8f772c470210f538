<script lang="ts">
  import { ICON_SIDE } from './catalogue';
  import { DISC, iconPath } from './load';

  interface Props {
    name: string;
    /** In pixels, or any CSS length. */
    size?: number | string;
    /** Without one it is decoration, hidden from screen readers. */
    label?: string;
  }

  const { name, size = '1.25em', label }: Props = $props();
  let hasFailed = $state(false);
</script>

<svg
  viewBox="0 0 {ICON_SIDE} {ICON_SIDE}"
  width={size}
  height={size}
  role="img"
  aria-label={label}
  aria-hidden={label === undefined}
>
  {#await iconPath(name, () => (hasFailed = true))}
    {#if hasFailed}<path d={DISC} fill="currentColor" />{/if}
  {:then path}
    <path d={path} fill="currentColor" />
  {/await}
</svg>

<style>
  svg {
    flex: none;
  }
</style>
