import { done } from '../../../data/result';
import { outOfAction } from '../../../mechanics';
import { updateFamiliar } from '../magic/familiar';
import { buildOf } from '../sheet/build';
import { LAST_LEVEL } from '../sheet/level-table';
import type { Actor, Offer, Sheet, Table } from '../sheet/sheet';

/** The sheet as it was before the level's first choice, and so as the last level left it. */
export const levelUndone = (sheet: Sheet): Partial<Sheet> => ({
  level: buildOf(sheet).level - 1,
  decisions: buildOf(sheet)
    .made.filter(({ level }) => level < buildOf(sheet).level)
    .map(({ decision }) => decision),
  borrowedBoon: null,
  floatingSkill: null,
  esotericSpell: null,
});

export function sheetChangeOffer(
  actor: Actor,
  offer: Omit<Offer, 'run'>,
  fields: Partial<Sheet>,
): Offer {
  return {
    ...offer,
    run(play) {
      play.updateSheet(actor, () => fields);
      updateFamiliar(play, play.latest(actor));
      return done;
    },
  };
}

export const isComplete = (sheet: Sheet): boolean =>
  sheet.introduced && buildOf(sheet).owed.length === 0;

export function levelOffers(table: Table, actor: Actor): Offer[] {
  const { sheet } = actor;
  if (!isComplete(sheet)) return [];
  const { level } = buildOf(sheet);
  const up = {
    id: 'level-up',
    label: `Advance to level ${level + 1}`,
    hint: 'When the GM says that you have earned it.',
    blocked: table.state.fight ? 'Levels are gained between fights.' : outOfAction(table, actor),
  };
  const down = { id: 'level-down', label: `Take back level ${level}`, gmOnly: true };
  return [
    ...(level < LAST_LEVEL ? [sheetChangeOffer(actor, up, { level: level + 1 })] : []),
    ...(level > 1 ? [sheetChangeOffer(actor, down, levelUndone(sheet))] : []),
  ];
}
