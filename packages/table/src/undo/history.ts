import { done, fail, ok, type Done } from '@darklantern/rules';
import { Listeners } from '../client/core/listeners';
import type { TableClient } from '../client/core/types';
import { newId } from '../protocol/ids';
import { actingThrough } from './acting';
import { ActionSteps } from './action-steps';
import { labelOfAction, UNNAMED } from './labels';
import { changedSince, together } from './steps';
import type { History, PrepUndo, StepLabel, UndoStep } from './types';

const MOST_STEPS = 200;

interface Entry {
  readonly step: UndoStep;
  readonly label: StepLabel;
}

export function openHistory(
  client: Pick<TableClient, 'snapshot' | 'act'> & Partial<Pick<TableClient, 'seat' | 'onRow'>>,
  editor?: PrepUndo,
): History {
  const acting =
    editor?.acting ?? actingThrough(client, (action) => (editor ?? client).act(action));
  const actions = new ActionSteps(acting);
  const [past, future]: [Entry[], Entry[]] = [[], []];
  const changes = new Listeners<[]>();
  /** The steps of the group that is being made. */
  let grouped: Entry[] | undefined;
  /** The entry that the last undo or redo was refused on, if nothing has been done since. */
  let refused: Entry | undefined;
  let lastStep: StepLabel | undefined;

  function remember(step: UndoStep, label = UNNAMED): void {
    past.push({ step, label });
    if (past.length > MOST_STEPS) past.shift();
    future.length = 0;
    refused = undefined;
    changes.tell();
  }

  function record(step: UndoStep, label = UNNAMED): void {
    if (grouped) grouped.push({ step, label });
    else remember(step, label);
  }

  /** A refused step stays, since a door may be unlocked again. Refused once more, it must not bar those before it. */
  function travel(from: Entry[], to: Entry[], verb: string): Done {
    const entry = from.at(-1);
    if (!entry) return fail(`There is nothing to ${verb}.`);
    const { settings, seats } = acting.state;
    if (settings.paused && seats[acting.seat]?.role === 'player')
      return fail('The GM has paused the table.');
    const result = entry.step();
    if (result.ok && result.value) {
      from.pop();
      to.push({ ...entry, step: result.value });
      [refused, lastStep] = [undefined, entry.label];
      return done;
    }
    if (refused === entry) {
      from.pop();
      if (from.length > 0) return travel(from, to, verb);
    }
    refused = entry;
    const { error } = result.ok ? changedSince('All of it') : result;
    const hint = from.length > 1 ? ' Press again to pass over it.' : '';
    return fail(`Cannot ${verb} ${entry.label.what}. ${error}${hint}`);
  }

  function telling(result: Done): Done {
    changes.tell();
    return result;
  }

  editor?.onStep(record);
  client.onRow?.((row) => actions.noteRow(row));

  return {
    act(action) {
      const diverted = editor?.divert(action);
      if (diverted) return diverted.ok ? ok(newId()) : diverted;
      const { tokens } = acting.state;
      const taken = actions.take(action);
      if (!taken.ok) return taken;
      const { id, step } = taken.value;
      if (step)
        record(
          step,
          labelOfAction(action, (token) => tokens[token]),
        );
      return ok(id);
    },
    remember,
    group(task, label) {
      if (grouped) return task();
      const entries: Entry[] = (grouped = []);
      try {
        return task();
      } finally {
        grouped = undefined;
        const step = together(
          acting,
          entries.map((entry) => entry.step),
        );
        if (step) remember(step, label ?? labelOfGroup(entries));
      }
    },
    undo: () => telling(travel(past, future, 'undo')),
    redo: () => telling(travel(future, past, 'redo')),
    get lastStep() {
      return lastStep;
    },
    get canUndo() {
      return past.length > 0;
    },
    get canRedo() {
      return future.length > 0;
    },
    subscribe: (listener) => changes.add(listener),
  };
}

function labelOfGroup([first, ...others]: readonly Entry[]): StepLabel {
  const label = first?.label ?? UNNAMED;
  return others.length > 0 ? { ...label, what: `${label.what} and ${others.length} more` } : label;
}
