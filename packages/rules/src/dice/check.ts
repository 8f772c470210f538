import { facesThatMeet, FATE_DIE, checkCount, checkDie, checkModifier, type Die } from './die';
import { childrenOf, hasDice, type Expression, type Modifier, type Term } from './expression';
import { DICE_LIMITS, DiceFault, grouped } from './fault';
import { calculate, type Fraction } from './fraction';
import { fixedValue } from './roll';

/** Refuses what would go wrong however the dice fell, so that it is known before any are drawn. */
export function checkExpression({ root, text }: Expression): void {
  let draws = 0;
  const visit = (term: Term): void => {
    childrenOf(term).forEach(visit);
    if (term.kind === 'group') checkGroup(term);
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
  return sides === undefined ? undefined : checkDie(sides, term.sides.at);
}

export function modifierOf(modifier: Modifier, die?: Die) {
  const amount = known(modifier.amount);
  return modifier.amount && amount === undefined ? undefined : checkModifier(modifier, amount, die);
}

/** Returns about how many draws to expect. */
function checkDice(term: Term & { kind: 'dice' }): number {
  const count = checkCount(known(term.count) ?? 1, term.count.at);
  const die = dieOf(term);
  let draws = count;
  for (const modifier of term.modifiers) {
    const checked = modifierOf(modifier, die);
    if (!die || !checked || !('when' in checked) || checked.kind === 'count') continue;
    const again = facesThatMeet(die, checked.when, checked.amount);
    draws += (count * again) / ('once' in checked && checked.once ? die.sides : die.sides - again);
  }
  return draws;
}

function checkGroup({ members, modifiers }: Term & { kind: 'group' }): void {
  for (const modifier of modifiers) {
    const { kind, at } = modifier;
    if (kind !== 'keep' && kind !== 'drop' && kind !== 'count') {
      throw new DiceFault(
        'A group can only be kept, dropped or counted. Put this on its dice.',
        at,
      );
    }
    if (kind === 'count' && !modifier.amount) {
      throw new DiceFault('Say what to count in a group, as in {1d8,1d6}cs>=5.', at);
    }
    if (kind !== 'count' && members.length === 1) {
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
