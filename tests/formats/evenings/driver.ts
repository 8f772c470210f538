import {
  answersTo,
  freeTileNear,
  inOrder,
  offersFor,
  resolve,
  tableOffers,
  unwrap,
  upNext,
  viewOf,
  type Action,
  type Entry,
  type Id,
  type Json,
  type Offer,
  type Path,
  type TableView,
  type Token,
} from '@darklantern/rules';
import { moveAlong } from '@darklantern/rules/explore';
import { Chooser, type Option } from './chooser';
import { missingFrom, rowsIn, type Played } from './contents';
import type { Group } from './group';

/** Offers that would unmake a hero or leave the builder going in circles. */
const UNMAKING = /^(back|level-down|become-monster|convert)$/;
export const LEVELLING = /^(level-up|level:|advance$)/;
const MOST_STEPS_IN_A_BUILDER = 30;
const MOST_PROMPTS_IN_A_ROW = 30;

/** Plays any game system, through nothing but what it offers. */
export class Driver {
  readonly chooser: Chooser;

  constructor(
    readonly group: Group,
    seed: string,
  ) {
    this.chooser = new Chooser(seed);
    group.gm.onRow((row, before) => this.chooser.note(row.outcome, before));
  }

  get view(): TableView {
    return viewOf(this.group.state);
  }

  get creatures(): Token[] {
    return inOrder(this.group.state.tokens).filter(({ kind }) => kind === 'creature');
  }

  token(id: Id): Token {
    const token = this.group.state.tokens[id];
    if (!token) throw new Error(`No token is called ${id}.`);
    return token;
  }

  seatOf(token: Token | undefined): Id {
    return token?.owner ?? this.group.gm.seat;
  }

  async played(): Promise<Played[]> {
    return rowsIn(unwrap(await this.group.gm.chapters()));
  }

  async missing(): Promise<string[]> {
    return missingFrom(this.view.system.id, await this.played());
  }

  byGm(action: Action): Promise<Id> {
    return this.group.play(this.group.gm.seat, action);
  }

  /** Does it if the rules allow it. */
  async attempt(seat: Id, action: Action): Promise<boolean> {
    const { ok } = resolve(this.group.state, { id: 'trial', seat, action, seed: 'trial' });
    if (ok) await this.group.play(seat, action);
    return ok;
  }

  async takeOneOf(options: readonly Option[]): Promise<boolean> {
    const chosen = this.chooser.choose(this.group.state, options);
    if (chosen) await this.group.play(chosen.seat, chosen.action);
    return chosen !== undefined;
  }

