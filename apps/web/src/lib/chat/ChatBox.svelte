<script lang="ts">
  import { tick } from 'svelte';
  import { SentLines } from './sent-lines';

  interface Props {
    typed: string;
    invalid: boolean;
    /** The id of what explains the typed line. */
    describedBy: string;
    onsend: () => void;
  }

  let { typed = $bindable(), invalid, describedBy, onsend }: Props = $props();

  const sentLines = new SentLines();
  let box: HTMLTextAreaElement | undefined;

  export function sent() {
    sentLines.add(typed);
    typed = '';
  }

  export function putCaret(at: number) {
    box?.focus();
    box?.setSelectionRange(at, at);
  }

  async function onkeydown(event: KeyboardEvent) {
    if (!box || event.isComposing || event.shiftKey) return;
    if (event.key === 'Enter') {
      event.preventDefault();
      return onsend();
    }
    // Inside a message of several lines, the arrows go on moving the caret.
    const back = event.key === 'ArrowUp' && !typed.slice(0, box.selectionStart).includes('\n');
    const forward = event.key === 'ArrowDown' && !typed.slice(box.selectionEnd).includes('\n');
    const line = back || forward ? sentLines.step(back ? 'back' : 'forward', typed) : undefined;
    if (line === undefined) return;
    event.preventDefault();
    typed = line;
    await tick();
    putCaret(line.length);
  }
</script>

<textarea
  bind:this={box}
  bind:value={typed}
  class="grow"
  rows="1"
  aria-label="Chat"
  aria-invalid={invalid}
  aria-describedby={describedBy}
  placeholder="Chat, or /r 2d6+1"
  enterkeyhint="send"
  spellcheck={!typed.startsWith('/')}
  {onkeydown}></textarea>

<style>
  textarea {
    max-height: 7em;
    padding-block: calc((var(--control) - 1lh) / 2 - 1px);
    field-sizing: content;
    resize: none;
  }

  [aria-invalid='true'] {
    border-color: var(--bad);
  }
</style>
