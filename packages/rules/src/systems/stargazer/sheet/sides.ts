import { isOfParty } from '../../../model';
import type { Actor, Table, Trait } from './sheet';

/** Heroes act with Action Dice. Every other creature is a monster, and reacts. */
export const isHero = isOfParty;

const isMonster = (actor: Actor): boolean => actor.kind === 'creature' && !isHero(actor);

export const hasTrait = (actor: Actor, trait: Trait): boolean =>
  isMonster(actor) && actor.sheet.traits.includes(trait);

export const standingHeroes = (table: Table): Actor[] =>
  table.combatants.filter((actor) => isHero(actor) && table.isStanding(actor));

export const standingMonsters = (table: Table): Actor[] =>
  table.combatants.filter((actor) => isMonster(actor) && table.isStanding(actor));

export function namesOf(actors: readonly Actor[], joiner = 'and'): string {
  const names = actors.map(({ name }) => name);
  const last = names.pop() ?? '';
  return names.length > 0 ? `${names.join(', ')} ${joiner} ${last}` : last;
}
