<!-- Fetches the rest of the app, and whatever had failed, each time the relay comes into reach. -->
<script lang="ts">
  import type { Snapshot, TableClient } from '@darklantern/table';
  import { fetchAhead } from './ahead';
  import { retryLoads } from './retry';

  const { client }: { client: TableClient } = $props();

  $effect(() => {
    let wasOnline = false;
    function follow({ link }: Snapshot) {
      const isOnline = link.kind === 'online';
      if (isOnline && !wasOnline) {
        retryLoads();
        void fetchAhead();
      }
      wasOnline = isOnline;
    }
    follow(client.snapshot);
    return client.subscribe(follow);
  });
</script>
