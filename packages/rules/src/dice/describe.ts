import { dieOf, modifierOf } from './check';
import { facesThatMeet, type Die } from './die';
import type { Expression, Modifier, Term } from './expression';
import { toNumber, type Comparison } from './fraction';

const OPERATORS = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by' };
const ROUNDED = {
  floor: 'rounded down',
  ceil: 'rounded up',
  round: 'rounded',
  abs: 'made positive',
};

const MODES = {
  advantage: 'with advantage',
  disadvantage: 'with disadvantage',
  emphasis: 'with emphasis (the farther of two from the centre)',
  neutralise: 'neutralised (the nearer of two to the centre)',
};

/** How a roll was understood, as one sentence. */
export function describeDice({ root, times = 1 }: Expression): string {
  const words = times > 1 ? `${NUMBERS[times] ?? times} rolls, each of ${say(root)}` : say(root);
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

const say = (term: Term): string => (term.label ? `${read(term)} (${term.label})` : read(term));

function read(term: Term): string {
  switch (term.kind) {
    case 'number': {
      const value = String(toNumber(term.value));
      return term.variable ? `${term.variable.toUpperCase()} (${value})` : value;
    }
    case 'brackets':
      return `(${say(term.inner)})`;
    case 'negate':
      return `minus ${say(term.inner)}`;
    case 'rounding':
      return `(${say(term.inner)}, ${ROUNDED[term.name]})`;
    case 'extreme':
      return `the ${term.name === 'min' ? 'lowest' : 'highest'} of (${listed(term.members)})`;
    case 'test':
      return `1 if ${say(term.left)} is ${condition(term.comparison, say(term.right))}, otherwise 0`;
    case 'sum':
    case 'product':
      return term.rest.reduce((words, { operator, term: next }) => {
        const pause = term.kind === 'sum' && /, |times|divided/.test(words) ? ',' : '';
        return `${words}${pause} ${OPERATORS[operator]} ${say(next)}`;
      }, say(term.first));
    case 'group':
      return [`the group (${listed(term.members)})`, ...term.modifiers.map((m) => rule(m))].join(
        ', ',
      );
    case 'dice': {
      const count = say(term.count);
      const noun = count === '1' ? 'die' : 'dice';
      const kind = term.sides === 'fate' ? 'Fate' : `${say(term.sides)}-sided`;
      const rules = term.modifiers.map((modifier) => rule(modifier, dieOf(term), count !== '1'));
      if (countsNothing(term))
        rules.push('which none can (put the dice in brackets to test their total)');
      return [`${NUMBERS[Number(count)] ?? count} ${kind} ${noun}`, ...rules].join(', ');
    }
  }
}

/** As `2d6>=7` does, which is usually meant as `(2d6)>=7`. */
function countsNothing(term: Term & { kind: 'dice' }): boolean {
  const die = dieOf(term);
  const [checked, other] = term.modifiers.map((modifier) => modifierOf(modifier, die));
  if (!die || other || checked?.kind !== 'count') return false;
  return facesThatMeet(die, checked.when, checked.amount) === 0;
}

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

const listed = (terms: readonly Term[]) => terms.map(say).join('; ');

function condition(comparison: Comparison, target: string): string {
  return {
    '<': `less than ${target}`,
    '<=': `${target} or less`,
    '=': target,
    '>=': `${target} or more`,
    '>': `more than ${target}`,
  }[comparison];
}

function rule(modifier: Modifier, die?: Die, several = false): string {
  const amount = modifier.amount && say(modifier.amount);
  const top = amount ?? String(die?.most ?? 'the top face');
  const lowest = amount ?? String(die?.least ?? 1);
  const less = 'penetrates' in modifier ? ' with 1 off each extra die' : '';
  switch (modifier.kind) {
    case 'keep':
    case 'drop': {
      const count = amount && amount !== '1' ? ` ${amount}` : '';
      return `${modifier.kind === 'keep' ? 'keeping' : 'dropping'} the ${modifier.end}${count}`;
    }
    case 'explode':
      return `exploding ${modifier.once ? 'once ' : ''}on ${condition(modifier.when, top)}${less}`;
    case 'compound':
      return `exploding into the same die on ${condition(modifier.when, top)}${less}`;
    case 'reroll': {
      const faces = condition(modifier.when, lowest);
      return `rerolling ${faces} ${modifier.once ? 'once' : 'until it stops'}`;
    }
    case 'count':
      return `counting each that shows ${condition(modifier.when, top)}`;
    case 'failure':
      return `less one for each that shows ${condition(modifier.when, lowest)}`;
    case 'sort':
      return `shown ${modifier.descending ? 'highest' : 'lowest'} first`;
    case 'min':
    case 'max':
      return `${several ? 'each ' : ''}at ${modifier.kind === 'min' ? 'least' : 'most'} ${amount}`;
    case 'mode':
      return `${several ? 'each ' : ''}${MODES[modifier.mode]}`;
  }
}
