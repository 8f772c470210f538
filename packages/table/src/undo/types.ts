import type { Action, Done, Id, Result, TableState } from '@darklantern/rules';
import type { Unsubscribe } from '../client/core/types';

/**
 * Takes back one gesture, and gives the step that takes that back in turn. A failure says why it
 * cannot, and has changed nothing. Null: nothing was left to undo.
 */
export type UndoStep = () => Result<UndoStep | null>;

/** What a step takes back, for telling its user. */
export interface StepLabel {
  /** Follows "Undid", as in "placing Goblin". */
  readonly what: string;
  readonly scene?: Id | undefined;
}

/** One seat's means of changing the table. */
export interface Acting {
  readonly seat: Id;
  /** The table as the screen shows it, with what has not been answered yet. */
  readonly state: TableState;
  act(action: Action): Result<Id>;
  /** Runs a task on a copy of the table, which is then thrown away. */
  tryOut<T>(task: () => T): T;
}

/** What undo needs of a GM's prep. */
export interface PrepUndo {
  /** Carries out an action that concerns something in prep, or else gives undefined. */
  divert(action: Action): Done | undefined;
  /** Acts, with an eye on the secrets that the action may uncover. */
  act(action: Action): Result<Id>;
  /** Called with the step that takes back each gesture. */
  onStep(listener: (step: UndoStep, label?: StepLabel) => void): Unsubscribe;
  /** For this package's own history. What it tries out covers prep as well as the log. */
  readonly acting?: Acting;
}

/** Undo for one seat, player or GM, over only its own changes. */
export interface History {
  /**
   * Acts, and remembers how to take it back, or why it cannot be. A GM's action on something that
   * is in prep, such as moving a hidden token or opening a secret door, is carried out there.
   */
  act(action: Action): Result<Id>;
  /** For a change that is no action, such as a sketch. */
  remember(step: UndoStep, label?: StepLabel): void;
  /** Makes one step of the actions and prep edits of a task. It takes the first one's label if given none. */
  group<T>(task: () => T, label?: StepLabel): T;
  /** All or nothing. If it is refused twice running, it passes on to the step before. */
  undo(): Done;
  redo(): Done;
  /** What the last undo or redo that succeeded was of. */
  readonly lastStep: StepLabel | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Called when any of those may have changed. */
  subscribe(listener: () => void): Unsubscribe;
}
