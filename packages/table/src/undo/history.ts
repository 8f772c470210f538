import { done, fail, ok, type Action, type Done, type Id, type Result } from '@darklantern/rules';
import { newId } from '../protocol/ids';
import { inverseOf, walkAgain, type Inverse } from './inverse';
import { Listeners } from '../client/listeners';
import type { TableClient } from '../client/types';
import type { History, PrepUndo, UndoStep } from './types';

const MOST_STEPS = 200;

export function openHistory(
  client: Pick<TableClient, 'snapshot' | 'act'>,
  editor?: PrepUndo,
): History {
  const [past, future]: [UndoStep[], UndoStep[]] = [[], []];
  const changes = new Listeners<[]>();

  function remember(step: UndoStep): void {
    past.push(step);
    if (past.length > MOST_STEPS) past.shift();
    future.length = 0;
    changes.tell();
  }

  /** Gives the action's id, and the step that takes it back. */
  function perform(action: Action, undoing?: Inverse): Result<[Id, UndoStep | null]> {
    const before = client.snapshot.state;
    const sent = (editor ?? client).act(action);
    if (!sent.ok) return sent;
    const inverse = undoing ?? inverseOf(action, sent.value, before, client.snapshot.state);
    if (!inverse) return ok([sent.value, null]);
    const step: UndoStep = () => {
      const back = inverse(client.snapshot.state);
      if (!back) return ok(null);
      const result = perform(back, action.type === 'move' ? walkAgain(action, before) : undefined);
      return result.ok ? ok(result.value[1]) : result;
    };
    return ok([sent.value, step]);
  }

  /** A step that a pause refuses stays for later. Any other refusal spends it, or it would bar those before it. */
  function travel(from: UndoStep[], to: UndoStep[], verb: string): Done {
    const step = from.at(-1);
    if (!step) return fail(`There is nothing to ${verb}.`);
    const result = step();
    if (!result.ok && client.snapshot.state.settings.paused) return result;
    from.pop();
    if (result.ok && result.value) to.push(result.value);
    changes.tell();
    if (!result.ok) return result;
    return result.value
      ? done
      : fail(`That has been changed since, so there is nothing to ${verb}.`);
  }

  editor?.onStep(remember);

  return {
    act(action) {
      const diverted = editor?.divert(action);
      if (diverted) return diverted.ok ? ok(newId()) : diverted;
      const result = perform(action);
      if (!result.ok) return result;
      const [id, step] = result.value;
      if (step) remember(step);
      return ok(id);
    },
    remember,
    undo: () => travel(past, future, 'undo'),
    redo: () => travel(future, past, 'redo'),
    get canUndo() {
      return past.length > 0;
    },
    get canRedo() {
      return future.length > 0;
    },
    subscribe: (listener) => changes.add(listener),
  };
}
