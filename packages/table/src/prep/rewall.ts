import { keyById, type ById, type Scene, type Wall } from '@darklantern/rules';
import type { PrepContext } from './context';
import { runsAmong, type Run } from './disguise';
import { editsBetween, type Plan } from './plan';
import { coversOf, piecesOf, collectionOf } from './collections';
import type { Entity, Collection, PrepStore } from './store';

/** A scene's walls, divided between the log and prep. */
export interface Division {
  /** Published as they are. */
  readonly open: ById<Wall>;
  readonly pieces: ById<Wall>;
  readonly covers: ById<Wall>;
}

const placeOf = ({ x1, y1, x2, y2, kind, blocksFrom, passable }: Wall) => {
  const ends = [`${x1},${y1}`, `${x2},${y2}`];
  return [...(blocksFrom === 'both' ? ends.sort() : ends), kind, blocksFrom, passable].join();
};

/** A public wall that already stands where a cover would is kept, so the players see no change. */
export function divide(walls: ById<Wall>, runs: readonly Run[], standing: ById<Wall>): Division {
  const pieces = keyById(runs.flatMap((run) => run.pieces));
  const open = keyById(Object.values(walls).filter(({ id }) => !pieces[id]));
  const spare = Object.values(standing).filter(({ id }) => !open[id]);
  const byPlace = new Map(spare.map((wall) => [placeOf(wall), wall]));
  const covers = runs.flatMap(({ cover }) => (cover ? (byPlace.get(placeOf(cover)) ?? cover) : []));
  return { open, pieces, covers: keyById(covers) };
}

export function mark(store: PrepStore, collection: Collection<Entity>, things: ById<Entity>): void {
  const marked = store.all(collection);
  for (const id of Object.keys(things)) if (!marked[id]) store.put(collection, { id });
}

/** Plans whatever makes a published scene's true walls `after`. */
export function rewall(prep: PrepContext, plan: Plan, published: Scene, after: ById<Wall>): void {
  const { store } = prep;
  const { id: scene, walls: standing } = published;
  const collection = collectionOf(scene, 'walls');
  const [prepared, marked] = [store.all(collection), store.all(piecesOf(scene))];
  const before = prep.overlay.scene(scene)?.walls ?? {};
  const wasPiece = (id: string) => id in marked || prepared[id]?.kind === 'secret';
  const runs = runsAmong(Object.values(after), ({ id }) => wasPiece(id));
  const { open, pieces, covers } = divide(after, runs, standing);

  for (const id of Object.keys({ ...standing, ...open, ...covers }).sort())
    plan.edits.push(...editsBetween('walls', id, standing[id], open[id] ?? covers[id]));

  plan.writes.push(() => {
    for (const id of Object.keys({ ...before, ...after })) {
      const wall = after[id];
      if (!wall) store.drop(collection, id);
      else if (pieces[id] && wasPiece(id)) store.write(collection, prepared[id], wall);
      else if (pieces[id]) store.adopt(collection, before[id], wall);
      else if (wasPiece(id)) store.put(collection, wall);
      if (!pieces[id]) store.drop(piecesOf(scene), id);
      if (open[id]) store.drop(coversOf(scene), id);
    }
    mark(store, piecesOf(scene), pieces);
    mark(store, coversOf(scene), covers);
  });
}
