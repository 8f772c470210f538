import {
  apply,
  ok,
  resolve,
  type Action,
  type Id,
  type Result,
  type TableState,
} from '@darklantern/rules';
import type { TableClient } from '../client/core/types';
import { newId } from '../protocol/ids';
import type { Acting } from './types';

/** What an action would come to, with dice of this browser's own. */
export const resolveHere = (state: TableState, seat: Id, action: Action, id = newId()) =>
  resolve(state, { id, seat, action, seed: newId() + newId() });

export function actingThrough(
  client: Pick<TableClient, 'snapshot'> & Partial<Pick<TableClient, 'seat'>>,
  send: (action: Action) => Result<Id>,
): Acting {
  const { seat = '' } = client;
  let copy: TableState | undefined;
  return {
    seat,
    get state() {
      return copy ?? client.snapshot.state;
    },
    act(action) {
      if (!copy) return send(action);
      const id = newId();
      const outcome = resolveHere(copy, seat, action, id);
      if (!outcome.ok) return outcome;
      copy = apply(copy, outcome.value.effects);
      return ok(id);
    },
    tryOut(task) {
      const outer = copy;
      copy ??= client.snapshot.state;
      try {
        return task();
      } finally {
        copy = outer;
      }
    },
  };
}
