import {
  asIfShown,
  fail,
  readRequest,
  realNameOf,
  viewOf,
  type Id,
  type Offer,
  type Tile,
  type Token,
} from '@darklantern/rules';
import { focusMap } from '$lib/typing/focus';
import type { Actions } from './actions';
import { forecastOf, readIntent, withHidden, withTarget, type Intent, type OfferedTo } from './aim';
import type { LiveTable } from './live-table.svelte';
import type { Notices } from './notices.svelte';
import type { Viewpoint } from './viewpoint.svelte';

interface Needs {
  readonly table: Pick<LiveTable, 'view'>;
  readonly viewpoint: Pick<Viewpoint, 'board' | 'onlooker'>;
  readonly actions: Pick<Actions, 'act'>;
  readonly notices: Pick<Notices, 'show'>;
  /** Where a form that has been filled in outlasts a reload. */
  readonly kept: { text: string };
}

/** A roll or an answer, as against work on a sheet, after which the focus should stay where it is. */
const isPlay = ({ prompt }: OfferedTo, { isCheck, target, forecast, quick }: Offer): boolean =>
  Boolean(prompt || isCheck || target || forecast || quick);

/** The offer that is being filled in, from when it is picked until it is sent or cancelled. */
export class OfferDraft {
  #intent = $state.raw<Intent | null>(null);
  /** Read as the form opens: once an answer is sent, its offer is gone. */
  #isPlay = false;
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
    if (needs.kept.text) this.#intent = JSON.parse(needs.kept.text) as Intent;
  }

  get intent(): Intent | null {
    return this.#intent;
  }

  set intent(intent: Intent | null) {
    this.#intent = intent;
    this.#needs.kept.text = intent?.values ? JSON.stringify(intent) : '';
  }

  /** The actor, where it is in prep. It can only roll in private. */
  readonly hidden = $derived.by(() => this.#hiddenToken(this.intent?.actor));

  /** The table as the offer will find it. */
  readonly #view = $derived.by(() => {
    const { table, viewpoint } = this.#needs;
    if (this.hidden) return viewOf(withHidden(table.view.state, this.hidden));
    const board = this.intent?.scene === undefined ? undefined : viewpoint.board;
    return board ? viewOf(asIfShown(table.view.state, board)) : table.view;
  });

  /** The intent, read against the table as it is now. */
  readonly current = $derived.by(() => this.intent && readIntent(this.#view, this.intent));
  /** The same, where it needs something picked on the map. */
  readonly aim = $derived(this.current?.offer.target ? this.current : null);

  /** What has been filled in, checked as the rules will check it. */
  readonly input = $derived.by(() => {
    const { viewpoint } = this.#needs;
    if (!this.intent || !this.current) return fail('That can no longer be done.');
    const { actor, offer } = this.current;
    const board = this.intent.scene === undefined ? undefined : viewpoint.board;
    if (board && board.scene.id !== this.intent.scene) return fail('Pick a tile on the map.');
    return readRequest(this.#view, actor, offer, this.intent);
  });

  readonly forecast = $derived.by(() =>
    this.intent && this.input.ok
      ? forecastOf(this.#view.state, this.#needs.viewpoint.onlooker, this.intent)
      : undefined,
  );

  #hiddenToken(id: Id | undefined): Token | undefined {
    const { table, viewpoint } = this.#needs;
    if (id === undefined || id in table.view.state.tokens) return undefined;
    return viewpoint.board?.tokens.find((token) => token.id === id);
  }

  /** Does an offer at once where there is nothing to fill in or foresee, and otherwise opens its form. */
  take(to: OfferedTo, offer: Offer): void {
    const { actions, notices } = this.#needs;
    if (offer.blocked !== undefined) return notices.show(offer.blocked, 'problem');
    const hidden = this.#hiddenToken(to.actor);
    if (hidden && !offer.isCheck)
      return notices.show(`${realNameOf(hidden)} must be shown to the table first.`, 'problem');
    const intent = { ...to, offer: offer.id };
    this.#isPlay = isPlay(to, offer);
    if (offer.target || offer.isCheck || offer.fields?.length || offer.forecast)
      this.intent = intent;
    else if (actions.act({ type: 'act', ...intent }) && this.#isPlay) void focusMap();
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
    if (this.hidden) return this.submitInPrivate();
    if (this.intent && this.#needs.actions.act({ type: 'act', ...this.intent })) this.#finish();
  }

  submitInPrivate(): void {
    if (this.intent?.actor === undefined) return;
    const { actor, offer, values } = this.intent;
    const check = {
      actor,
      offer,
      ...(values && { values }),
      ...(this.hidden && { hidden: this.hidden }),
    };
    if (this.#needs.actions.act({ type: 'private-check', ...check })) this.#finish();
  }

  #finish(): void {
    if (this.#isPlay) void focusMap();
    this.cancel();
  }

  cancel(): void {
    this.intent = null;
  }
}
