import {
  answersTo,
  lastMoveOf,
  moveAlong,
  offersFor,
  readRequest,
  tableOffers,
} from '../../actions';
import type { FieldValue } from '../../contract';
import { unwrap, type Result } from '../../data/result';
import type { Json } from '../../data/schema';
import { inOrder, type Outcome, type Prompt } from '../../model';
import { Scenario, seedFor } from '../../scenario';
import type { Sheet } from './sheet/sheet';

type Die = readonly [sides: number, face: number];
type Values = Readonly<Record<string, FieldValue>>;

export const d20 = (face: number): Die => [20, face];

export const PITCHFORK = 'attack:pitchfork:one-handed';

/** A table for tests: a hero of Ann's at column 2, and a foe some tiles to the east. */
export class Duel extends Scenario {
  constructor(hero = 'fighter', foe = 'scarecrow', apart = 1) {
    super('ultra-bastard', { width: 20, height: 6 });
    this.place('hero', { owner: 'ann', col: 2, row: 2, light: null }, hero);
    this.place('foe', { col: 2 + apart, row: 2, size: 1 }, foe);
  }

  prompt(): Prompt | undefined {
    return inOrder(this.state.prompts)[0];
  }

  sheet(id = 'hero'): Sheet {
    return this.token(id).sheet as Sheet;
  }

  write(path: string, value: Json, token = 'hero'): void {
    this.play('gm', { type: 'sheet', token, path: path.split('.'), value });
  }

  option(key: string, value: Json): void {
    this.play('gm', { type: 'book', path: [key], value });
  }

  /** The hero goes first. */
  fight(): void {
    this.play('gm', { type: 'start-fight', tokens: ['hero', 'foe'], scores: { hero: 20, foe: 1 } });
  }

  endTurn(): void {
    this.play('gm', { type: 'end-turn', turn: this.state.turns });
  }

  walk(id: string, col: number): void {
    this.play('gm', moveAlong(this.state, this.token(id), [{ col, row: 2 }]));
  }

  stepBack(token: string): void {
    this.play('gm', { type: 'undo-move', token, move: lastMoveOf(this.state, token) ?? '' });
  }

  try(offer: string, ...dice: Die[]): Result<Outcome> {
    return this.act('hero', { offer, targets: ['foe'] }, seedFor(...dice));
  }

  maul(offer: string, ...dice: Die[]): Outcome {
    return unwrap(this.act('foe', { offer, targets: ['hero'] }, seedFor(...dice)));
  }

  answer(offer: string, dice: Die[] = [], values: Values = {}): Outcome {
    const prompt = this.prompt()?.id;
    return this.play('gm', { type: 'act', prompt, offer, values }, seedFor(...dice));
  }

  hurt(by: number): void {
    this.play('gm', { type: 'hit-points', token: 'hero', by: -by });
  }

  rest(...dice: Die[]): Outcome {
    return this.play('gm', { type: 'act', offer: 'rest' }, seedFor(...dice));
  }

  /** The odds shown for an offer: the hero's, the table's or the open prompt's. */
  forecast(id: string, values: Values = {}): Record<string, string> {
    const { view } = this;
    const [hero, prompt] = [view.asActor(this.token('hero')), this.prompt()];
    const offers = prompt
      ? answersTo(view, prompt)
      : [...offersFor(view, hero), ...tableOffers(view)];
    const offer = offers.find((other) => other.id === id);
    const request = { offer: id, targets: ['foe'], values };
    const lines = offer?.forecast?.(unwrap(readRequest(view, hero, offer, request))).lines ?? [];
    return Object.fromEntries(lines.map(({ label, value }) => [label, value]));
  }
}
