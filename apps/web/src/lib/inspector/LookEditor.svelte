<script lang="ts">
  import type { Token } from '@darklantern/rules';
  import ImageUp from '@lucide/svelte/icons/image-up';
  import { IconPicker } from '$lib/icons';
  import { useNotices, useTable } from '$lib/table';
  import Controls from './Controls.svelte';
  import { keepPicture } from './token-picture';
  import { RING } from './tokens';

  interface Props {
    tokens: readonly Token[];
    /** Is told which tokens, since the selection may move on while a picture is read. */
    onchange: (tokens: readonly Token[], change: (token: Token) => Partial<Token>) => void;
  }

  const { tokens, onchange }: Props = $props();
  const table = useTable();
  const notices = useNotices();
  let chooser = $state<HTMLInputElement>();

  const pictured = $derived(tokens.some(({ picture }) => picture !== null));
  const sharedIcon = $derived(
    !pictured && new Set(tokens.map(({ icon }) => icon)).size === 1 ? tokens[0]?.icon : undefined,
  );

  async function upload(input: HTMLInputElement) {
    const [file, chosen] = [input.files?.[0], tokens];
    if (!file) return;
    const kept = await keepPicture(table.client.images, file);
    input.value = '';
    if (notices.report(kept)) onchange(chosen, () => ({ picture: kept.value }));
  }
</script>

<div class="row wrap">
  <button onclick={() => chooser?.click()}><ImageUp size={16} />Upload a picture</button>
  {#if pictured}
    <button class="quiet" onclick={() => onchange(tokens, () => ({ picture: null }))}>
      Remove the picture
    </button>
  {/if}
  <input
    hidden
    type="file"
    accept="image/png,image/jpeg,image/webp,image/gif,image/avif"
    bind:this={chooser}
    onchange={(event) => upload(event.currentTarget)}
  />
</div>
<IconPicker
  value={sharedIcon}
  onpick={(icon) => onchange(tokens, () => ({ icon, picture: null }))}
/>
<Controls things={tokens} controls={[RING]} onchange={(change) => onchange(tokens, change)} />
