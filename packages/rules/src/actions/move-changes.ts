import type { Play } from '../contract';
import { valueAt } from '../data/json';
import { difference, type MoveChanges, type Token, type UndoableMove } from '../model';

/** Lets the game system answer a move, and keeps what it changes with the move, for undo. */
export function runMovedHook(play: Play, from: Token): void {
  const before = play.state;
  play.system.moved?.(play, play.latest(from), from);
  const changes = difference([], before, play.state).flatMap((effect) => {
    if (!('path' in effect)) return [];
    const was = valueAt(before, effect.path);
    return {
      path: effect.path,
      ...(was !== undefined && { was }),
      ...(effect.op === 'set' && { became: effect.value }),
    };
  });
  if (changes.length === 0) return;
  const last = String((play.state.trails[from.id]?.length ?? 1) - 1);
  const aftermath: MoveChanges = { turn: before.turns, changes };
  play.set(['trails', from.id, last, 'aftermath'], aftermath);
}

/** What has changed again since the move stands, and so does all of it once another turn begins. */
export function undoMoveChanges(play: Play, { aftermath }: UndoableMove): void {
  if (aftermath?.turn !== play.state.turns) return;
  for (const { path, was, became } of aftermath.changes) {
    const now = valueAt(play.state, path);
    if (difference(path, now, became).length === 0) play.emit(difference(path, now, was));
  }
}
