<!-- A drop-down list of things to do. -->
<script lang="ts" generics="Value">
  import Select from './Select.svelte';

  interface Props {
    label: string;
    options: readonly { readonly label: string; readonly value: Value }[];
    onchoose: (value: Value) => void;
  }

  const { label, options, onchoose }: Props = $props();

  function choose(index: string) {
    const option = options[Number(index)];
    if (option) onchoose(option.value);
  }
</script>

<Select aria-label={label} value="none" onchoose={choose}>
  <option value="none">{label}…</option>
  {#each options as option, i (i)}<option value={String(i)}>{option.label}</option>{/each}
</Select>
