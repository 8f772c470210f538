import type { Action, Id, Outcome } from '@darklantern/rules';
import type { Premise } from './premise';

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

/** What an action showed its maker. */
export interface Seen {
  /** The heading of an offer's card. */
  readonly title?: string;
  /** The title of the prompt that it answered. */
  readonly question?: string;
  /** The first of the dice that landed, and how many more there were. */
  readonly dice: Outcome['dice'];
  readonly moreDice: number;
}

/** An action that came back refused, or was held for review. */
export interface Returned {
  readonly id: Id;
  readonly action: Action;
  readonly reason: string;
  readonly premise?: Premise;
  readonly seen?: Seen;
  /** The seed and the digest of the dice that landed, for applying it again with the same faces. */
  readonly rolled?: { readonly seed: string; readonly digest: string };
  /** The chapter that it was in, where it was applied once and a restore has lost it. */
  readonly lostFrom?: number;
}
