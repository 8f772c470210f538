import type { Health } from '../../../contract';
import { ABILITIES, type Ability, type Sheet } from './sheet';
import type { Actor } from './types';

export const modifier = (sheet: Sheet, ability: Ability): number =>
  Math.floor((sheet.scores[ability] - 10) / 2);

export const variables = (sheet: Sheet): Record<string, number> => ({
  ...Object.fromEntries(ABILITIES.map((ability) => [ability, modifier(sheet, ability)])),
  prof: sheet.proficiency,
  level: sheet.level,
  ac: sheet.armourClass,
});

export function health({ sheet, damage }: Actor): Health {
  const hp = Math.max(0, sheet.maxHp - damage);
  return { hp, max: sheet.maxHp, ...(hp === 0 && { down: 'defeated' }) };
}
