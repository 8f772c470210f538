<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor';
  import { resolve } from '$app/paths';
  import { useActions, useTable } from '$lib/table';
  import FieldControl from '$lib/ui/FieldControl.svelte';
  import OwnLink from './OwnLink.svelte';

  const table = useTable();
  const actions = useActions();
</script>

<FieldControl
  field={{ kind: 'text', id: 'name', label: 'What the table calls you', value: table.seat.name }}
  stored={{
    subject: { key: 'seat', name: 'My seat' },
    save: (name) => actions.history.act({ type: 'rename', name: String(name) }),
  }}
/>

<OwnLink />

<h3>A second screen</h3>
<p class="hint">
  A window with no controls that shows what {table.isGm ? 'the party sees' : 'you see'}, for a TV or
  a stream.
</p>
<a class="button" href={resolve('/t/[id]/screen', { id: table.client.table })} target="_blank">
  <Monitor size={16} />Open the second screen
</a>
