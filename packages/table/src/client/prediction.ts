import { apply, ok, type Action, type Id, type Result, type TableState } from '@darklantern/rules';
import type { OutboxItem } from '../protocol/mailbox';
import { randomKey } from '../protocol/keys';
import { digestOfDice, draftRow, mustBeWitnessed, referee } from '../protocol/referee';
import { sameOutcome } from '../protocol/verify';
import type { LogEntry } from './types';
import type { Row } from '../protocol/row';

export interface Pending {
  readonly id: Id;
  readonly item: OutboxItem;
}

/** What the relay is expected to make of one unanswered action. */
interface Predicted {
  readonly before: TableState;
  readonly after: TableState;
  /** Absent where the dice are in the air, or where it is expected back. */
  readonly row?: Row;
  readonly entry?: LogEntry;
}

/** The tokens, prompts, scenes and things in scenes that a row changes, and the fight. */
function changedBy({ outcome }: Row): string[] {
  return outcome.effects.flatMap((effect) => {
    if (!('path' in effect)) return [];
    const [part, id = '', , thing] = effect.path;
    if (part === 'scenes') return thing ?? id;
    if (part === 'tokens' || part === 'prompts') return id;
    return part === 'fight' ? part : [];
  });
}

/** The confirmed state with a seat's outbox played on top. */
export class Prediction {
  state: TableState;
  entries: readonly LogEntry[] = [];
  #predicted = new Map<Id, Predicted>();
  /** The unanswered action that last changed each thing. */
  #changers: Map<string, Id> | undefined;

  constructor(
    private readonly seat: Id,
    state: TableState,
  ) {
    this.state = state;
  }

  update(confirmed: TableState, pending: readonly Pending[], wasReturned: (id: Id) => boolean) {
    const doubted = new Set<Id>();
    const predicted = new Map<Id, Predicted>();
    let state = confirmed;
    for (const { id, item } of pending) {
      let result = this.#predicted.get(id);
      if (result?.before !== state || item.offline?.needs.some(wasReturned)) {
        const submission = { id, seat: this.seat, item, at: item.at };
        const row = referee(state, {
          ...submission,
          wasReturned: (need) => doubted.has(need) || wasReturned(need),
        });
        result = row.ok ? this.#predict(state, item, row.value) : { before: state, after: state };
      }
      if (!result.row && !result.entry) doubted.add(id);
      predicted.set(id, result);
      state = result.after;
    }
    const entries = [...predicted.values()].flatMap(({ entry }) => entry ?? []);
    if (entries.length !== this.entries.length || entries.some((e, i) => e !== this.entries[i]))
      this.entries = entries;
    if (predicted.size !== this.#predicted.size || state !== this.state) this.#changers = undefined;
    [this.state, this.#predicted] = [state, predicted];
  }

  /** Tries a new action on top of the rest, and completes its outbox item. */
  add(id: Id, draft: OutboxItem, offline: boolean): Result<OutboxItem> {
    const { state, seat } = this;
    const seed = randomKey();
    const row = draftRow(state, { id, seat, action: draft.action, seed, offline }, draft.at);
    if (!row.ok) return row;
    const { outcome } = row.value;
    const item =
      offline && !mustBeWitnessed(state, seat, outcome)
        ? {
            ...draft,
            offline: { seed, dice: digestOfDice(outcome), needs: this.#needs(row.value) },
          }
        : draft;
    const result = this.#predict(state, item, row.value);
    this.#predicted.set(id, result);
    this.state = result.after;
    if (result.row) for (const thing of changedBy(result.row)) this.#changers?.set(thing, id);
    return ok(item);
  }

  /** The state after a row that came out just as it was resolved here, which also verifies it. */
  stateAfter(row: Row, before: TableState): TableState | undefined {
    const result = this.#predicted.get(row.id);
    if (result?.before !== before || !result.row || !sameOutcome(result.row, row)) return undefined;
    return row.outcome.dice.length === 0 || row.seed === result.row.seed ? result.after : undefined;
  }

  #predict(before: TableState, item: OutboxItem, row: Row): Predicted {
    const { id, seat, outcome } = row;
    if (!item.offline && outcome.dice.length > 0) {
      const action = item.action as Action;
      return { before, after: before, entry: { standing: 'rolling', id, seat, action } };
    }
    const entry = outcome.card && ({ standing: 'waiting', id, row } as const);
    return { before, after: apply(before, outcome.effects), row, entry };
  }

  #needs(row: Row): Id[] {
    const changers = (this.#changers ??= new Map(
      [...this.#predicted].flatMap(([id, result]) =>
        result.row ? changedBy(result.row).map((thing) => [thing, id] as const) : [],
      ),
    ));
    const named = Object.values(row.action)
      .flat()
      .filter((value) => typeof value === 'string');
    return [...new Set([...named, ...changedBy(row)].flatMap((key) => changers.get(key) ?? []))];
  }
}
