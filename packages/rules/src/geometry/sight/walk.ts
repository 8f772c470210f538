import { UNITS, type Footprint, type Scene, type Tile, type Wall } from '../../model';
import { centreOf, distance, isWithin, sameTile, tilesOf } from '../grid';
import { barriersOf, MOVEMENT, type Walled } from './barriers';
import { canWalk, eyeAt, reaches } from './ray';
import { nearestOn, squaredDistance } from './segments';
import { WELD_DISTANCE } from './weld';

/** Whether a wall runs between a large token's own tiles. */
function straddles(scene: Walled, footprint: Footprint): boolean {
  const { col, row, size = 1 } = footprint;
  const parted = (a: Tile, b: Tile) =>
    !canWalk(scene, centreOf(a), centreOf(b)) && !canWalk(scene, centreOf(b), centreOf(a));
  return tilesOf(footprint).some(
    (tile) =>
      (tile.col + 1 < col + size && parted(tile, { ...tile, col: tile.col + 1 })) ||
      (tile.row + 1 < row + size && parted(tile, { ...tile, row: tile.row + 1 })),
  );
}

/**
 * One step in any of the eight directions; `to` is where the top left tile lands. Every tile must get
 * through, and a large token may not come to straddle a wall, though it may walk off one.
 */
export function canStep(scene: Scene, footprint: Footprint, to: Tile): boolean {
  const { size = 1 } = footprint;
  const [across, down] = [to.col - footprint.col, to.row - footprint.row];
  const there = { col: to.col, row: to.row, size };
  if (Math.max(Math.abs(across), Math.abs(down)) !== 1 || !isWithin(there, scene)) return false;
  const passes = ({ col, row }: Tile) =>
    canWalk(scene, centreOf({ col, row }), centreOf({ col: col + across, row: row + down }));
  if (size === 1) return passes(footprint);
  return (
    tilesOf(footprint).every(passes) && (!straddles(scene, there) || straddles(scene, footprint))
  );
}

/** The steps of a straight line, without the starting tile and whatever the walls. */
export function straightPath(from: Tile, to: Tile): Tile[] {
  const length = Math.max(Math.abs(to.col - from.col), Math.abs(to.row - from.row));
  return Array.from({ length }, (_, i) => ({
    col: from.col + Math.round(((to.col - from.col) * (i + 1)) / length),
    row: from.row + Math.round(((to.row - from.row) * (i + 1)) / length),
  }));
}

const STEPS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ across, down })));

interface Trail extends Tile {
  readonly steps: number;
  readonly diagonals: number;
  readonly before?: Trail;
}

/**
 * The fewest steps to a tile, without the starting one, or undefined if more than `bound` are needed.
 * `mayEnter` keeps a route to known ground, so that it gives nothing away.
 */
export function findPath(
  scene: Scene,
  footprint: Footprint,
  to: Tile,
  bound: number,
  mayEnter: (tile: Tile) => boolean = () => true,
): Tile[] | undefined {
  const { size = 1 } = footprint;
  const start = { col: footprint.col, row: footprint.row };
  const goal = { col: to.col, row: to.row };
  if (!isWithin({ ...goal, size }, scene) || distance(start, goal, 'one') > bound) return undefined;
  const allows = ({ col, row }: Tile, next: Tile) =>
    canStep(scene, { col, row, size }, next) && mayEnter(next);

  const straight = straightPath(start, goal);
  if (straight.every((tile, i) => allows(straight[i - 1] ?? start, tile))) return straight;

  // Most detours are short, and a tight bound leaves few tiles to try.
  for (let slack = 0; ; slack = 3 * slack + 1) {
    const most = Math.min(bound, straight.length + slack);
    const path = search(scene, start, goal, most, allows);
    if (path || most === bound) return path;
  }
}

/** Breadth first, over the tiles from which the goal is still within the bound. */
function search(
  scene: Scene,
  start: Tile,
  goal: Tile,
  bound: number,
  allows: (from: Tile, to: Tile) => boolean,
): Tile[] | undefined {
  const keyOf = ({ col, row }: Tile) => (row + 1) * (scene.width + 2) + col + 1;
  const passed = new Set([keyOf(start)]);
  let front: Trail[] = [{ ...start, steps: 0, diagonals: 0 }];
  while (front.length > 0) {
    const reached = new Map<number, Trail>();
    for (const before of front)
      for (const { across, down } of STEPS) {
        const tile = { col: before.col + across, row: before.row + down };
        const [key, steps] = [keyOf(tile), before.steps + 1];
        const diagonals = before.diagonals + Math.abs(across * down);
        if (passed.has(key) || steps + distance(tile, goal, 'one') > bound) continue;
        if (diagonals < (reached.get(key)?.diagonals ?? Infinity) && allows(before, tile))
          reached.set(key, { col: tile.col, row: tile.row, steps, diagonals, before });
      }
    for (const key of reached.keys()) passed.add(key);
    front = [...reached.values()];
    const path: Tile[] = [];
    for (let at = front.find((trail) => sameTile(trail, goal)); at?.before; at = at.before)
      path.push({ col: at.col, row: at.row });
    if (path.length > 0) return path.reverse();
  }
  return undefined;
}

/** From a tile's centre. It spans the tile beside a door that stands in the middle of its own. */
const ARM = 1.25 * UNITS;

/** Near enough to open it, with no other wall in the way. */
export function canReachWall(scene: Walled, footprint: Footprint, wall: Wall): boolean {
  const barriers = barriersOf(scene);
  return tilesOf(footprint).some((tile) => {
    const centre = centreOf(tile);
    // The handle is clear of the jambs, and the hand stops short of wherever welding put the leaf.
    const handle = nearestOn(wall, centre, UNITS / 4);
    const length = Math.sqrt(squaredDistance(centre, handle));
    if (length <= 2 * WELD_DISTANCE) return true;
    const share = 1 - (2 * WELD_DISTANCE) / length;
    const hand = {
      x: centre.x + (handle.x - centre.x) * share,
      y: centre.y + (handle.y - centre.y) * share,
    };
    return length <= ARM && reaches(barriers, eyeAt(barriers.layout, centre), hand, MOVEMENT);
  });
}
