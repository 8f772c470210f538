import {
  exploredBy,
  fail,
  gridOf,
  lastMoveOf,
  maskHas,
  MOST_STEPS,
  moveAlong,
  ok,
  sameTile,
  type Action,
  type Id,
  type Result,
  type TableState,
  type Tile,
} from '@darklantern/rules';
import { findPath } from '@darklantern/rules/sight';
import { hashText } from '../../protocol/keys';
import { idOfOutboxItem, type OutboxItem } from '../../protocol/mailbox';
import { checkPremise, type Premise } from '../../protocol/premise';
import { checkOverruled } from '../../protocol/referee';
import type { Returned } from '../../protocol/row';
import type { Mailbox } from './mailbox';

const ACTION_ID = /\ba[0-9a-f]{19}\b/g;
/** How many times over an action is looked for, since it may come back each time. */
const MOST_TIMES_AGAIN = 4;

export interface Reviewer {
  readonly seat: Id;
  /** The log's. Going back to a snapshot begins a new one, in which an action may be applied anew. */
  readonly edition: Id;
  readonly state: TableState;
  readonly mailbox: Mailbox;
}

/** The same on each of a seat's devices, so that two that apply one action again apply it once. */
export const writerAgain = (edition: Id, returned: Id): Pick<OutboxItem, 'writer' | 'count'> => ({
  writer: hashText(`again/${edition}/${returned}`).slice(0, 32),
  count: 1,
});

/** Prompts, tokens and lights take their ids from the action that made them, which may have a new one. */
function withLatestIds({ seat, edition, mailbox }: Reviewer, returned: Returned): Returned {
  function latest(first: Id): Id {
    let [id, found] = [first, first];
    for (let times = 0; times < MOST_TIMES_AGAIN; times++) {
      id = idOfOutboxItem(seat, writerAgain(edition, id));
      if (mailbox.wasSent(id)) found = id;
    }
    return found;
  }
  return JSON.parse(JSON.stringify(returned).replace(ACTION_ID, latest)) as Returned;
}

/** A player keeps to ground that they know or have walked, so that a route gives nothing away. */
function walkToGoal(
  { seat, state, mailbox }: Reviewer,
  { token: id, path }: Extract<Action, { type: 'move' }>,
  began: Extract<Premise, { kind: 'start' }> | undefined,
): Result<Action | undefined> {
  const [token, goal] = [state.tokens[id], path.at(-1)];
  if (!token || !goal) return fail('That token is no longer on the table.');
  const scene = state.scenes[token.scene ?? ''];
  if (!scene || scene.id !== (began?.scene ?? scene.id))
    return fail(`${token.name} is no longer on that map.`);
  if (began && gridOf(began) !== gridOf(scene))
    return fail('That map’s grid has been changed, so the walk no longer leads anywhere.');
  if (sameTile(token, goal)) return ok(undefined);

  const isGm = state.seats[seat]?.role === 'gm';
  const keyOf = ({ col, row }: Tile) => `${col},${row}`;
  const walked = new Set(
    mailbox.returned.flatMap(({ action }) =>
      action.type === 'move' && action.token === id ? action.path.map(keyOf) : [],
    ),
  );
  const explored = exploredBy(state, scene.id, seat);
  const isKnown = (tile: Tile) =>
    isGm || walked.has(keyOf(tile)) || maskHas(explored, gridOf(scene).centreOf(tile));
  // The GM lifts a token over whatever it cannot walk round.
  const route = findPath(scene, token, goal, MOST_STEPS, isKnown) ?? (isGm ? [goal] : undefined);
  return route
    ? ok(moveAlong(state, token, route))
    : fail(`${token.name} knows no open way there from where they stand now.`);
}

/** What does on the table as it is now what a returned action was meant to: nothing, if it is so already. */
export function actionAgain(reviewer: Reviewer, returned: Returned): Result<Action | undefined> {
  const { state, mailbox } = reviewer;
  const { action, premise } = withLatestIds(reviewer, returned);
  if (action.type === 'move')
    return walkToGoal(reviewer, action, premise?.kind === 'start' ? premise : undefined);
  if (action.type === 'travel') return ok({ ...action, follows: lastMoveOf(state, action.token) });
  if (action.type === 'wait') return ok({ ...action, from: state.clock });
  if ('prompt' in action && action.prompt !== undefined && !state.prompts[action.prompt])
    return fail('That question is not being asked now.');
  const overruled = checkOverruled(action, mailbox.typeOfReturned);
  const meant = overruled.ok ? checkPremise(state, action, premise) : overruled;
  if (!meant.ok) return meant;
  const turn = premise?.kind === 'turn' ? state.fight?.turn : undefined;
  return ok(turn === undefined ? action : { ...action, type: 'end-turn', turn });
}
