import { apply, ok, type Action, type Id, type Result, type TableState } from '@darklantern/rules';
import type { OutboxItem } from '../../protocol/mailbox';
import { randomKey } from '../../protocol/keys';
import { premiseOf } from '../../protocol/premise';
import {
  digestOfDice,
  draftRow,
  mustBeWitnessed,
  referee,
  typeOf,
  type TypeOfReturned,
} from '../../protocol/referee';
import { seenOf } from '../../protocol/returned';
import { sameOutcome } from '../../protocol/verify';
import type { LogEntry } from '../core/types';
import type { Returned, Row } from '../../protocol/row';

/** How long an outbox is resolved at a stretch, so that a long one never freezes the page. */
const STRETCH_MS = 12;
/** An outbox of no more than this is always resolved at once, however slow the machine. */
const SHORT_OUTBOX = 32;

export interface Pending {
  readonly id: Id;
  readonly item: OutboxItem;
}

export interface Circumstances {
  readonly offline: boolean;
  /** The dice that it rolled before it came back. */
  readonly rolled?: Returned['rolled'];
}

/** What the relay is expected to make of one unanswered action. */
interface Predicted {
  readonly before: TableState;
  readonly after: TableState;
  /** Absent where the dice are in the air, or where it is expected back. */
  readonly row?: Row;
  readonly entry?: LogEntry;
}

/** One playing of the outbox over one confirmed state. */
interface Replay {
  readonly confirmed: TableState;
  readonly pending: Pending[];
  /** How many have been played, and the state after them. */
  played: number;
  state: TableState;
  /** The types of the actions that are expected back, by id. */
  readonly refused: Map<Id, string>;
}

const replayOf = (confirmed: TableState, pending: readonly Pending[]): Replay => ({
  confirmed,
  pending: [...pending],
  played: 0,
  state: confirmed,
  refused: new Map(),
});

export const sameItems = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i]);

function predict(before: TableState, item: OutboxItem, row: Row): Predicted {
  const { id, seat, outcome } = row;
  if (!item.offline && outcome.dice.length > 0) {
    const action = item.action as Action;
    return { before, after: before, entry: { standing: 'rolling', id, seat, action } };
  }
  const entry = outcome.card && ({ standing: 'waiting', id, row } as const);
  return { before, after: apply(before, outcome.effects), row, entry };
}

/**
 * The confirmed state with a seat's outbox played on top. A long outbox is played again in
 * stretches, and `state` stays as it was until the last of them.
 */
export class Prediction {
  state: TableState;
  entries: readonly LogEntry[] = [];
  /** Whether `update` has more to do. */
  isBehind = false;
  #replay: Replay;
  #predicted = new Map<Id, Predicted>();

  constructor(
    private readonly seat: Id,
    state: TableState,
    private readonly typeOfReturned: TypeOfReturned,
  ) {
    this.state = state;
    this.#replay = replayOf(state, []);
  }

  /** Whether an `update` costs too much to make one for each row of a run. */
  get isLong(): boolean {
    return this.#replay.pending.length > SHORT_OUTBOX;
  }

  /** What is expected of each unanswered action, less those whose dice are in the air. */
  get rows(): Row[] {
    return this.#replay.pending.flatMap(({ id }) => this.#predicted.get(id)?.row ?? []);
  }

  update(confirmed: TableState, pending: readonly Pending[], budget = STRETCH_MS): void {
    const isCurrent = (replay: Replay) =>
      replay.confirmed === confirmed && sameItems(replay.pending, pending);
    const isFinished = (replay: Replay) => replay.played === replay.pending.length;
    const isShort = pending.length <= SHORT_OUTBOX;
    if (!isCurrent(this.#replay)) {
      // A replay under way is finished first, or a busy table would never let one end.
      if (isShort || isFinished(this.#replay)) this.#replay = replayOf(confirmed, pending);
    } else if (isFinished(this.#replay)) return;

    const replay = this.#replay;
    this.#play(replay, isShort ? Infinity : performance.now() + budget);
    if (isFinished(replay)) this.state = replay.state;
    this.isBehind = !isFinished(replay) || !isCurrent(replay);
    this.#listEntries(pending);
  }

  /** Tries a new action on top of the rest, and completes its outbox item. */
  add(id: Id, draft: OutboxItem, { offline, rolled }: Circumstances): Result<Pending> {
    const { state, seat } = this;
    const attempt = (seed: string, offline: boolean) =>
      draftRow(state, { id, seat, action: draft.action, seed, offline }, draft.at);
    const mayCount = ({ offline, outcome }: Row) =>
      offline && !mustBeWitnessed(state, seat, outcome);

    // Faces that have been seen count only as an offline roll does, and are marked as one.
    const again = rolled && attempt(rolled.seed, true);
    const keepsFaces =
      again?.ok && mayCount(again.value) && digestOfDice(again.value.outcome) === rolled?.digest;
    const drafted = keepsFaces ? again : attempt(randomKey(), offline);
    if (!drafted.ok) return drafted;

    const row = drafted.value;
    const { seed, action, outcome } = row;
    const item: OutboxItem = {
      ...draft,
      // Online, the rules let a GM move a token from wherever it has got to.
      premise: action.type === 'move' && !offline ? undefined : premiseOf(state, action),
      seen: seenOf(row, mayCount(row) ? outcome.dice : [], state),
      offline: mayCount(row) ? { seed, dice: digestOfDice(outcome), needs: [] } : undefined,
    };
    const pending = { id, item };
    const result = predict(state, item, row);
    this.#predicted.set(id, result);
    this.state = result.after;
    if (result.entry) this.entries = this.entries.concat(result.entry);
    const replay = this.#replay;
    if (replay.played === replay.pending.length) {
      replay.played++;
      replay.state = result.after;
    }
    replay.pending.push(pending);
    return ok(pending);
  }

  /** The state after a row that came out just as it was resolved here, which also verifies it. */
  stateAfter(row: Row, before: TableState): TableState | undefined {
    const result = this.#predicted.get(row.id);
    if (result?.before !== before || !result.row || !sameOutcome(result.row, row)) return undefined;
    return row.outcome.dice.length === 0 || row.seed === result.row.seed ? result.after : undefined;
  }

  #play(replay: Replay, until: number): void {
    const typeOfReturned = (id: Id) => replay.refused.get(id) ?? this.typeOfReturned(id);
    for (const { id, item } of replay.pending.slice(replay.played)) {
      const { state } = replay;
      const known = this.#predicted.get(id);
      let result = known;
      if (result?.before !== state) {
        const row = referee(state, { id, seat: this.seat, item, at: item.at, typeOfReturned });
        result = row.ok ? predict(state, item, row.value) : { before: state, after: state };
        this.#predicted.set(id, result);
      }
      if (!result.row && !result.entry) replay.refused.set(id, typeOf(item.action));
      replay.state = result.after;
      replay.played++;
      if (result !== known && performance.now() > until) return;
    }
  }

  #listEntries(pending: readonly Pending[]): void {
    const entries: LogEntry[] = [];
    for (const { id } of pending) {
      const entry = this.#predicted.get(id)?.entry;
      if (entry) entries.push(entry);
    }
    if (!sameItems(entries, this.entries)) this.entries = entries;
    if (this.#predicted.size <= 2 * pending.length) return;
    const unanswered = new Set(pending.map(({ id }) => id));
    this.#predicted = new Map([...this.#predicted].filter(([id]) => unanswered.has(id)));
  }
}
