import { UNITS, type Point, type Wall } from '@darklantern/rules';
import { apart, endsOf, nearest, nearestTo, pointKeptOn, roundedTo } from '$lib/geometry';
import type { ToolContext } from './context';
import { hitRadius, type Pointer } from './pointer';
import { wallsNear } from './things';

/** Corners of tiles draw a point from this far, and the half-tile points share what is left. */
const CORNER_PULL = UNITS * 0.36;

/**
 * Where a wall's end would land: on another end, or else on the grid, or on a wall that runs off
 * the grid. Alt skips all that. `moving` are walls that must not catch their own ends.
 */
export function snapEnd(
  context: ToolContext,
  pointer: Pointer,
  also: readonly Point[] = [],
  moving: readonly Wall[] = [],
): Point {
  const { at } = pointer;
  const { scene } = context.board;
  if (pointer.alt) return pointKeptOn(scene, at);
  const reach = Math.max(hitRadius(pointer, context), UNITS / 5);
  const walls = wallsNear(context, at, reach).filter(
    (wall) => !moving.some(({ id }) => id === wall.id),
  );
  const closest = (points: readonly Point[]) => nearest(points, (point) => apart(point, at), reach);
  const end = closest([...also, ...walls.flatMap(endsOf)]);
  if (end) return end;
  const corner = roundedTo(UNITS, at);
  const grid = pointKeptOn(
    scene,
    apart(corner, at) <= CORNER_PULL ? corner : roundedTo(UNITS / 2, at),
  );
  if (walls.some((wall) => apart(nearestTo(wall, grid), grid) <= 1)) return grid;
  return closest(walls.map((wall) => nearestTo(wall, at))) ?? grid;
}

export function endAt(
  context: ToolContext,
  pointer: Pointer,
  walls: readonly Wall[],
): Point | undefined {
  const ends = walls.filter((wall) => !wall.locked).flatMap(endsOf);
  return nearest(ends, (end) => apart(end, pointer.at), hitRadius(pointer, context));
}
