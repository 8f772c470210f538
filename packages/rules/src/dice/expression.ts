import type { Comparison, EXTREMES, Fraction, Operator, ROUNDINGS } from './fraction';

export interface Expression {
  /** As typed; every term's `at` and `end` are offsets into it. */
  readonly text: string;
  readonly root: Term;
  /** What followed a `#`, or the words after the roll. */
  readonly comment?: string;
  /** Where the dice begin, if a `/r` or a repeat's `3#` comes first. */
  readonly start?: number;
  /** How often a repeated roll is made. Only `parseChatRoll` reads repeats. */
  readonly times?: number;
}

/** The dice as typed, without what comes before them or the comment after. */
export const diceText = ({ text, start, root }: Expression): string =>
  text.slice(start, root.end).trim();

export type Term = Shape & {
  readonly at: number;
  readonly end: number;
  readonly label?: string;
};

export type Shape =
  | { readonly kind: 'number'; readonly value: Fraction; readonly variable?: string }
  | DiceShape
  | { readonly kind: 'group'; readonly members: Terms; readonly modifiers: readonly Modifier[] }
  | { readonly kind: 'brackets' | 'negate'; readonly inner: Term }
  | { readonly kind: 'sum' | 'product'; readonly first: Term; readonly rest: readonly Link[] }
  | { readonly kind: 'rounding'; readonly name: keyof typeof ROUNDINGS; readonly inner: Term }
  | { readonly kind: 'extreme'; readonly name: keyof typeof EXTREMES; readonly members: Terms }
  | {
      readonly kind: 'test';
      readonly left: Term;
      readonly comparison: Comparison;
      readonly right: Term;
    };

export type Terms = readonly [Term, ...Term[]];

export interface DiceShape {
  readonly kind: 'dice';
  readonly count: Term;
  readonly sides: Term | 'fate';
  readonly modifiers: readonly Modifier[];
}

export interface Link {
  readonly operator: Operator;
  readonly term: Term;
}

export type RollMode = 'advantage' | 'disadvantage' | 'emphasis' | 'neutralise';

interface Explosion {
  readonly when: Comparison;
  /** Each extra die counts 1 less, though it explodes by its face. */
  readonly penetrates?: true;
}

export type ModifierKind =
  | { readonly kind: 'keep' | 'drop'; readonly end: 'highest' | 'lowest' }
  | { readonly kind: 'reroll'; readonly once: boolean; readonly when: Comparison }
  | ({ readonly kind: 'explode'; readonly once: boolean } & Explosion)
  | ({ readonly kind: 'compound' } & Explosion)
  | { readonly kind: 'count' | 'failure'; readonly when: Comparison }
  | { readonly kind: 'sort'; readonly descending: boolean }
  | { readonly kind: 'min' | 'max' }
  | { readonly kind: 'mode'; readonly mode: RollMode };

/** `amount` is the number after the letters. Without one, a rule has its own default. */
export type Modifier = ModifierKind & { readonly at: number; readonly amount?: Term };

/** The terms directly inside a term, in the order written. */
export function childrenOf(term: Term): readonly Term[] {
  const amounts = (modifiers: readonly Modifier[]) =>
    modifiers.flatMap(({ amount }) => amount ?? []);
  switch (term.kind) {
    case 'number':
      return [];
    case 'dice':
      return [
        term.count,
        ...(term.sides === 'fate' ? [] : [term.sides]),
        ...amounts(term.modifiers),
      ];
    case 'group':
      return [...term.members, ...amounts(term.modifiers)];
    case 'extreme':
      return term.members;
    case 'sum':
    case 'product':
      return [term.first, ...term.rest.map((link) => link.term)];
    case 'test':
      return [term.left, term.right];
    default:
      return [term.inner];
  }
}

export const hasDice = (term: Term): boolean =>
  term.kind === 'dice' || childrenOf(term).some(hasDice);
