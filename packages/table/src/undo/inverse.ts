import {
  deepEqual,
  lastMoveOf,
  moveAlong,
  undoOfFog,
  valueAt,
  viewOf,
  type Action,
  type Id,
  type Json,
  type TableState,
} from '@darklantern/rules';

/** Given the table as it is by then, the action that compensates. Undefined: somebody has changed it since. */
export type Inverse = (now: TableState) => Action | undefined;

/** Sets a value back, so long as it is still what the action made it. */
function setBack<T>(
  before: TableState,
  after: TableState,
  read: (state: TableState) => T,
  write: (old: T) => Action | undefined,
): Inverse | undefined {
  const [old, made] = [read(before), read(after)];
  return deepEqual(old, made)
    ? undefined
    : (now) => (deepEqual(read(now), made) ? write(old) : undefined);
}

function inverseOfMove(move: Extract<Action, { type: 'move' }>, id: Id): Inverse {
  const { token } = move;
  return (now) =>
    lastMoveOf(now, token) === id ? { type: 'undo-move', token, move: id } : undefined;
}

export function walkAgain(move: Extract<Action, { type: 'move' }>, before: TableState): Inverse {
  const placeIn = ({ tokens }: TableState) => {
    const token = tokens[move.token];
    return token && [token.scene, token.col, token.row];
  };
  return (now) => {
    const token = now.tokens[move.token];
    const stayed = token && deepEqual(placeIn(now), placeIn(before));
    return stayed ? moveAlong(now, token, move.path) : undefined;
  };
}

/** Rolls and what they did stay in the log, so most actions have no inverse. */
export function inverseOf(
  action: Action,
  id: Id,
  before: TableState,
  after: TableState,
): Inverse | undefined {
  const back = <T>(read: (state: TableState) => T, write: (old: T) => Action | undefined) =>
    setBack(before, after, read, write);
  switch (action.type) {
    case 'move':
      return inverseOfMove(action, id);
    case 'reveal':
    case 'conceal':
    case 'reset-fog':
    case 'undo-fog': {
      const undo = undoOfFog(before, after, action.scene);
      return undo && (() => undo);
    }
    case 'door':
      return back(
        ({ scenes }) => scenes[action.scene]?.walls[action.wall]?.door,
        (to) => to && { ...action, to },
      );
    case 'face':
      return back(
        ({ tokens }) => tokens[action.token]?.facing,
        (facing) => (facing === undefined ? undefined : { ...action, facing }),
      );
    case 'switch-light':
      return back(
        ({ tokens }) => tokens[action.token]?.light?.on,
        (on) => (on === undefined ? undefined : { ...action, on }),
      );
    case 'switch-placed-light':
      return back(
        ({ scenes }) => scenes[action.scene]?.lights[action.light]?.on,
        (on) => (on === undefined ? undefined : { ...action, on }),
      );
    case 'restyle':
      return back(
        ({ tokens }) =>
          Object.keys(action.fields).map((key) => [key, valueAt(tokens[action.token], [key])]),
        (fields) => ({ ...action, fields: Object.fromEntries(fields) }),
      );
    case 'sheet':
      return back(
        (state) => valueAt(viewOf(state).actor(action.token)?.sheet, action.path),
        (value) => ({ ...action, value: value as Json | undefined }),
      );
    default:
      return undefined;
  }
}
