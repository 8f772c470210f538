import type { LiveTable } from '$lib/table';

/** A GM's own turns are those of the tokens that no player has. */
export function isMyTurn({
  state,
  view,
  seat,
  isGm,
}: Pick<LiveTable, 'state' | 'view' | 'seat' | 'isGm'>): boolean {
  const owner = view.actor(state.fight?.active)?.owner;
  return owner === seat.id || (isGm && owner === null);
}
