import {
  inOrder,
  resolve,
  type Action,
  type Choice,
  type Field,
  type FieldValue,
  type Id,
  type Offer,
  type Outcome,
  type Prompt,
  type TableState,
  type Token,
} from '@darklantern/rules';
import { createDice, type Dice } from '@darklantern/rules/dice';

/** Something that a seat might do. Options that share a name count as the same thing. */
export interface Option {
  readonly name: string;
  readonly seat: Id;
  /** Fills in its form afresh each time. */
  action(): Action;
}

const OPTIONS_COMPARED = 6;
const TRIES_AT_A_FORM = 4;
const WORDS = ['Lore', 'Tamsin', 'A cold draught', 'Rope', 'Undead'];

/** What an outcome says and changes, less its names and numbers. */
function traitsOf({ card, effects }: Outcome, state: TableState): string[] {
  const names = Object.values(state.tokens).map(({ name }) => name);
  const lines = (card?.lines ?? []).flatMap((line) =>
    line.kind === 'text'
      ? line.text
      : [`${line.label} ${line.verdict ?? ''}`, ...line.parts.map(({ label }) => label)],
  );
  const changes = effects.flatMap((effect) => {
    if (effect.op !== 'set') return [];
    const [part, , ...rest] = effect.path;
    const isPrompt = part === 'prompts' && rest.length === 0;
    return isPrompt ? (effect.value as Prompt).kind : rest.slice(0, 2).join();
  });
  return [...lines, ...changes].map((text) =>
    names.reduce((rest, name) => rest.replaceAll(name, ''), text).replace(/\d+/g, ''),
  );
}

/** Picks among legal actions, leaning to whatever the evening has seen least of. */
export class Chooser {
  readonly #dice: Dice;
  readonly #seen = new Map<string, number>();

  constructor(seed: string) {
    this.#dice = createDice(seed);
  }

  oneIn(count: number): boolean {
    return this.#dice.roll(count) === 1;
  }

  between(least: number, most: number): number {
    return most > least ? least - 1 + this.#dice.roll(most - least + 1) : least;
  }

  shuffled<T>(things: readonly T[]): T[] {
    return things
      .map((thing) => ({ thing, place: this.#dice.roll(1000) }))
      .sort((a, b) => a.place - b.place)
      .map(({ thing }) => thing);
  }

  valueFor(field: Field): FieldValue {
    const open = (choices: readonly Choice[]) =>
      this.shuffled(choices.filter(({ blocked }) => blocked === undefined)).map((one) => one.value);
    switch (field.kind) {
      case 'number': {
        const { value, min = 0, max = value + 3 } = field;
        return this.between(Math.max(min, value - 2), Math.min(max, value + 3));
      }
      case 'text':
        return field.value || (this.shuffled(WORDS)[0] ?? '');
      case 'colour':
        return field.value;
      case 'switch':
        return this.oneIn(2);
      case 'choice':
        return open(field.choices)[0] ?? field.value;
      case 'choices': {
        const { min = 0, max = field.choices.length } = field;
        return open(field.choices).slice(0, this.between(min, max));
      }
      case 'piles':
        return field.value.map((pile) => (this.oneIn(2) ? pile : (open(field.piles)[0] ?? pile)));
    }
  }

  /** An offer's targets and values. It aims mostly at the nearest of the other side. */
  fillIn(state: TableState, offer: Offer, actor?: Token) {
    const { target, fields = [] } = offer;
    const away = ({ col, row, side }: Token) =>
      Math.max(Math.abs(col - (actor?.col ?? 0)), Math.abs(row - (actor?.row ?? 0))) +
      (side === actor?.side ? 10 : 0);
    const tokens = this.shuffled(inOrder(state.tokens));
    if (!this.oneIn(3)) tokens.sort((a, b) => away(a) - away(b));
    const { least = 1, most = Math.max(1, least) } = target ?? {};
    const targets = tokens.slice(0, this.between(least, Math.min(most, least + 2)));
    const [{ col = 0, row = 0 } = {}] = tokens;
    const values = fields
      .filter(() => !this.oneIn(3))
      .map((field) => [field.id, this.valueFor(field)] as const);
    return {
      offer: offer.id,
      ...(target?.kind === 'token' && { targets: targets.map(({ id }) => id) }),
      ...(target?.kind === 'tile' && { tile: { col, row } }),
      ...(values.length > 0 && { values: Object.fromEntries(values) }),
    };
  }

  /** Tries the least used options with seeds of its own. The relay will roll other dice. */
  choose(state: TableState, options: readonly Option[]): { seat: Id; action: Action } | undefined {
    const rareness = (trait: string) => 1 / (1 + (this.#seen.get(trait) ?? 0)) ** 2;
    const legal = [];
    for (const option of this.shuffled(options).sort(
      (a, b) => rareness(b.name) - rareness(a.name),
    )) {
      const tried = this.#try(state, option);
      if (!tried) continue;
      const traits = [...new Set(traitsOf(tried.outcome, state))];
      const worth = [option.name, ...traits].reduce((sum, trait) => sum + rareness(trait), 0);
      if (legal.push({ ...option, action: tried.action, worth }) === OPTIONS_COMPARED) break;
    }
    const [best] = legal.sort((a, b) => b.worth - a.worth);
    if (best) this.#count(best.name);
    return best;
  }

  note(outcome: Outcome, before: TableState): void {
    for (const trait of new Set(traitsOf(outcome, before))) this.#count(trait);
  }

  #count(trait: string): void {
    this.#seen.set(trait, (this.#seen.get(trait) ?? 0) + 1);
  }

  #try(state: TableState, option: Option) {
    for (let tries = 0; tries < TRIES_AT_A_FORM; tries++) {
      const action = option.action();
      const seed = String(this.#dice.roll(1000));
      const result = resolve(state, { id: 'trial', seat: option.seat, action, seed });
      if (result.ok) return { action, outcome: result.value };
    }
    return undefined;
  }
}
