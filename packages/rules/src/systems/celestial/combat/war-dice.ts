import type { Field } from '../../../contract';
import { outOfAction, type Bonus } from '../../../mechanics';
import { buildOf, hitDiceOf } from '../sheet/build';
import type { Actor, Play, Sheet, Table } from '../sheet/sheet';
import { timesTaken } from '../sheet/stats';
import { doneThisTurn, markDone, spend, whySpent } from '../sheet/uses';

export const warDieSides = (sheet: Sheet): number => hitDiceOf(buildOf(sheet)).sides;

export const whyNoWarDie = (table: Table, actor: Actor): string | undefined =>
  outOfAction(table, actor) ??
  whySpent(actor, 'lord-of-war') ??
  (doneThisTurn(table, actor, 'war-die')
    ? `${actor.name} has used a war die this turn.`
    : undefined);

export function discardWarDie(play: Play, actor: Actor): void {
  spend(play, actor, 'lord-of-war');
  markDone(play, actor, 'war-die');
}

export function spendWarDie(play: Play, actor: Actor, label: string): Bonus {
  discardWarDie(play, actor);
  const roll = play.rollPool(1, warDieSides(actor.sheet));
  play.show({ ...roll, label: `War die: ${label.toLowerCase()}` });
  return { label, value: roll.total };
}

export const PRECISE_STRIKE = 'precise-strike';

export const preciseStrikeFields = (table: Table, actor: Actor): Field[] =>
  whyNoWarDie(table, actor)
    ? []
    : [
        {
          id: PRECISE_STRIKE,
          label: 'Precise strike',
          hint: `Spend a war die, and add its d${warDieSides(actor.sheet)} to the roll.`,
          kind: 'switch',
          value: false,
        },
      ];

export function returnBorrowedBoon(play: Play, actor: Actor): void {
  if (!actor.sheet.borrowedBoon) return;
  play.updateSheet(actor, () => ({ borrowedBoon: null }));
  const knights = timesTaken(play.latest(actor).sheet, 'knight');
  play.updateSheet(actor, ({ challenged }) => ({ challenged: challenged.slice(0, knights) }));
}
