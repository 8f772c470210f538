import type { Id } from '../../data/schema';
import type { ById, Wall } from '../../model';
import { byId } from './clean';
import { Layout } from './layout';
import type { WallEdit } from './reclean';

const MOST_VERSIONS = 3;
const MOST_LAYOUTS = 256;
const MOST_PIECES = 250_000;

/** Newest first. A browser holds a scene as confirmed, as it hopes it will be, and with secrets. */
let recent: { readonly scene: Id; readonly layout: Layout }[] = [];

function remember(scene: Id, layout: Layout): void {
  let [versions, pieces] = [0, 0];
  recent = [{ scene, layout }, ...recent.filter((entry) => entry.layout !== layout)]
    .filter((entry) => entry.scene !== scene || ++versions <= MOST_VERSIONS)
    .filter((entry, age) => {
      pieces += entry.layout.leftFaces.length + entry.layout.walls.length;
      return age === 0 || (age < MOST_LAYOUTS && pieces <= MOST_PIECES * 2);
    });
}

const standAlike = (a: Wall, b: Wall): boolean =>
  a === b || (a.x1 === b.x1 && a.y1 === b.y1 && a.x2 === b.x2 && a.y2 === b.y2);

/** The walls in a layout's order, if they stand just where its own do. */
function matching(layout: Layout, walls: ById<Wall>): Wall[] | undefined {
  const matched: Wall[] = [];
  for (const old of layout.walls) {
    const wall = walls[old.id];
    if (!wall || !standAlike(wall, old)) return undefined;
    matched.push(wall);
  }
  return matched;
}

/** The share of a scene's walls past which an edit is worked out afresh. */
const LARGE_EDIT = 1 / 4;

/** Reading a wall costs more than anything done with it, so each is read once. */
function editOf(layout: Layout, now: ById<Wall>, ids: readonly Id[]): WallEdit | undefined {
  const before = layout.walls;
  const differing = new Map<number, Wall | undefined>();
  let staying = 0;
  before.forEach((old, index) => {
    const wall = now[old.id];
    if (wall !== old) differing.set(index, wall);
    if (wall !== undefined) staying++;
  });
  const known = new Set(staying < ids.length ? before.map(({ id }) => id) : []);
  const added = staying < ids.length ? ids.flatMap((id) => (!known.has(id) && now[id]) || []) : [];
  added.sort(byId).reverse();

  const walls: Wall[] = [];
  const removed: Wall[] = [];
  const replaced = new Map<number, Wall>();
  const earlier = new Int32Array(ids.length).fill(-1);
  const put = (wall: Wall) => replaced.set(walls.push(wall) - 1, wall);
  before.forEach((old, index) => {
    for (let next; (next = added.at(-1)) && next.id < old.id; added.pop()) put(next);
    if (!differing.has(index)) return void (earlier[walls.push(old) - 1] = index);
    const wall = differing.get(index);
    if (wall && standAlike(wall, old)) earlier[walls.length] = index;
    else removed.push(old);
    if (wall) put(wall);
  });
  added.reverse().forEach(put);
  const kept = before.length - removed.length;
  if (removed.length + ids.length - kept > LARGE_EDIT * ids.length) return undefined;
  return { walls, earlier, replaced, removed };
}

/** Whether the walls that an edit has touched stand where a layout has them, which spares reading the rest. */
const mayMatch = (layout: Layout, edit: WallEdit | undefined): boolean =>
  [...(edit?.replaced ?? [])].every(([index, wall]) => {
    const own = layout.walls[index];
    return own !== undefined && standAlike(own, wall);
  });

/** Opening a door or changing a wall's kind moves nothing, so it finds its layout here. */
export function layoutOf(scene: Id, walls: ById<Wall>): { layout: Layout; walls: readonly Wall[] } {
  const ids = Object.keys(walls);
  const last = recent.find((entry) => entry.scene === scene)?.layout;
  const edit = last && editOf(last, walls, ids);
  for (const { layout } of recent) {
    if (layout.walls.length !== ids.length || !mayMatch(layout, edit)) continue;
    const isUnmoved = layout === last && edit?.removed.length === 0;
    const matched = isUnmoved ? edit.walls : matching(layout, walls);
    if (!matched) continue;
    remember(scene, layout);
    return { layout, walls: matched };
  }
  const layout = edit ? last.after(edit) : new Layout(Object.values(walls).sort(byId));
  remember(scene, layout);
  return { layout, walls: layout.walls };
}
