import type { Action, Done, Id, Result } from '@darklantern/rules';
import type { Unsubscribe } from '../client/types';

/** Takes back one gesture, and gives the step that takes that back in turn. Null: nothing was left to undo. */
export type UndoStep = () => Result<UndoStep | null>;

/** What undo needs of a GM's prep. */
export interface PrepUndo {
  /** Carries out an action that concerns something in prep, or else gives undefined. */
  divert(action: Action): Done | undefined;
  /** Acts, with an eye on the secrets that the action may uncover. */
  act(action: Action): Result<Id>;
  /** Called with the step that takes back each gesture. */
  onStep(listener: (step: UndoStep) => void): Unsubscribe;
}

/** Undo for one seat, player or GM, over only its own changes. */
export interface History {
  /**
   * Acts, and remembers how to take it back where that is possible. A GM's action on something that
   * is in prep, such as moving a hidden token or opening a secret door, is carried out there.
   */
  act(action: Action): Result<Id>;
  /** For a change that is no action, such as a sketch. */
  remember(step: UndoStep): void;
  undo(): Done;
  redo(): Done;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Called when either of those may have changed. */
  subscribe(listener: () => void): Unsubscribe;
}
