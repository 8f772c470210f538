import { meets, rangeThatMeets, type CheckedModifier, type Die } from './die';
import type { Modifier } from './expression';
import { DiceFault } from './fault';
import type { Fraction } from './fraction';

type Reroll = CheckedModifier & { readonly kind: 'reroll' };

/** Rerolls written one after another, which act as one: `1d4r1r4` never shows a 1. */
export interface Rerolls {
  readonly kind: 'rerolls';
  readonly at: number;
  /** A die is rerolled whenever it meets one of these. */
  readonly always: readonly Reroll[];
  /** Otherwise it is rerolled the first time that it meets one of these. */
  readonly once: readonly Reroll[];
}

/** One thing that is done to a term's dice. */
export type Step = Exclude<CheckedModifier, Reroll> | Rerolls;

export const meetsAny = (rerolls: readonly Reroll[], value: Fraction): boolean =>
  rerolls.some((reroll) => meets(reroll, value));

/** Lazy, since `check` may roll a target, whose dice must be drawn after those of earlier steps. */
export function* stepsOf<Written extends Pick<Modifier, 'kind'>>(
  modifiers: readonly Written[],
  die: Die | undefined,
  check: (modifier: Written) => CheckedModifier,
): Generator<Step> {
  let rerolls: Reroll[] = [];
  for (const [i, modifier] of modifiers.entries()) {
    const checked = check(modifier);
    if (checked.kind !== 'reroll') {
      yield checked;
      continue;
    }
    rerolls.push(checked);
    if (modifiers[i + 1]?.kind === 'reroll') continue;
    const always = rerolls.filter(({ once }) => !once);
    if (die && facesThatMeetAny(die, always) === die.sides) {
      const message = 'Every face of this die would be rerolled, so it would never stop.';
      throw new DiceFault(message, checked.at);
    }
    yield { kind: 'rerolls', at: checked.at, always, once: rerolls.filter(({ once }) => once) };
    rerolls = [];
  }
}

/** A face that meets several is counted once. */
export function facesThatMeetAny(die: Die, rerolls: readonly Reroll[]): number {
  const ranges = rerolls.map(({ when, amount }) => rangeThatMeets(die, when, amount));
  let [faces, next] = [0, die.least];
  for (const { least, most } of ranges.sort((a, b) => a.least - b.least)) {
    if (most < Math.max(least, next)) continue;
    faces += most - Math.max(least, next) + 1;
    next = most + 1;
  }
  return faces;
}
