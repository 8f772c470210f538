import {
  fail,
  ok,
  resolve,
  apply,
  type Action,
  type Edit,
  type Id,
  type Result,
  type Token,
} from '@darklantern/rules';
import type { PrepContext } from './context';
import { enterFight } from './fight';
import { newId } from '../protocol/ids';
import { fieldsChanged } from './plan';
import { edit } from './route';
import { FIGHTERS } from './collections';
import type { UndoStep } from '../undo/types';

type Handled = Result<UndoStep | null> | undefined;

/** Actions that concern one token and nothing else, so that they mean the same for one in prep. */
const SINGLE_TOKEN_ACTIONS = new Set<Action['type']>([
  'sheet',
  'restyle',
  'hit-points',
  'condition',
  'face',
  'switch-light',
  'carry-light',
]);

const patch = (prep: PrepContext, { id, scene }: Token, fields: Partial<Token>) =>
  edit(prep, scene ?? '', [{ op: 'patch', kind: 'tokens', id, fields }]);

/** Resolves the action at a table of this browser's own, where the token stands off the map in plain view. */
function resolvePrivately(prep: PrepContext, token: Token, action: Action): Handled {
  const offMap: Token = { ...token, presence: 'shown', scene: null };
  const table = { ...prep.state, fight: null, tokens: { [token.id]: offMap } };
  const attempt = { id: newId(), seat: prep.client.seat, action, seed: newId() + newId() };
  const outcome = resolve(table, attempt);
  if (!outcome.ok) return outcome;
  const after = apply(table, outcome.value.effects).tokens[token.id] ?? offMap;
  return patch(prep, token, fieldsChanged(offMap, after));
}

function forToken(prep: PrepContext, id: Id, action: Action): Handled {
  const token = prep.state.tokens[id] ? undefined : prep.overlay.token(id);
  if (!token) return undefined;
  if (action.type === 'move') return patch(prep, token, { ...action.path.at(-1) });
  if (action.type === 'leave-fight') {
    prep.store.transact(() => prep.store.drop(FIGHTERS, id));
    return ok(null);
  }
  if (SINGLE_TOKEN_ACTIONS.has(action.type)) return resolvePrivately(prep, token, action);
  return fail(`${token.name} must be shown to the table first.`);
}

function forPart(prep: PrepContext, scene: Id, change: Extract<Edit, { op: 'patch' }>): Handled {
  const { kind, id } = change;
  const shown = kind === 'tokens' ? undefined : prep.state.scenes[scene]?.[kind][id];
  const real = prep.overlay.thing(scene, kind, id);
  return real && real !== shown ? edit(prep, scene, [change]) : undefined;
}

/** Keeps an action that names something in prep from the relay, and carries it out here. */
export function actInPrep(prep: PrepContext, action: Action): Handled {
  switch (action.type) {
    case 'edit':
      return action.scene === null ? undefined : edit(prep, action.scene, action.edits);
    case 'door': {
      const fields = { door: action.to };
      return forPart(prep, action.scene, { op: 'patch', kind: 'walls', id: action.wall, fields });
    }
    case 'switch-placed-light': {
      const fields = { on: action.on };
      return forPart(prep, action.scene, {
        op: 'patch',
        kind: 'lights',
        id: action.light,
        fields,
      });
    }
    case 'start-fight':
    case 'join-fight': {
      if (action.tokens.every((id) => prep.state.tokens[id])) return undefined;
      const entered = enterFight(prep, action.tokens);
      return entered.ok ? ok(null) : entered;
    }
    case 'act':
      return action.actor === undefined ? undefined : forToken(prep, action.actor, action);
    default:
      return 'token' in action && typeof action.token === 'string'
        ? forToken(prep, action.token, action)
        : undefined;
  }
}
