import * as v from 'valibot';
import { valueAt, type Path } from '../data/json';
import { done, fail } from '../data/result';
import { IdSchema, type Id } from '../data/schema';
import { maskOfScene } from '../geometry';
import {
  EMPTY_MASK,
  intersectMasks,
  isEmptyMask,
  MaskSchema,
  subtractMask,
  type Effect,
  type Fog,
  type Mask,
  type TableState,
} from '../model';
import { rule } from './rule';

const NO_SCENE = fail('That scene is no longer at the table.');

/** One of a scene's masks: what a token has explored for a seat or, with null, what the GM has revealed. */
const LayerSchema = v.nullable(v.object({ seat: IdSchema, token: IdSchema }));
type Layer = v.InferOutput<typeof LayerSchema>;

function layersOf(...fogs: readonly (Fog | undefined)[]): Layer[] {
  const keysOf = (records: readonly (object | undefined)[]) =>
    [...new Set(records.flatMap((record) => Object.keys(record ?? {})))].sort();
  const memories = keysOf(fogs.map((fog) => fog?.explored)).flatMap((seat) =>
    keysOf(fogs.map((fog) => fog?.explored[seat])).map((token) => ({ seat, token })),
  );
  return [null, ...memories];
}

const pathTo = (scene: Id, layer: Layer): Path =>
  layer ? ['fog', scene, 'explored', layer.seat, layer.token] : ['fog', scene, 'revealed'];

const maskAt = (state: TableState, path: Path) => (valueAt(state, path) ?? EMPTY_MASK) as Mask;

/** Only the cells that change travel in the log. */
function change(state: TableState, op: 'uncover' | 'cover', path: Path, area: Mask): Effect[] {
  const mask = (op === 'cover' ? intersectMasks : subtractMask)(area, maskAt(state, path));
  return isEmptyMask(mask) ? [] : [{ op, path, mask }];
}

const reveal = rule('reveal', 'gm', { scene: IdSchema, mask: MaskSchema }, (play, action) => {
  const scene = play.state.scenes[action.scene];
  if (!scene) return NO_SCENE;
  const area = intersectMasks(action.mask, maskOfScene(scene));
  play.emit(change(play.state, 'uncover', pathTo(scene.id, null), area));
  return done;
});

/** Takes back a reveal and the players' memory alike. What they can see right now comes back. */
const conceal = rule('conceal', 'gm', { scene: IdSchema, mask: MaskSchema }, (play, action) => {
  const { state } = play;
  if (!state.scenes[action.scene]) return NO_SCENE;
  for (const layer of layersOf(state.fog[action.scene]))
    play.emit(change(state, 'cover', pathTo(action.scene, layer), action.mask));
  return done;
});

const resetFog = rule('reset-fog', 'gm', { scene: IdSchema }, (play, { scene }) => {
  const fog = play.state.fog[scene];
  if (!play.state.scenes[scene] || !fog) return NO_SCENE;
  const fresh: Fog = { resets: fog.resets + 1, revealed: EMPTY_MASK, explored: {} };
  play.set(['fog', scene], fresh);
  return done;
});

const undoFog = rule(
  'undo-fog',
  'gm',
  {
    scene: IdSchema,
    changes: v.array(v.object({ layer: LayerSchema, cover: MaskSchema, uncover: MaskSchema })),
  },
  (play, { scene, changes }) => {
    if (!play.state.scenes[scene]) return NO_SCENE;
    for (const { layer, ...areas } of changes)
      for (const op of ['cover', 'uncover'] as const)
        play.emit(change(play.state, op, pathTo(scene, layer), areas[op]));
    return done;
  },
);

/** The action that takes back one change to a scene's fog, and keeps what is explored after it. */
export function undoOfFog(before: TableState, after: TableState, scene: Id) {
  const changes = layersOf(before.fog[scene], after.fog[scene]).flatMap((layer) => {
    const [was, now] = [maskAt(before, pathTo(scene, layer)), maskAt(after, pathTo(scene, layer))];
    const [cover, uncover] = [subtractMask(now, was), subtractMask(was, now)];
    return isEmptyMask(cover) && isEmptyMask(uncover) ? [] : [{ layer, cover, uncover }];
  });
  return changes.length > 0 ? ({ type: 'undo-fog', scene, changes } as const) : undefined;
}

export const FOG_RULES = [reveal, conceal, resetFog, undoFog] as const;