  #optionsFrom(
    offers: readonly Offer[],
    actor?: Token,
    fixed: { prompt?: Id; targets?: Id[] } = {},
  ): Option[] {
    const { state, gm } = this.group;
    const from = actor && !fixed.prompt && { actor: actor.id };
    return offers
      .filter(({ blocked }) => blocked === undefined)
      .map((offer) => ({
        name: offer.label.replace(/\d+/g, ''),
        seat: offer.gmOnly ? gm.seat : this.seatOf(actor),
        action: () => ({
          type: 'act',
          ...from,
          ...this.chooser.fillIn(state, offer, actor),
          ...fixed,
        }),
      }));
  }

  /** A token's offers whose ids match or, by default, all that leave it as the hero that it is. */
  optionsOf(id: Id, only?: RegExp, target?: Id): Option[] {
    const actor = this.view.actor(id);
    const wanted = ({ id }: Offer) => only?.test(id) ?? !(UNMAKING.test(id) || LEVELLING.test(id));
    const offers = actor ? offersFor(this.view, actor).filter(wanted) : [];
    return this.#optionsFrom(offers, actor, target ? { targets: [target] } : {});
  }

  tableOptions(only = /./): Option[] {
    return this.#optionsFrom(tableOffers(this.view).filter(({ id }) => only.test(id)));
  }

  /** Changes to a token's sheet or, with no token, to the rule book. */
  editsOf(id?: Id): Option[] {
    const { view, chooser } = this;
    const actor = view.actor(id);
    const edit = (name: string, path: Path, value: Json, gmOnly = false): Option => ({
      name: `Edit ${name}`,
      seat: this.seatOf(gmOnly ? undefined : actor),
      action: () =>
        actor ? { type: 'sheet', token: actor.id, path, value } : { type: 'book', path, value },
    });
    const editsIn = (entry: Entry): Option[] => {
      if (entry.kind === 'field') {
        const value = chooser.valueFor(entry.field) as Json;
        return value === entry.field.value
          ? []
          : [edit(entry.field.label, entry.path, value, entry.gmOnly)];
      }
      if (entry.kind !== 'list') return [];
      const path = [...entry.path, `item${chooser.between(1, 1000)}`];
      return [
        ...entry.add.map(({ label, value }) => edit(label, path, value)),
        ...entry.items.flatMap(({ entries }) => entries.flatMap(editsIn)),
      ];
    };
    const sections = actor ? view.system.describe(actor, view) : view.system.describeBook(view);
    return sections.flatMap(({ entries }) => entries.flatMap(editsIn));
  }

  async answerPrompts(): Promise<void> {
    for (let count = 0; count < MOST_PROMPTS_IN_A_ROW; count++) {
      const [prompt] = this.chooser.shuffled(inOrder(this.group.state.prompts));
      if (!prompt) return;
      const actor = this.view.actor(prompt.actor);
      if (
        !(await this.takeOneOf(
          this.#optionsFrom(answersTo(this.view, prompt), actor, { prompt: prompt.id }),
        ))
      )
        await this.byGm({ type: 'dismiss', prompt: prompt.id });
    }
  }

  /** Takes up one of a token's offers, and answers whatever that asks. */
  async use(id: Id, only?: RegExp): Promise<boolean> {
    const taken = await this.takeOneOf(this.optionsOf(id, only));
    await this.answerPrompts();
    return taken;
  }

  /** Follows the builder to its end. It takes a `favourite` offer wherever there is one. */
  async build(id: Id, favourite?: RegExp): Promise<void> {
    for (let count = 0; count < MOST_STEPS_IN_A_BUILDER; count++) {
      const { view } = this;
      const actor = view.asActor(this.token(id));
      const step = view.system.builder?.(actor, view).find(({ done }) => !done);
      const offers = step?.offers.filter((offer) => !UNMAKING.test(offer.id)) ?? [];
      const liked = offers.filter((offer) => favourite?.test(offer.id));
      const taken =
        (await this.takeOneOf(this.#optionsFrom(liked, actor))) ||
        (await this.takeOneOf(this.#optionsFrom(offers, actor)));
      if (!taken) return;
      await this.answerPrompts();
    }
  }

  /** Walks up to a creature of the other side. Where a wall is in the way, the GM lifts it over. */
  async closeIn(id: Id): Promise<void> {
    const { view, group } = this;
    const token = this.token(id);
    const board = view.board(token.scene);
    const foes = this.creatures.filter((one) => one.side !== token.side && view.isStanding(one));
    const [foe] = this.chooser.shuffled(foes);
    if (!board || !foe || view.distance(token, foe) <= 1) return;
    const to = freeTileNear(board, foe, token.size);
    const towards = (from: number, end: number, steps: number) =>
      from + Math.sign(end - from) * Math.min(steps, Math.abs(end - from));
    const length = Math.max(Math.abs(to.col - token.col), Math.abs(to.row - token.row));
    const path = Array.from({ length }, (_, i) => ({
      col: towards(token.col, to.col, i + 1),
      row: towards(token.row, to.row, i + 1),
    }));
    const move = moveAlong(group.state, token, path);
    if (!(await this.attempt(this.seatOf(token), move))) await this.attempt(group.gm.seat, move);
    await this.answerPrompts();
  }

  /** Plays the next combatant's turn, or what is left of the open one. */
  async playTurn(): Promise<void> {
    const { group, chooser } = this;
    await this.answerPrompts();
    const [next] = group.state.fight?.active ? [] : chooser.shuffled(upNext(this.view));
    if (next) await this.attempt(this.seatOf(next), { type: 'take-turn', token: next.id });
    const { active, turn = 0 } = group.state.fight ?? {};
    if (!active) return;
    const seat = this.seatOf(this.token(active));
    if (chooser.oneIn(2)) await this.closeIn(active);
    if (this.view.actor(active)?.burning) await this.use(active, /^drop-and-roll$/);
    await this.use(active);
    await this.use(active, /attack|strike|cast|spell/);
    const [other] = chooser.shuffled(this.creatures);
    if (other && chooser.oneIn(2)) await this.use(other.id);
    if (chooser.oneIn(8)) await this.takeOneOf(this.tableOptions());
    await this.answerPrompts();
    await this.attempt(seat, { type: 'end-turn', turn });
  }
}
