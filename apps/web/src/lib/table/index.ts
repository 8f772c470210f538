export type { Actions } from './actions';
export type { Aim, Intent, OfferedTo } from './aim';
export * from './context';
export type { DockState, Tab } from './dock.svelte';
export type { LiveTable } from './live-table.svelte';
export type { Notices } from './notices.svelte';
export type { OfferDraft } from './offer-draft.svelte';
export type { Selected, Selection } from './selection.svelte';
export { WHOLE_PARTY, type Viewpoint } from './viewpoint.svelte';
