export const BASE_DEFENSE = 7;

/** From a descending armor class, where 9 is none. */
export const defenseFrom = (armorClass: number): number =>
  BASE_DEFENSE + Math.max(0, Math.floor((9 - armorClass) / 2));

/** From the number that a d20 had to reach. */
export const saveBonusFrom = (save: number): number => Math.floor((20 - save) / 4);

export const toHitFrom = (hitDice: number): number => Math.floor(hitDice / 2);
