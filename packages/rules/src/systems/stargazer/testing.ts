import * as v from 'valibot';
import { answersTo, offersFor, readRequest, tableOffers } from '../../actions';
import type { Offer, Request } from '../../contract';
import { unwrap } from '../../data/result';
import { createDice } from '../../dice';
import { inOrder, type Scene, type Token } from '../../model';
import { Scenario } from '../../scenario';
import { SheetSchema, type Sheet } from './sheet/sheet';
import { WEAPONS } from './sheet/weapons';

type Draw = string | readonly [sides: number, face: number];
type SheetInput = v.InferInput<typeof SheetSchema>;
type Move = Omit<Request, 'offer' | 'targets'> & { at?: string; dice?: string | Draw[] };

const MOST_SEEDS_TRIED = 500_000;

/** A seed for these draws. In a string each digit is a d6's face, and a dot any face but six. */
function seedShowing(draws: readonly Draw[]): string {
  const wanted = draws.flatMap((draw): (readonly [number, number])[] =>
    typeof draw === 'string'
      ? [...draw.replaceAll(' ', '')].map((face) => [6, Number(face)])
      : [draw],
  );
  for (let i = 0; i < MOST_SEEDS_TRIED; i++) {
    const dice = createDice(`seed ${i}`);
    const shows = ([sides, face]: readonly [number, number]) =>
      Number.isNaN(face) ? dice.roll(sides) < 6 : dice.roll(sides) === face;
    if (wanted.every(shows)) return `seed ${i}`;
  }
  throw new Error('No seed shows those faces: ask for fewer.');
}

/** The values of a form whose dice lie on these piles, such as `attack attack parry`. */
export const dealt = (piles: string) => ({ dice: piles.split(' ') });

/**
 * A Stargazer table for tests. Its methods name who acts: a token, `table` for the GM's own
 * offers, or `?` for the oldest open question.
 */
export class StargazerScenario extends Scenario {
  constructor(scene: Partial<Scene> = {}) {
    super('stargazer', scene);
  }

  /** Level 9 with a sword, in the corner, and Ann's. */
  hero(id: string, sheet: SheetInput = {}, fields: Partial<Token> = {}): this {
    const whole = v.parse(SheetSchema, { level: 9, weapons: { sword: WEAPONS.sword }, ...sheet });
    this.place(id, { side: 'party', owner: 'ann', sheet: whole, ...fields });
    return this;
  }

  /** Four hit dice, and next to the corner. */
  monster(id: string, sheet: SheetInput = {}, fields: Partial<Token> = {}): this {
    const whole = v.parse(SheetSchema, { level: 4, ...sheet });
    this.place(id, { side: 'foes', col: 1, sheet: whole, ...fields });
    return this;
  }

  fight(): this {
    this.play('gm', { type: 'start-fight', tokens: Object.keys(this.state.tokens) });
    return this;
  }

  /** A hero's turn, with nothing more done in it. */
  idle(token: string): void {
    if (this.state.fight?.active !== token) this.play('gm', { type: 'take-turn', token });
    this.play('gm', { type: 'end-turn', turn: this.state.turns });
  }

  sheet(id: string): Sheet {
    return this.token(id).sheet as Sheet;
  }

  get questions(): string[] {
    return inOrder(this.state.prompts).map(({ title }) => title);
  }

  gauge(label: string) {
    return this.view.system.gauges?.(this.view).find((gauge) => gauge.label === label);
  }

  #offered(who: string) {
    const prompt = who === '?' ? inOrder(this.state.prompts)[0] : undefined;
    const actor = this.view.actor(prompt ? prompt.actor : who);
    if (prompt) return { actor, to: { prompt: prompt.id }, offers: answersTo(this.view, prompt) };
    if (actor) return { actor, to: { actor: who }, offers: offersFor(this.view, actor) };
    return { actor, to: {}, offers: who === 'table' ? tableOffers(this.view) : [] };
  }

  offers(who: string): string[] {
    return this.#offered(who).offers.map(({ id }) => id);
  }

  offer(who: string, id: string): Offer {
    const offer = this.#offered(who).offers.find((other) => other.id === id);
    if (!offer) throw new Error(`${who} is not offered ${id}.`);
    return offer;
  }

  #send(who: string, offer: string, { at, dice = [], ...rest }: Move) {
    const { actor, to } = this.#offered(who);
    const seat = (!this.offer(who, offer).gmOnly && actor?.owner) || 'gm';
    const action = { type: 'act', ...to, offer, targets: at ? [at] : [], ...rest } as const;
    return this.attempt(seat, action, seedShowing(typeof dice === 'string' ? [dice] : dice));
  }

  /** Takes up an offer, and returns its card in words. */
  do(who: string, offer: string, move: Move = {}): string {
    const { card } = unwrap(this.#send(who, offer, move));
    const lines = (card?.lines ?? []).map((line) =>
      line.kind === 'text'
        ? line.text
        : `${line.label} [${line.expression}] ${line.total}: ${line.verdict ?? ''}`,
    );
    return [card?.title, ...lines].join('\n');
  }

  refusal(who: string, offer: string, move: Move = {}): string | undefined {
    const sent = this.#send(who, offer, move);
    return sent.ok ? undefined : sent.error;
  }

  /** The forecast's lines, by label. */
  odds(who: string, id: string, { at, ...rest }: Move = {}): Record<string, string> {
    const offer = this.offer(who, id);
    const request = { offer: id, targets: at ? [at] : [], ...rest };
    const input = unwrap(readRequest(this.view, this.#offered(who).actor, offer, request));
    const lines = offer.forecast?.(input).lines ?? [];
    return Object.fromEntries(lines.map(({ label, value }) => [label, value]));
  }
}
