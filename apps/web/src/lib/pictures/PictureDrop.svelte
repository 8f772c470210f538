<!-- Offers as handouts the pictures that are dropped or pasted on its parent. A GM's maps pass on. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { useNotices, useTable } from '$lib/table';
  import { offerHandout } from './requests.svelte';

  /** Documents and recordings, which no importer reads. */
  const NEVER_IMPORTED = /^(application\/(pdf|msword|rtf|vnd\.)|audio|video)/;

  const [table, notices] = [useTable(), useNotices()];
  let isOver = $state(false);

  const isPicture = ({ type, name = '' }: { type: string; name?: string }) =>
    type.startsWith('image/') || /\.(png|jpe?g|webp|gif|avif)$/i.test(name);

  function take(event: Event, data: DataTransfer | null) {
    const pictures = [...(data?.files ?? [])].filter(isPicture);
    if (pictures.length === 0) return;
    event.preventDefault();
    offerHandout(...pictures);
  }

  function ondrop(event: DragEvent) {
    isOver = false;
    if (event.defaultPrevented) return;
    const others = [...(event.dataTransfer?.files ?? [])].filter((file) => !isPicture(file));
    const [other] = others;
    take(event, event.dataTransfer);
    const mayImport = table.isGm && others.some(({ type }) => !NEVER_IMPORTED.test(type));
    if (!other || (mayImport && !event.defaultPrevented)) return;
    event.preventDefault();
    notices.show(
      `“${other.name}” cannot be handed out: the chat takes only pictures, such as PNG or JPEG.`,
      'problem',
    );
  }

  function listen({ parentElement: parent }: HTMLElement) {
    if (!parent) return;
    parent.toggleAttribute('data-takes-pictures', true);
    const stops = [
      on(parent, 'dragover', (event) => {
        isOver = [...(event.dataTransfer?.items ?? [])].some(isPicture);
        // Left alone, a browser opens the file in place of the table.
        if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
      }),
      on(parent, 'dragleave', () => (isOver = false)),
      on(parent, 'drop', ondrop),
      on(parent, 'paste', (event) => {
        const data = event.clipboardData;
        const text = data?.getData('text/plain') ?? '';
        // A word processor puts a picture of the text beside it, and a file manager the file's name.
        if (text === '' || text.includes(data?.files[0]?.name ?? text)) take(event, data);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }
</script>

<div class="drop-target" hidden={!isOver} {@attach listen}>
  <h2>Drop a picture to hand it out</h2>
</div>

<style>
  :global([data-takes-pictures]) {
    position: relative;
  }

  div {
    position: absolute;
    inset: var(--space-2);
    display: grid;
    place-items: center;
  }
</style>
