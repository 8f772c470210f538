import {
  deepEqual,
  done,
  keyById,
  ok,
  type Action,
  type Done,
  type Id,
  type Result,
  type TableState,
} from '@darklantern/rules';
import type { Overlay } from './overlay';
import type { PrepStore } from './store';
import type { PrepClient } from './types';
import type { UndoStep } from '../undo/types';

/** What the editor's parts work with. */
export interface PrepContext {
  readonly client: PrepClient;
  readonly store: PrepStore;
  readonly overlay: Overlay;
  /** The table as the screen shows it, with what has not been answered yet. */
  readonly state: TableState;
  act(action: Action): Result<Id>;
}

/** Stops at the first action that is refused. */
export function actAll(prep: PrepContext, actions: readonly Action[]): Done {
  for (const action of actions) {
    const sent = prep.act(action);
    if (!sent.ok) return sent;
  }
  return done;
}

/** Several steps as one, last first. One that fails after another has run is passed over. */
export function together(steps: readonly (UndoStep | null)[]): UndoStep | null {
  const real = steps.filter((step) => step !== null);
  if (real.length <= 1) return real[0] ?? null;
  return () => {
    const back: (UndoStep | null)[] = [];
    for (const step of real.toReversed()) {
      const result = step();
      if (result.ok) back.push(result.value);
      else if (back.length === 0) return result;
    }
    return ok(together(back));
  };
}

/** Lets a step that moves a whole scene run only while nobody has played or built in that scene since. */
export function whileUntouched(
  prep: PrepContext,
  scene: Id,
  result: Result<UndoStep | null>,
): Result<UndoStep | null> {
  if (!result.ok || !result.value) return result;
  const read = () => {
    const board = prep.overlay.board(scene);
    return board && { scene: board.scene, tokens: keyById(board.tokens) };
  };
  const [step, left] = [result.value, read()];
  return ok(() => (deepEqual(read(), left) ? whileUntouched(prep, scene, step()) : ok(null)));
}
