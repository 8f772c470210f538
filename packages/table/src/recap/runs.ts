import { apply, type Id, type TableState } from '@darklantern/rules';
import { inStretches } from '../client/core/stretches';
import { isNewNight } from '../protocol/night';
import type { Row } from '../protocol/row';
import { eventsOf, standingEvents, type RecapEvent } from './events';

export interface RowEvent {
  readonly row: Id;
  /** Its row is an undo or a ruling, which puts the record right and is no part of the story. */
  readonly isCorrection: boolean;
  readonly event: RecapEvent;
}

/** Rows with no long pause among them, and what came of them. */
export interface Run {
  readonly from: number;
  to: number;
  /** Something was said, rolled or played, and not only prepared. */
  isPlay: boolean;
  /** Its first row that has a card. */
  firstLine?: Pick<Row, 'id' | 'at'>;
  readonly seats: Set<Id>;
  readonly events: RowEvent[];
  readonly rulings: Pick<Row, 'action'>[];
}

/** The table's own remarks, such as who has joined, are not play. */
function isPlay({ action, outcome: { card, dice } }: Row): boolean {
  if (action.type === 'move' || action.type === 'travel' || dice.length > 0) return true;
  return (
    card !== undefined && (card.title !== '' || card.lines.some(({ tone }) => tone !== 'quiet'))
  );
}

/** Plays rows on from a state, in the background. Undefined where it was stopped. */
export async function runsIn(
  opening: TableState,
  rows: readonly Row[],
  isStopped: () => boolean,
): Promise<Run[] | undefined> {
  const runs: Run[] = [];
  let state = opening;
  function read(row: Row): void {
    const [before, { id, at, seat, action }] = [state, row];
    state = apply(before, row.outcome.effects);
    let run = runs.at(-1);
    if (!run || isNewNight(run.to, at))
      runs.push(
        (run = { from: at, to: at, isPlay: false, seats: new Set(), events: [], rulings: [] }),
      );
    run.to = Math.max(run.to, at);
    run.seats.add(seat);
    if (row.outcome.card) run.firstLine ??= { id, at };
    if (action.type === 'overrule') run.rulings.push({ action });
    if (!run.isPlay && isPlay(row)) {
      run.isPlay = true;
      for (const event of standingEvents(before))
        run.events.push({ row: id, isCorrection: false, event });
    }
    const isCorrection = action.type === 'overrule' || 'undo' in action;
    for (const event of eventsOf(row, before, state))
      run.events.push({ row: id, isCorrection, event });
  }
  return (await inStretches(rows, read, isStopped)) ? runs : undefined;
}

/** A chapter may end in the middle of a night. */
export function joinRuns(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (!last || isNewNight(last.to, run.from)) joined.push(run);
    else
      joined[joined.length - 1] = {
        from: last.from,
        to: Math.max(last.to, run.to),
        firstLine: last.firstLine ?? run.firstLine,
        isPlay: last.isPlay || run.isPlay,
        seats: new Set([...last.seats, ...run.seats]),
        events: last.events.concat(run.events),
        rulings: last.rulings.concat(run.rulings),
      };
  }
  return joined;
}
