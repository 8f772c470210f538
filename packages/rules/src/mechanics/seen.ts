// What the players can see, as the rules need to know it.
import type { TableView } from '../contract';
import type { Id } from '../data/schema';
import { visionOf, type Vision } from '../geometry/sight';
import { isOfParty, isPlayersCharacter, partyIn, viewersOf, type Token } from '../model';

/** What a seat sees of a scene, with shared sight and the GM's reveals. With no seat, the whole party. */
export function visionIn(table: TableView, scene: Id | null, seat: Id | null): Vision | undefined {
  const { state } = table;
  const board = table.board(scene);
  if (!board) return undefined;
  const viewers = seat === null ? partyIn(state, board) : viewersOf(state, board, seat);
  return visionOf(board, viewers, state.fog[board.scene.id]?.revealed);
}

/** Whether the log may speak of a token unasked: it is one of theirs, in the turn order, or in sight. */
export const isKnownToParty = (table: TableView, token: Token): boolean =>
  isOfParty(token) ||
  isPlayersCharacter(table.state, token) ||
  table.state.fight?.order.includes(token.id) === true ||
  visionIn(table, token.scene, null)?.seesToken(token) === true;
