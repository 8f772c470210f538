<!-- One of a few named values. -->
<script lang="ts" generics="Value extends string">
  import ChoiceChips from '$lib/ui/ChoiceChips.svelte';

  interface Props {
    label: string;
    names: Partial<Record<Value, string>>;
    value: Value;
  }

  let { label, names, value = $bindable() }: Props = $props();
  const choices = $derived(
    Object.entries(names).map(([key, name]) => ({ value: key, label: String(name) })),
  );
</script>

<fieldset>
  <legend class="hint">{label}</legend>
  <ChoiceChips
    field={{ kind: 'choice', id: label, label, value, choices }}
    onchange={(chosen) => (value = chosen as Value)}
  />
</fieldset>
