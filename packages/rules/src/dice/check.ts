import {
  facesThatMeet,
  FATE_DIE,
  checkCount,
  checkDie,
  checkModifier,
  isNoDice,
  type Die,
} from './die';
import { childrenOf, hasDice, type Expression, type Modifier, type Term } from './expression';
import { DICE_LIMITS, DiceFault, grouped } from './fault';
import { calculate, type Fraction } from './fraction';
import { fixedValue } from './roll';
import { facesThatMeetAny, stepsOf } from './steps';

/** Refuses what would go wrong however the dice fell, so that it is known before any are drawn. */
export function checkExpression({ root, text }: Expression): void {
  let draws = 0;
  const visit = (term: Term): void => {
    childrenOf(term).forEach(visit);
    if (term.kind === 'group') checkGroup(term);
    if ('modifiers' in term) checkFailures(term.modifiers);
    if (term.kind === 'product') checkProduct(term, text);
    if (term.kind === 'sum') checkLastCount(term, text);
    if (term.kind === 'dice' && (draws += checkDice(term)) > DICE_LIMITS.draws) {
      const limit = `the limit is ${grouped(DICE_LIMITS.draws)}, explosions and rerolls included`;
      throw new DiceFault(`This roll needs too many dice: ${limit}.`, term.at);
    }
  };
  visit(root);
  known(root);
}

const known = (term?: Term): Fraction | undefined =>
  term && !hasDice(term) ? fixedValue(term) : undefined;

export function dieOf(term: Term): Die | undefined {
  if (term.kind !== 'dice') return undefined;
  if (term.sides === 'fate') return FATE_DIE;
  const sides = known(term.sides);
  if (sides === undefined || isNoDice(known(term.count), sides)) return undefined;
  return checkDie(sides, term.sides.at);
}

export function modifierOf(modifier: Modifier, die?: Die) {
  const amount = known(modifier.amount);
  return modifier.amount && amount === undefined ? undefined : checkModifier(modifier, amount, die);
}

/** Returns about how many draws to expect. */
function checkDice(term: Term & { kind: 'dice' }): number {
  const count = checkCount(known(term.count) ?? 1, term.count.at);
  const die = dieOf(term);
  const fixed = term.modifiers.flatMap((modifier) => modifierOf(modifier, die) ?? []);
  if (!die) return count;
  const extraDraws = (faces: number, once: boolean) =>
    (count * faces) / (once ? die.sides : die.sides - faces);
  let draws = count;
  // Leaving out a target that is rolled could join two rerolls that were written apart.
  const runs = fixed.length === term.modifiers.length ? [fixed] : fixed.map((one) => [one]);
  for (const step of runs.flatMap((run) => [...stepsOf(run, die, (checked) => checked)])) {
    if (step.kind === 'rerolls') {
      draws += extraDraws(facesThatMeetAny(die, step.always), false);
      draws += extraDraws(facesThatMeetAny(die, step.once), true);
    } else if (step.kind === 'explode' || step.kind === 'compound') {
      draws += extraDraws(facesThatMeet(die, step.when, step.amount), 'once' in step && step.once);
    }
  }
  return draws;
}

function checkFailures(modifiers: readonly Modifier[]): void {
  const failure = modifiers.find(({ kind }) => kind === 'failure');
  if (failure && !modifiers.some(({ kind }) => kind === 'count')) {
    const message = 'Failures come off successes, so say what succeeds too, as in 5d6>=4f1.';
    throw new DiceFault(message, failure.at);
  }
}

function checkGroup({ members, modifiers }: Term & { kind: 'group' }): void {
  for (const modifier of modifiers) {
    const { kind, at } = modifier;
    const counts = kind === 'count' || kind === 'failure';
    if (kind !== 'keep' && kind !== 'drop' && !counts) {
      throw new DiceFault(
        'A group can only be kept, dropped or counted. Put this on its dice.',
        at,
      );
    }
    if (counts && !modifier.amount) {
      throw new DiceFault('Say what to count in a group, as in {1d8,1d6}cs>=5.', at);
    }
    if (!counts && members.length === 1) {
      throw new DiceFault(`A group ${kind}s whole members, so it needs commas: {1d8,1d6}kh1.`, at);
    }
    modifierOf(modifier);
  }
}

function checkProduct({ first, rest }: Term & { kind: 'sum' | 'product' }, text: string): void {
  let before = first;
  for (const { operator, term } of rest) {
    const value = known(term);
    if (value !== undefined) calculate(0, operator, value, term.at);

    const dice = before.kind === 'negate' ? before.inner : before;
    const die = dieOf(dice);
    const sign = text.slice(before.end, term.at).search(/x/i);
    if (die && sign >= 0 && value !== undefined && facesThatMeet(die, '=', value)) {
      const choices = `*${value} to multiply, or x=${value} to explode on a ${value}`;
      throw new DiceFault(`"x${value}" is ambiguous here. Write ${choices}.`, before.end + sign);
    }
    before = term;
  }
}

/** `1d20+1d4>=15` counts the d4, which is never what was meant. */
function checkLastCount({ rest, at }: Term & { kind: 'sum' | 'product' }, text: string): void {
  const last = rest.at(-1)?.term;
  if (last?.kind !== 'dice' || last.modifiers.length !== 1) return;
  const die = dieOf(last);
  const [checked] = last.modifiers.map((modifier) => modifierOf(modifier, die));
  if (!die || checked?.kind !== 'count' || /c/i.test(text.charAt(checked.at))) return;
  if (facesThatMeet(die, checked.when, checked.amount) % die.sides !== 0) return;
  const total = `(${text.slice(at, checked.at).trim()})${text.slice(checked.at, last.end)}`;
  throw new DiceFault(
    `Straight after dice a comparison counts them, and here every face would count alike. To test the total, write ${total}.`,
    checked.at,
  );
}
