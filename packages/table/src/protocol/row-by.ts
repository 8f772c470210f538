import type { Id, Result, TableState } from '@darklantern/rules';
import { randomKey } from './keys';
import { draftRow } from './referee';
import type { Row } from './row';

/** A row in a seat's name that comes from no outbox, as restoring a table or a seat writes them. */
export function draftRowBy(state: TableState, seat: Id, action: unknown): Result<Row> {
  const id = `g${randomKey().slice(0, 19)}`;
  return draftRow(state, { id, seat, action, seed: randomKey() }, Date.now());
}
