import type { RelayAddresses } from '@darklantern/table';
import { recall, remember } from '$lib/browser/preferences';
import { localTables } from '$lib/browser/tables';
import { useTable } from '$lib/table';
import { linkOrigin, type TypedAddress } from './link-origin';

/** A tunnel may come up, or change its address, while a link is on the screen. */
const ASK_AGAIN_MS = 3000;

function recallTyped(): TypedAddress | undefined {
  const [origin, over = ''] = recall('address')?.split(' ') ?? [];
  return origin ? [origin, over] : undefined;
}

let typed = $state.raw(recallTyped());
let reach = $state.raw<RelayAddresses>();

/** The address that every link in this browser carries. Call it while a component starts. */
export function watchAddress() {
  const table = useTable();
  const link = $derived(table.snapshot.link.kind);
  let isKnown = $state(false);

  $effect(() => {
    // Until it has connected, a new table may be unknown to the relay, which is then asked again.
    const isOnline = link === 'online';
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWatching = true;
    async function ask() {
      const tables = await localTables();
      const answer = tables.ok ? await tables.value.reach(table.client.table) : tables;
      if (answer.ok) reach = answer.value;
      if (answer.ok || isOnline) isKnown = true;
      const mayChange = !answer.ok || reach?.publicUrl !== undefined;
      if (isWatching && mayChange) timer = setTimeout(ask, ASK_AGAIN_MS);
    }
    void ask();
    return () => {
      isWatching = false;
      clearTimeout(timer);
    };
  });

  // A link that has been shown stays through each attempt to reconnect.
  $effect(() => {
    if (link === 'offline' || link === 'refused') isKnown = true;
  });

  return {
    /** False until the relay has said what its address is, or cannot. No link is shown till then. */
    get isKnown(): boolean {
      return isKnown;
    },
    get origin(): string {
      return linkOrigin(location.origin, reach, typed);
    },
    get reach(): RelayAddresses | undefined {
      return reach;
    },
    /** With none, links go back to the relay's own address. */
    type(origin: string | undefined): void {
      typed = origin ? [origin, reach?.publicUrl ?? ''] : undefined;
      remember('address', typed?.join(' ') ?? '');
    },
  };
}
