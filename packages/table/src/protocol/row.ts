import type { Action, Id, Outcome } from '@darklantern/rules';

/** One resolved action, as the relay wrote it. */
export interface Row {
  /** Its place in the public log; null for a private row, which takes none. */
  readonly seq: number | null;
  readonly id: Id;
  readonly seat: Id;
  readonly action: Action;
  readonly seed: string;
  readonly rules: number;
  /** Milliseconds since 1970, by the relay's clock. */
  readonly at: number;
  /** Its seed was drawn by the roller's own browser. */
  readonly offline: boolean;
  readonly outcome: Outcome;
}

/** An action that came back refused, or was held for review. */
export interface Returned {
  readonly id: Id;
  readonly action: Action;
  readonly reason: string;
}
