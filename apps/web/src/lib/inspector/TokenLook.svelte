<!-- A token's name, icon and picture, which are its player's to change. -->
<script lang="ts">
  import type { JsonObject, Token } from '@darklantern/rules';
  import { useActions } from '$lib/table';
  import Controls from './Controls.svelte';
  import LookEditor from './LookEditor.svelte';
  import { NAME } from './tokens';

  const { token }: { token: Token } = $props();
  const actions = useActions();

  function restyle(tokens: readonly Token[], change: (token: Token) => Partial<Token>) {
    for (const one of tokens)
      actions.act({ type: 'restyle', token: one.id, fields: change(one) as JsonObject });
  }
</script>

<Controls things={[token]} controls={[NAME]} onchange={(change) => restyle([token], change)} />
<LookEditor tokens={[token]} onchange={restyle} />
