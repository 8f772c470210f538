import type { TableClient } from '@darklantern/table';
import { createContext, onDestroy } from 'svelte';
import { Actions } from './actions';
import { DockState } from './dock.svelte';
import { LiveTable } from './live-table.svelte';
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
const [useDock, setDock] = createContext<DockState>();

export { useActions, useDock, useNotices, useOfferDraft, useSelection, useTable, useViewpoint };

/** Sets every context for the calling component and those inside it. Call it while it starts. */
export function provideTable(client: TableClient): void {
  const table = setTable(new LiveTable(client));
  const viewpoint = setViewpoint(new Viewpoint(table));
  const notices = setNotices(new Notices());
  const actions = setActions(new Actions(table, viewpoint, notices));
  setSelection(new Selection(viewpoint));
  setOfferDraft(new OfferDraft({ table, actions, notices }));
  setDock(new DockState());
  onDestroy(() => table.close());
}
