import type { Action, Id } from '@darklantern/rules';
import type { Returned } from '../../protocol/row';

/** One line of the list of what came back. */
export interface ReviewItem {
  /** The action to show and to apply again. Of a walk, it is the move that ends at its goal. */
  readonly returned: Returned;
  /** Every action that the line stands for. */
  readonly ids: readonly Id[];
  /** The moves in a walk, and 0 for anything else. */
  readonly moves: number;
}

interface Chain {
  readonly ids: Id[];
  /** Less the moves that were taken back. */
  readonly standing: Returned[];
}

const DONE_ON_THE_SPOT = new Set<Action['type']>([
  'pick-up-light',
  'undo-move',
  'travel',
  'wait-on-stairs',
]);

/** Whether an action may have needed a token to be where it then was. */
function mayNeedPlaceOf(token: Id, action: Action): boolean {
  if (action.type === 'door' || action.type === 'switch-placed-light') return true;
  if (action.type === 'act') return [action.actor, ...(action.targets ?? [])].includes(token);
  return 'token' in action && action.token === token && DONE_ON_THE_SPOT.has(action.type);
}

/**
 * Joins each token's moves into one walk. A walk stops where something else that came back was
 * done, so that applying the whole list again does each thing from the right place.
 */
export function reviewItems(all: readonly Returned[]): ReviewItem[] {
  const chains: Chain[] = [];
  const walks = new Map<Id, Chain>();
  for (const returned of all) {
    const { id, action } = returned;
    const walk = action.type === 'move' || action.type === 'undo-move' ? action.token : undefined;
    const open = walks.get(walk ?? '');
    const takesBackLast =
      action.type === 'undo-move' &&
      open?.standing.at(-1)?.id === action.move &&
      open.standing.length > 1;
    if (open && (action.type === 'move' || takesBackLast)) {
      open.ids.push(id);
      if (takesBackLast) open.standing.pop();
      else open.standing.push(returned);
      continue;
    }
    const chain = { ids: [id], standing: [returned] };
    chains.push(chain);
    for (const token of walks.keys()) if (mayNeedPlaceOf(token, action)) walks.delete(token);
    if (action.type === 'move') walks.set(action.token, chain);
  }
  return chains.flatMap(({ ids, standing }) =>
    standing.slice(-1).map((returned) => ({
      returned,
      ids,
      moves: returned.action.type === 'move' ? standing.length : 0,
    })),
  );
}
