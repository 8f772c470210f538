import type { Modifier, ModifierKind, Term } from './expression';
import { DICE_LIMITS, DiceFault } from './fault';
import type { Comparison } from './fraction';
import type { Reader } from './reader';

const explode = { kind: 'explode', once: false, when: '=' } as const;
const reroll = { kind: 'reroll', once: false, when: '=' } as const;

const RULES: Readonly<Record<string, ModifierKind>> = {
  k: { kind: 'keep', end: 'highest' },
  kh: { kind: 'keep', end: 'highest' },
  kl: { kind: 'keep', end: 'lowest' },
  d: { kind: 'drop', end: 'lowest' },
  dl: { kind: 'drop', end: 'lowest' },
  dh: { kind: 'drop', end: 'highest' },
  '!': explode,
  x: explode,
  '!o': { ...explode, once: true },
  xo: { ...explode, once: true },
  '!!': { kind: 'compound', when: '=' },
  '!p': { ...explode, penetrates: true },
  '!!p': { kind: 'compound', when: '=', penetrates: true },
  r: reroll,
  rr: reroll,
  ro: { ...reroll, once: true },
  min: { kind: 'min' },
  max: { kind: 'max' },
  cs: { kind: 'count', when: '=' },
  f: { kind: 'failure', when: '=' },
  s: { kind: 'sort', descending: false },
  sa: { kind: 'sort', descending: false },
  sd: { kind: 'sort', descending: true },
  adv: { kind: 'mode', mode: 'advantage' },
  dis: { kind: 'mode', mode: 'disadvantage' },
  emph: { kind: 'mode', mode: 'emphasis' },
  neut: { kind: 'mode', mode: 'neutralise' },
};

const NAMES = Object.keys(RULES)
  .sort((a, b) => b.length - a.length)
  .map((name) => [...name].join('\\s*'))
  .join('|');
const UNSPACED_NAMES = Object.keys(RULES).join('|');
/** A name counts only in a word that is all names, so "damage" and "drop" are left as words. */
const NAME = new RegExp(
  `(?!m(?:in|ax)\\s+\\p{L})(?:${NAMES})(?=(?:${UNSPACED_NAMES}){0,${DICE_LIMITS.modifiers}}(?![\\p{L}'’])|(?:${NAMES})(?!\\p{L}))`,
  'uy',
);

export const peekModifier = (reader: Reader): boolean => reader.peek(NAME) !== undefined;

const COMPARISONS: Readonly<Record<string, Comparison>> = {
  '<': '<',
  '<=': '<=',
  '≤': '<=',
  '=': '=',
  '==': '=',
  '>=': '>=',
  '≥': '>=',
  '>': '>',
};

export function readComparison(reader: Reader): Comparison | undefined {
  const sign = reader.take(/[<>=](?:\s*=)?|[≤≥]/y);
  return sign === undefined ? undefined : COMPARISONS[sign.replace(/\s/g, '')];
}

/** Reads a number, a variable or brackets. With `signed`, a minus may come first. */
export type ReadAmount = (signed: boolean) => Term | undefined;

export function readModifier(
  reader: Reader,
  readAmount: ReadAmount,
  earlier: readonly Modifier[],
): Modifier | undefined {
  const { at } = reader;
  // An x before a number is multiplication, which the caller reads.
  if (reader.peek(/x\s*(?:[\d(@{]|\.\d)/y)) return undefined;
  const name = reader.take(NAME)?.replace(/\s/g, '');
  const counted = earlier.some(({ kind }) => kind === 'count');
  // A second comparison tests the count that the first one made.
  const bare = name === undefined && !counted && reader.peek(/[<>=≤≥]/y);
  const rule = bare ? RULES.cs : RULES[name ?? ''];
  if (!rule) return undefined;
  if (rule.kind === 'mode' || rule.kind === 'sort') return { ...rule, at };
  if (rule.kind === 'count' && counted) throw new DiceFault('These are already counted.', at);

  const when = 'when' in rule ? readComparison(reader) : undefined;
  const required = when !== undefined || rule.kind === 'min' || rule.kind === 'max';
  const amount = readAmount(required);
  if (!amount && required) throw reader.expected(`a number after "${when ?? name}"`);
  if (amount && rule.kind === 'count' && reader.end === reader.at && reader.peek(/[dw][\d%]/y)) {
    throw new DiceFault('Put a target that is rolled in brackets, as in 3d6>=(1d6).', amount.at);
  }
  return { ...rule, ...(when && { when }), ...(amount && { amount }), at };
}
