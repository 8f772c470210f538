import {
  asIfShown,
  fail,
  readRequest,
  viewOf,
  type Id,
  type Offer,
  type Tile,
} from '@darklantern/rules';
import type { Actions } from './actions';
import { readIntent, withTarget, type Intent, type OfferedTo } from './aim';
import type { LiveTable } from './live-table.svelte';
import type { Notices } from './notices.svelte';
import type { Viewpoint } from './viewpoint.svelte';

interface Needs {
  readonly table: Pick<LiveTable, 'view'>;
  readonly viewpoint: Pick<Viewpoint, 'board'>;
  readonly actions: Pick<Actions, 'act'>;
  readonly notices: Pick<Notices, 'show'>;
}

/** The offer that is being filled in, from when it is picked until it is sent or cancelled. */
export class OfferDraft {
  intent = $state.raw<Intent | null>(null);
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The intent, read against the table as it is now. */
  readonly current = $derived.by(
    () => this.intent && readIntent(this.#needs.table.view, this.intent),
  );
  /** The same, where it needs something picked on the map. */
  readonly aim = $derived(this.current?.offer.target ? this.current : null);

  /** What has been filled in, checked as the rules will check it. */
  readonly input = $derived.by(() => {
    const { table, viewpoint } = this.#needs;
    if (!this.intent || !this.current) return fail('That can no longer be done.');
    const { actor, offer } = this.current;
    const board = this.intent.scene === undefined ? undefined : viewpoint.board;
    if (board && board.scene.id !== this.intent.scene) return fail('Pick a tile on the map.');
    const view = board ? viewOf(asIfShown(table.view.state, board)) : table.view;
    return readRequest(view, actor, offer, this.intent);
  });

  /** Does an offer at once where there is nothing to fill in or foresee, and otherwise opens its form. */
  take(to: OfferedTo, offer: Offer): void {
    const { actions, notices } = this.#needs;
    if (offer.blocked !== undefined) return notices.show(offer.blocked, 'problem');
    const intent = { ...to, offer: offer.id };
    if (offer.target || offer.fields?.length || offer.forecast) this.intent = intent;
    else actions.act({ type: 'act', ...intent });
  }

  pickToken(id: Id): void {
    if (this.intent && this.aim)
      this.intent = { ...this.intent, targets: withTarget(this.aim, id) };
  }

  pickTile({ col, row }: Tile): void {
    const scene = this.current?.actor ? undefined : this.#needs.viewpoint.board?.scene.id;
    if (this.intent) this.intent = { ...this.intent, tile: { col, row }, ...(scene && { scene }) };
  }

  /** A draft that is refused stays open. */
  submit(): void {
    if (this.intent && this.#needs.actions.act({ type: 'act', ...this.intent })) this.cancel();
  }

  cancel(): void {
    this.intent = null;
  }
}
