// Which of a card's changes belong to the passing of turns, rather than to what was done in one.
import { deepEqual, valueAt, type Path } from '../data/json';
import type { Effect, TableState } from '../model';
import { systemOf } from '../systems';
import type { Step } from './log';

/** Where a fight has got to. */
export const trackerOf = ({ fight }: TableState) =>
  fight && [fight.round, fight.turn, fight.order, fight.active, fight.acted, fight.closing];

export const movesTracker = ({ before, after }: Step): boolean =>
  !deepEqual(trackerOf(before), trackerOf(after));

/** Whether a path lies in one of the game system's own records of turns. */
export function isTurnRecord(state: TableState, path: Path): boolean {
  const { sheet = [], book = [] } = systemOf(state).turns.records ?? {};
  if (path[0] === 'book') return book.includes(path[1] ?? '');
  return path[0] === 'tokens' && path[2] === 'sheet' && sheet.includes(path[3] ?? '');
}

const burnsFuel = (after: TableState, path: Path): boolean =>
  path.at(-1) === 'fuel' ||
  (path.at(-1) === 'on' && valueAt(after, [...path.slice(0, -1), 'fuel']) === 0);

/** Whether a change is the tracker's, a turn record's, a round's time, or a question's closing. */
export function belongsToTurn({ before, after }: Step, change: Effect): boolean {
  if (!('path' in change)) return false;
  const { op, path } = change;
  if (path[0] === 'prompts') return op === 'remove';
  if (path[0] === 'fight' || path[0] === 'turns' || isTurnRecord(before, path)) return true;
  return (
    before.fight?.round !== after.fight?.round && (path[0] === 'clock' || burnsFuel(after, path))
  );
}

/**
 * The effects by which the fight went on after a row's own business. All of them follow an
 * answer, which had only held the fight up. Of the overruled card's, they are the questions asked
 * at the round's end: whatever burned then is on that card, to be overruled with it.
 */
export function fightGoingOn({ row }: Step, isAnswer: boolean): readonly Effect[] {
  const { effects } = row.outcome;
  const partOf = (effect: Effect) => ('path' in effect ? effect.path.slice(0, 2).join('.') : '');
  const marks = isAnswer ? ['fight.closing', 'turns', 'clock'] : ['fight.closing'];
  const from = effects.findIndex((effect) => marks.includes(partOf(effect)));
  const rest = from < 0 || !row.outcome.card ? [] : effects.slice(from);
  return isAnswer ? rest : rest.filter((effect) => partOf(effect).startsWith('prompts.'));
}
