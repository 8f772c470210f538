import type { Id } from '../data/schema';
import type { Roll, RolledDie } from '../dice';
import type { Tile } from './coordinates';
import type { Effect } from './effect';

export type Tone = 'good' | 'bad' | 'mixed' | 'fire' | 'dark' | 'quiet';

export interface CardDie extends RolledDie {
  /** The part that the die plays in its game system's reading of the roll. */
  readonly role?: 'success' | 'failure' | 'sun' | 'moon';
}

export interface TextLine {
  readonly kind: 'text';
  readonly text: string;
  readonly tone?: Tone;
}

export interface RollLine {
  readonly kind: 'roll';
  /** What was rolled for, such as "Attack" or "Range penalty". */
  readonly label: string;
  readonly expression?: string;
  readonly dice: readonly CardDie[];
  /** How the total came about, each part named. */
  readonly parts: readonly { readonly label: string; readonly value: number }[];
  readonly total: number;
  /** Where the whole roll is a comparison, its two sides. */
  readonly test?: Roll['test'];
  /** In the game system's own words. */
  readonly verdict?: string;
  readonly tone?: Tone;
  readonly emblem?: 'new-moon' | 'full-moon' | 'radiant' | 'eclipse';
}

export type CardLine = TextLine | RollLine;

/** What an action says in the log. */
export interface Card {
  /** Chat is somebody's own words, a roll is one that they asked for, and the rest is play. */
  readonly kind: 'chat' | 'roll' | 'play' | 'overrule';
  readonly title: string;
  /** The token that acted. */
  readonly actor?: Id;
  readonly lines: readonly CardLine[];
}

/** Fire that fell on an area, so that the GM's browser can give hidden creatures their share. */
export interface Blast {
  readonly scene: Id;
  readonly centre: Tile;
  readonly radius: number;
  readonly amount: number;
}

export interface Outcome {
  /** Every die drawn from the seed, in order. */
  readonly dice: readonly { readonly sides: number; readonly face: number }[];
  readonly card?: Card;
  readonly effects: readonly Effect[];
  /** The only seats that may learn of it. A private outcome has no effects. */
  readonly audience?: readonly Id[];
  /** What the GM sends back, in an `overrule` action, to reverse what it did to tokens. */
  readonly reversal?: readonly Effect[];
  readonly blast?: Blast;
}
