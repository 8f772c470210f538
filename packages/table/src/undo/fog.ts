import {
  fail,
  ok,
  subtractMask,
  undoOfFog,
  unionOf,
  type Action,
  type Result,
} from '@darklantern/rules';

export type FogAction = Extract<Action, { type: 'reveal' | 'conceal' | 'reset-fog' }>;
type FogUndo = NonNullable<ReturnType<typeof undoOfFog>>;

export const isFogAction = (action: Action): action is FogAction =>
  action.type === 'reveal' || action.type === 'conceal' || action.type === 'reset-fog';

/** Ground that two GMs both revealed is revealed once, so only the log says that the second wants it too. */
export function sparingFog(undo: FogUndo, later: readonly FogAction[]): Result<Action> {
  const here = later.filter(({ scene }) => scene === undo.scene);
  if (here.some(({ type }) => type === 'reset-fog')) return fail('The fog has been reset since.');
  const areaOf = (type: 'reveal' | 'conceal') =>
    unionOf(here.flatMap((action) => (action.type === type ? [action.mask] : [])));
  const [revealed, concealed] = [areaOf('reveal'), areaOf('conceal')];
  const changes = undo.changes.map(({ layer, cover, uncover }) => ({
    layer,
    cover: layer ? cover : subtractMask(cover, revealed),
    uncover: subtractMask(uncover, concealed),
  }));
  return ok({ ...undo, changes });
}
