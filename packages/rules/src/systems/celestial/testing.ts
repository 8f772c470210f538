import { offersFor, readRequest } from '../../actions';
import type { FieldValue, Forecast } from '../../contract';
import { unwrap, type Result } from '../../data/result';
import {
  inOrder,
  type Card,
  type Outcome,
  type RollLine,
  type Scene,
  type Token,
} from '../../model';
import { Scenario, seedFor } from '../../scenario';
import type { Scores } from './sheet/abilities';
import type { BoonId } from './sheet/boons/catalogue';
import { buildOf } from './sheet/build';
import { makeSheet, type Actor, type Decision, type Monster, type Sheet } from './sheet/sheet';
import { WEAPONS } from './sheet/weapons';

/** A seed whose first draws are d6s with these faces. */
export const sixes = (...faces: number[]): string =>
  seedFor(...faces.map((face) => [6, face] as const));

/**
 * A sheet with these boons, in the order that the builder asks for them. Its other choices are
 * dull: hit points roll 4, skill points go to Lore, and raises leave each modifier as it was.
 */
export function sheetWith(
  boons: readonly BoonId[],
  level = 1,
  scores: Partial<Scores> = {},
): Sheet {
  const rolled = { str: 9, dex: 9, wil: 9, ...scores };
  const base = { rolled, swap: 'none', level, introduced: true, weapons: WEAPONS } as const;
  const [decisions, left]: [Decision[], BoonId[]] = [[], [...boons]];
  for (;;) {
    const sheet = makeSheet({ ...base, decisions });
    const build = buildOf(sheet);
    const [due] = build.owed;
    if (build.fault) throw new Error(build.fault);
    if (!due && left.length > 0) throw new Error(`No room for ${left.join()}.`);
    if (!due) return sheet;
    const id = due.kind === 'boon' ? left.shift() : undefined;
    const ability = (['wil', 'dex', 'str'] as const).find((one) => build.scores[one] < 12) ?? 'wil';
    if (due.kind === 'boon' && !id) throw new Error(`A ${due.category} boon is missing.`);
    if (id) decisions.push({ kind: 'boon', id });
    else if (due.kind === 'raise') decisions.push({ kind: 'raise', ability });
    else if (due.kind === 'hit-points') decisions.push({ kind: 'hit-points', rolled: 4 });
    else if (due.kind === 'enemy') decisions.push({ kind: 'enemy', name: 'Undead' });
    else decisions.push({ kind: 'skill', name: 'Lore' });
  }
}

type Values = Readonly<Record<string, FieldValue>>;

/** A celestial table for tests, where heroes are Ann's and monsters the GM's. */
export class CelestialScenario extends Scenario {
  constructor(scene: Partial<Scene> = {}) {
    super('celestial', scene);
  }

  hero(id: string, sheet: Sheet, fields: Partial<Token> = {}): this {
    this.place(id, { side: 'party', owner: 'ann', sheet, ...fields });
    return this;
  }

  /** Defense 7, armor 2 and 100 hit points, one tile from the corner. */
  monster(id: string, monster: Partial<Monster> = {}, fields: Partial<Token> = {}): this {
    const sheet = makeSheet({ monster: { maxHp: 100, ...monster }, weapons: WEAPONS });
    this.place(id, { col: 1, sheet, ...fields });
    return this;
  }

  actor(id: string): Actor {
    return this.token(id) as Actor;
  }

  do(actor: string, offer: string, target?: string, values?: Values, seed?: string): Outcome {
    return unwrap(this.try(actor, offer, target, values, seed));
  }

  try(
    actor: string,
    offer: string,
    target?: string,
    values?: Values,
    seed?: string,
  ): Result<Outcome> {
    return this.act(actor, { offer, targets: target?.split(' '), values }, seed);
  }

  /** The damage that the target takes from it. */
  dealt(actor: string, offer: string, target: string, seed: string, values?: Values): number {
    const before = this.token(target).damage;
    this.do(actor, offer, target, values, seed);
    return this.token(target).damage - before;
  }

  forecast(actor: string, id: string, target?: string, values?: Values): Forecast | undefined {
    const offer = offersFor(this.view, this.actor(actor)).find((other) => other.id === id);
    const request = { offer: id, targets: target?.split(' '), values };
    return offer?.forecast?.(unwrap(readRequest(this.view, this.actor(actor), offer, request)));
  }

  get asked(): string[] {
    return inOrder(this.state.prompts).map((prompt) => prompt.kind);
  }

  answer(offer: string, target?: string, values?: Values, seed?: string): Result<Outcome> {
    const prompt = inOrder(this.state.prompts)[0]?.id;
    return this.attempt(
      'gm',
      { type: 'act', prompt, offer, targets: target?.split(' '), values },
      seed,
    );
  }

  rest(span: 'short' | 'long', seed?: string): Outcome {
    return this.play('gm', { type: 'act', offer: `${span}-rest` }, seed);
  }

  hurt(token: string, by: number): void {
    this.play('gm', { type: 'hit-points', token, by: -by });
  }

  /** The party wins initiative. */
  fight(...tokens: string[]): void {
    this.play('gm', { type: 'start-fight', tokens }, sixes(6, 1));
  }

  endTurn(): void {
    this.play('gm', { type: 'end-turn', turn: this.state.turns });
  }

  conditions(id: string): string[] {
    return Object.values(this.token(id).conditions).map(({ name }) => name);
  }
}

export const rollsOf = ({ card }: { card?: Card }): RollLine[] =>
  card?.lines.filter((line) => line.kind === 'roll') ?? [];
