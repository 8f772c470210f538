import { createContext, onDestroy } from 'svelte';
import { on } from 'svelte/events';
import { tabStore } from '$lib/browser/tab-store';
import { Actions } from './actions';
import { DockState } from './dock.svelte';
import { Drafts } from './drafts.svelte';
import { followTheTable } from './following.svelte';
import { GroupDraft } from './group-draft.svelte';
import { LiveTable, type OpenTable } from './live-table.svelte';
import { LootWindow } from './loot.svelte';
import { Notices } from './notices.svelte';
import { OfferDraft } from './offer-draft.svelte';
import { Selection } from './selection.svelte';
import { Viewpoint } from './viewpoint.svelte';

const [useTable, setTable] = createContext<LiveTable>();
const [useViewpoint, setViewpoint] = createContext<Viewpoint>();
const [useSelection, setSelection] = createContext<Selection>();
const [useNotices, setNotices] = createContext<Notices>();
const [useActions, setActions] = createContext<Actions>();
const [useOfferDraft, setOfferDraft] = createContext<OfferDraft>();
const [useGroupDraft, setGroupDraft] = createContext<GroupDraft>();
const [useDock, setDock] = createContext<DockState>();
const [useLootWindow, setLootWindow] = createContext<LootWindow>();
const [useDrafts, setDrafts] = createContext<Drafts>();

export {
  useActions,
  useDock,
  useDrafts,
  useGroupDraft,
  useLootWindow,
  useNotices,
  useOfferDraft,
  useSelection,
  useTable,
  useViewpoint,
};

/** The text of a box that is sent by a button or Enter. It is kept until it is set to nothing. */
export function useDraftText(key: string): { text: string } {
  const drafts = useDrafts();
  return {
    get text() {
      return drafts.get(key)?.text ?? '';
    },
    set text(text) {
      if (text === '') drafts.discard(key);
      else drafts.keep(key, { text });
    },
  };
}

/** Sets every context for the calling component and those inside it. Call it while it starts. */
export function provideTable(opened: OpenTable): void {
  const { client } = opened;
  const table = setTable(new LiveTable(opened));
  const viewpoint = setViewpoint(new Viewpoint(table));
  followTheTable(table, viewpoint);
  const notices = setNotices(new Notices());
  const actions = setActions(new Actions(table, viewpoint, notices));
  setSelection(new Selection(viewpoint));
  const drafts = setDrafts(new Drafts(tabStore(`drafts:${client.table}:${client.seat}`)));
  setOfferDraft(
    new OfferDraft({ table, viewpoint, actions, notices, kept: useDraftText('offer') }),
  );
  setGroupDraft(new GroupDraft(table));
  setDock(new DockState());
  setLootWindow(new LootWindow());
  // A phone may end a hidden page with no further event.
  for (const leaving of ['beforeunload', 'pagehide', 'visibilitychange'])
    onDestroy(on(window, leaving, () => drafts.saveAll()));
  onDestroy(() => table.close());
}
