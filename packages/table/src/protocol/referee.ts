import {
  done,
  fail,
  ok,
  RELAY,
  resolve,
  RULES_VERSION,
  valueAt,
  type Action,
  type Attempt,
  type Done,
  type Id,
  type Outcome,
  type Result,
  type TableState,
} from '@darklantern/rules';
import type { Row } from './row';
import type { OutboxItem } from './mailbox';
import { hashText, randomKey, seatIdOf } from './keys';

export const digestOfDice = ({ dice }: Outcome): string =>
  dice.length === 0
    ? ''
    : hashText(dice.map((die) => `${die.face}/${die.sides}`).join()).slice(0, 16);

export const mustBeWitnessed = (state: TableState, seat: Id, outcome: Outcome): boolean =>
  state.settings.witnessedRollsOnly && outcome.dice.length > 0 && state.seats[seat]?.role !== 'gm';

/** The rules do not know who founded a table, and only that GM can restore it. */
export const checkKeepsFounder = (table: Id, action: unknown): Done =>
  valueAt(action, ['type']) === 'unseat' && valueAt(action, ['seat']) === seatIdOf(table)
    ? fail('The GM who made the table cannot be removed from it.')
    : done;

/** Resolves an attempt into a row that has no place in the log yet. */
export function draftRow(state: TableState, attempt: Attempt, at: number): Result<Row> {
  const outcome = resolve(state, attempt);
  if (!outcome.ok) return outcome;
  const { id, seat, seed, offline = false } = attempt;
  const action = attempt.action as Action;
  const rules = RULES_VERSION;
  return ok({ seq: null, id, seat, action, seed, rules, at, offline, outcome: outcome.value });
}

/** Founding a table and seating somebody, which no seat may do. */
export function draftRelayRow(state: TableState, action: Action): Result<Row> {
  const id = `r${randomKey().slice(0, 19)}`;
  return draftRow(state, { id, seat: RELAY, action, seed: randomKey() }, Date.now());
}

export interface Submission {
  readonly id: Id;
  readonly seat: Id;
  readonly item: OutboxItem;
  readonly at: number;
  wasReturned(id: Id): boolean;
}

/** What the relay makes of an outbox item. A client asks the same, to show it at once. */
export function referee(state: TableState, submission: Submission): Result<Row> {
  const { id, seat, item, at } = submission;
  const { action, offline } = item;
  if (!offline) return draftRow(state, { id, seat, action, seed: randomKey() }, at);

  if (offline.needs.some(submission.wasReturned))
    return fail('This was held back, because it follows from an action that was not applied.');
  const row = draftRow(state, { id, seat, action, seed: offline.seed, offline: true }, at);
  if (!row.ok) return row;
  if (digestOfDice(row.value.outcome) !== offline.dice)
    return fail('The table changed while you were offline, and this would now roll other dice.');
  if (mustBeWitnessed(state, seat, row.value.outcome))
    return fail('This was rolled offline, and the table now counts witnessed rolls only.');
  return row;
}
