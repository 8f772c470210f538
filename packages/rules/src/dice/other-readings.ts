import { dieOf } from './check';
import { childrenOf, hasDice, type Expression, type Term } from './expression';

/** What a roll may have been meant as, where other tables or other programs read it otherwise. */
export interface OtherReading {
  /** Completes "If you meant". */
  readonly meaning: string;
  /** The whole roll, written so that it means that. */
  readonly text: string;
}

type Reading = (term: Term, expression: Expression) => OtherReading | undefined;

const replaced = (text: string, from: number, to: number, by: string) =>
  text.slice(0, from) + by + text.slice(to);

/** `1d66` is a die of 66 sides. */
const asDigits: Reading = (term, { text }) => {
  const sides = String(dieOf(term)?.sides);
  if (term.kind !== 'dice' || term.sides === 'fate' || !/^([468])\1{1,2}$/.test(sides)) return;
  const single = term.count.kind === 'number' && term.count.value === 1;
  if (!single || term.modifiers.length > 0) return;
  const digits = [...sides].map((side, i) => `1d${side}*${10 ** (sides.length - 1 - i)}`);
  const sum = digits.join('+').replace(/\*1$/, '');
  return {
    meaning: `a d${sides.charAt(0)} for each digit`,
    text: replaced(text, term.at, term.sides.end, `(${sum})`),
  };
};

/** `1d20cs>19+5` counts a success, where Roll20 only colours the die. */
const asCritical: Reading = (term, { text }) => {
  if (term.kind !== 'dice' || term.count.kind !== 'number' || term.count.value !== 1) return;
  const count = term.modifiers.find(
    ({ kind, at }) => kind === 'count' && /c/i.test(text[at] ?? ''),
  );
  if (!count?.amount) return;
  return {
    meaning: 'the number on the die, as in Roll20',
    text: replaced(text, count.at, count.amount.end, ''),
  };
};

/** `6x 4d6k3` multiplies. */
const asRepeat: Reading = (_, { text, root, times }) => {
  const first = root.kind === 'sum' ? root.first : root;
  if (times !== undefined || first.kind !== 'product' || !hasDice(first)) return;
  const [written, count] = /^(\d+)\s*[x×]\s*/i.exec(text.slice(first.at)) ?? [];
  if (!written || Number(count) < 2) return;
  return {
    meaning: `${count} separate rolls, which the chat can make`,
    text: replaced(text, first.at, first.at + written.length, `${count}#`),
  };
};

/** `1d20 d20` drops dice. */
const asSecondDie: Reading = (term, { text }) => {
  if (term.kind !== 'dice') return;
  const drop = term.modifiers.find(({ at }) => /^\sd(?!1\b)\d/i.test(text.slice(at - 1)));
  if (!drop) return;
  const from = text.slice(0, drop.at).trimEnd().length;
  return { meaning: 'another die added', text: replaced(text, from, drop.at, '+') };
};

/** In `1d20+5 advantage` the word only heads the card. */
const asMode: Reading = (term, { text, comment = '' }) => {
  const mode = /^(?:with )?((?:dis)?advantage)\b/i.exec(comment)?.[1]?.toLowerCase();
  if (!mode || term.kind !== 'dice' || term.sides === 'fate' || term.modifiers.length > 0) return;
  if (dieOf(term)?.sides !== 20) return;
  const { end } = term.sides;
  return { meaning: `to roll with ${mode}`, text: replaced(text, end, end, mode.slice(0, 3)) };
};

const termsOf = (term: Term): Term[] => [term, ...childrenOf(term).flatMap(termsOf)];

/** At most one of each kind: taking it up brings out the next. */
export function otherReadings(expression: Expression): OtherReading[] {
  const terms = termsOf(expression.root);
  return [asDigits, asCritical, asRepeat, asSecondDie, asMode].flatMap((reading) =>
    terms.flatMap((term) => reading(term, expression) ?? []).slice(0, 1),
  );
}
