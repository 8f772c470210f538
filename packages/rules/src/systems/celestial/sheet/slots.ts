import { totalOf } from '../../../mechanics';
import { buildOf, gained } from './build';
import { hitDiceAt } from './level-table';
import type { Sheet } from './sheet';
import { TRADITIONS, type Tradition } from './spells';

/** Slots of each spell level, by casting level from 1. */
const SLOTS: readonly (readonly number[])[] = [
  [2],
  [3],
  [3, 1],
  [4, 2],
  [4, 3],
  [4, 3, 1],
  [5, 4, 2],
  [5, 4, 3],
  [5, 4, 3, 1],
  [5, 5, 4, 2],
  [6, 5, 4, 3],
  [6, 5, 4, 3, 1],
  [6, 5, 5, 4, 2],
];

export const slotsAt = (castingLevel: number): readonly number[] => SLOTS[castingLevel - 1] ?? [];

export function castingIn(sheet: Sheet, tradition: Tradition) {
  const build = buildOf(sheet);
  const steps = totalOf(gained(build, tradition));
  const proficiency = steps === 0 ? 'untrained' : steps === 1 ? 'adept' : 'practitioner';
  const base = { untrained: 0, adept: hitDiceAt(build.level), practitioner: build.level }[
    proficiency
  ];
  const raised = gained(build, `${tradition}Level`);
  const caps = gained(build, `${tradition}Cap`);
  return {
    proficiency,
    base,
    raised,
    caps,
    level: Math.min(totalOf(caps), base + totalOf(raised)),
  };
}

/** One set of slots serves both kinds of casting, from the higher of the two levels. */
export const slotsOf = (sheet: Sheet): readonly number[] =>
  slotsAt(Math.max(...TRADITIONS.map((tradition) => castingIn(sheet, tradition).level)));

export const highestSpellLevel = (sheet: Sheet, tradition: Tradition): number =>
  slotsAt(castingIn(sheet, tradition).level).length;

export const slotsLeft = (sheet: Sheet, level: number): number =>
  Math.max(0, (slotsOf(sheet)[level - 1] ?? 0) - (sheet.spent[`slot-${level}`] ?? 0));
