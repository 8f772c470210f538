<script lang="ts">
  import type { Token } from '@darklantern/rules';
  import ImageUp from '@lucide/svelte/icons/image-up';
  import { IconPicker } from '$lib/icons';
  import { useNotices, useTable } from '$lib/table';
  import Controls from './Controls.svelte';
  import type { Editing } from './editing';
  import { keepPicture } from './token-picture';
  import { RING } from './tokens';

  const { editing }: { editing: Editing<Token> } = $props();
  const tokens = $derived(editing.things);
  const table = useTable();
  const notices = useNotices();
  let chooser = $state<HTMLInputElement>();

  const pictured = $derived(tokens.some(({ picture }) => picture !== null));
  const sharedIcon = $derived(
    !pictured && new Set(tokens.map(({ icon }) => icon)).size === 1 ? tokens[0]?.icon : undefined,
  );

  const restyle = (fields: Partial<Token>) => notices.report(editing.change(() => fields));

  async function upload(input: HTMLInputElement) {
    // The selection may move on while the picture is read.
    const [file, { change }] = [input.files?.[0], editing];
    if (!file) return;
    const kept = await keepPicture(table.client.images, file);
    input.value = '';
    if (notices.report(kept)) notices.report(change(() => ({ picture: kept.value })));
  }
</script>

<div class="row wrap">
  <button onclick={() => chooser?.click()}><ImageUp size={16} />Upload a picture</button>
  {#if pictured}
    <button class="quiet" onclick={() => restyle({ picture: null })}> Remove the picture </button>
  {/if}
  <input
    hidden
    type="file"
    accept="image/png,image/jpeg,image/webp,image/gif,image/avif"
    bind:this={chooser}
    onchange={(event) => upload(event.currentTarget)}
  />
</div>
<IconPicker value={sharedIcon} onpick={(icon) => restyle({ icon, picture: null })} />
<Controls {editing} controls={[RING]} />
