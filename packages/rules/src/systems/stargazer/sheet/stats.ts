import type { Health } from '../../../contract';
import { AVERAGE_STAT, LIMITS, TOP_RANK, type Actor, type Sheet, type Skill } from './sheet';
import { hasTrait, isHero } from './sides';

export const statOf = (sheet: Sheet, stat: string): number => sheet.stats[stat] ?? AVERAGE_STAT;

export const rankOf = (skill: Skill): number => skill.background + skill.learned;

/** How many more ranks advancement rolls can give. A Skill Quest lifts the top rank. */
export const ranksToGain = (skill: Skill): number =>
  skill.quest ? LIMITS.skillPoints - skill.learned : Math.max(0, TOP_RANK - rankOf(skill));

export const magicLeft = (sheet: Sheet): number => Math.max(0, sheet.magicDice - sheet.magicSpent);

/** One named share of a pool, or of any other sum. */
export interface Part {
  readonly label: string;
  readonly value: number;
}

export const sumOf = (parts: readonly Part[]): number =>
  parts.reduce((sum, part) => sum + part.value, 0);

export function hitPointParts(actor: Actor): Part[] {
  const { level, calling, armour } = actor.sheet;
  const armoured = isHero(actor) && calling === 'fighter' && armour === 'heavy';
  return [
    { label: isHero(actor) ? 'for level' : 'for hit dice', value: Math.max(1, level) },
    { label: 'fighter in heavy armour', value: Number(armoured) },
    { label: 'leader', value: Number(hasTrait(actor, 'leader')) },
  ];
}

export function health(actor: Actor): Health {
  const max = sumOf(hitPointParts(actor));
  const hp = Math.max(0, max - actor.damage);
  return { hp, max, ...(hp === 0 && { down: isHero(actor) ? 'down' : 'slain' }) };
}
