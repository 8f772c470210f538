<!--
  A drop-down list whose choice changes the table. Keys step through a closed list, so what they
  reach is only shown until Enter takes it.
-->
<script lang="ts">
  import type { HTMLSelectAttributes } from 'svelte/elements';

  interface Props extends HTMLSelectAttributes {
    value: string;
    onchoose: (value: string) => void;
    /** Leaving the list takes what the keys had reached, as leaving a text box saves it. */
    savesOnLeaving?: boolean;
  }

  const { value, onchoose, savesOnLeaving = false, children, ...rest }: Props = $props();
  let reached = $state.raw<{ value: string; onchoose: Props['onchoose'] }>();
  let isStepping = false;

  type SelectEvent<Kind> = Kind & { currentTarget: HTMLSelectElement };

  function settle(list: HTMLSelectElement, takes: boolean) {
    const choice = reached;
    reached = undefined;
    if (takes) choice?.onchoose(choice.value);
    if (list.isConnected) list.value = value;
  }

  function onchange({ currentTarget: list }: SelectEvent<Event>) {
    reached = { value: list.value, onchoose };
    if (!isStepping) settle(list, true);
  }

  /** A step changes the list before its key's task ends. A choice in the open list comes later. */
  function onkey(event: SelectEvent<KeyboardEvent>) {
    isStepping = event.key !== 'Enter' && event.key !== 'Tab';
    setTimeout(() => (isStepping = false));
    if (!reached || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    settle(event.currentTarget, event.key === 'Enter');
  }

  function onblur({ currentTarget: list }: SelectEvent<FocusEvent>) {
    queueMicrotask(() => reached && settle(list, savesOnLeaving));
  }
</script>

<select
  {...rest}
  value={reached?.value ?? value}
  {onchange}
  {onblur}
  onkeydown={onkey}
  onkeypress={onkey}
>
  {@render children?.()}
</select>
{#if reached}<span class="hint">Enter takes it, Esc leaves it.</span>{/if}
