import { fail, ok, type Result } from '../data/result';

export const DICE_LIMITS = {
  /** In one term. */
  dice: 1000,
  sides: 1_000_000,
  /** In one roll, explosions and rerolls included. */
  draws: 10_000,
  /** In one message, repeats and inline rolls together. Between them they may draw `draws` dice. */
  rolls: 20,
  /** On one term. */
  modifiers: 12,
  nesting: 32,
  characters: 1000,
  /** Any number on the way to a total. */
  magnitude: 1e15,
} as const;

/** Digits in threes, the same in every locale, since a message may be compared between peers. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** Unwinds a walk over an expression. It never leaves this folder: `attempt` makes it a Result. */
export class DiceFault extends Error {
  constructor(
    message: string,
    readonly at?: number,
  ) {
    super(message);
  }
}

export function attempt<T>(walk: () => T): Result<T> {
  try {
    return ok(walk());
  } catch (error) {
    if (error instanceof DiceFault) return fail(error.message, error.at);
    throw error;
  }
}
