import { counted, type Bonus } from '../../../../mechanics';
import {
  CLASS_GRANTS,
  KIND_GRANTS,
  limitOf,
  TRAITS,
  type Grants,
  type Kind,
  type Trait,
} from './boon';
import { BOONS, type BoonId } from './catalogue';

/** A bonus or borrowed boon gives what it lists, and meets no requirement. */
export interface Held {
  readonly id: BoonId;
  readonly as: 'taken' | 'bonus' | 'borrowed';
}

export interface Gain extends Bonus {
  readonly trait: Trait;
}

export const timesHeld = (held: readonly Held[], id: BoonId): number =>
  held.filter((boon) => boon.id === id).length;

const takenOfKind = (held: readonly Held[], kind: Kind) =>
  held.filter(({ id, as }) => as === 'taken' && BOONS[id].kind === kind);

/** Why one who holds these boons cannot have this one too, if they cannot. */
export function whyNotBoon(held: readonly Held[], id: BoonId): string | undefined {
  const boon = BOONS[id];
  const limit = limitOf(boon);
  if (timesHeld(held, id) >= limit)
    return `${boon.name} can be taken only ${limit === 1 ? 'once' : 'twice'}.`;
  if (!boon.requires) return undefined;
  const needed = boon.category === 'capstone' ? 2 : 1;
  const had = takenOfKind(held, boon.requires).length;
  if (had >= needed) return undefined;
  const uncounted = held.some(({ id, as }) => as === 'bonus' && BOONS[id].kind === boon.requires);
  const have = `you have ${had || 'none'}${uncounted ? ' (bonus boons do not count)' : ''}`;
  return `${boon.name} needs ${counted(needed, `${boon.requires} boon`)}, and ${have}.`;
}

/** All that comes of adding a boon to those held. */
export function gainsFrom(
  held: readonly Held[],
  { id, as }: Held,
): { gains: Gain[]; bonusBoon: boolean } {
  const { name, kind, category, grants, again } = BOONS[id];
  const isClass = category === 'class';
  const sources: [string, Grants | undefined][] = [
    [name, isClass && timesHeld(held, id) > 0 ? again?.grants : grants],
  ];
  if (as === 'taken') sources.push([`${name} (${kind})`, KIND_GRANTS[kind]]);
  if (as === 'taken' && isClass) {
    const earlier = takenOfKind(held, kind).filter(({ id }) => BOONS[id].category === 'class');
    sources.push([`${name} (${kind} class)`, CLASS_GRANTS[kind][earlier.length]]);
  }
  // A borrowed boon lasts a turn, which is no time to change armor in.
  const traits = TRAITS.filter((trait) => as !== 'borrowed' || trait !== 'armor');
  return {
    gains: sources.flatMap(([label, given]) =>
      traits.flatMap((trait) => (given?.[trait] ? [{ trait, label, value: given[trait] }] : [])),
    ),
    bonusBoon: sources.some(([, given]) => given?.bonusBoon),
  };
}
