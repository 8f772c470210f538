import { UNITS, type Edit, type Point, type Scene } from '@darklantern/rules';
import { clamp, cornerOf, endsOf } from '$lib/geometry';
import type { Preview } from '$lib/stage/core/overlays';
import type { MapItem } from './things';

function extremesOf(item: MapItem): Point[] {
  if (item.kind === 'walls') return endsOf(item.thing);
  if (item.kind !== 'tokens') return [item.thing];
  const { col, row, size } = item.thing;
  return [cornerOf({ col, row }), cornerOf({ col: col + size, row: row + size })];
}

/** The top left and bottom right corners of some things. */
export function extentOf(things: readonly MapItem[]): [Point, Point] {
  const points = things.flatMap(extremesOf);
  const pick = (choose: (a: number, b: number) => number) =>
    points.reduce((a, b) => ({ x: choose(a.x, b.x), y: choose(a.y, b.y) }));
  return [pick(Math.min), pick(Math.max)];
}

/** The nearest shift, in whole steps, that takes nothing further off the map. Tokens keep to tiles. */
export function allowedShift(
  scene: Scene,
  things: readonly MapItem[],
  wanted: Point,
  fineStep: number,
): Point {
  const step = things.some(({ kind }) => kind === 'tokens') ? UNITS : fineStep;
  const [least, most] = extentOf(things);
  const along = (by: number, before: number, after: number) =>
    clamp(
      Math.round(by / step),
      Math.min(0, -Math.floor(before / step)),
      Math.max(0, Math.floor(after / step)),
    ) *
      step +
    0;
  return {
    x: along(wanted.x, least.x, scene.width * UNITS - most.x),
    y: along(wanted.y, least.y, scene.height * UNITS - most.y),
  };
}

/** Only the fields of its place, so that the move merges with any other edit. */
export function shiftEdit({ kind, thing }: MapItem, { x, y }: Point): Edit & { op: 'patch' } {
  const { id } = thing;
  if (kind === 'tokens')
    return {
      op: 'patch',
      kind,
      id,
      fields: { col: thing.col + x / UNITS, row: thing.row + y / UNITS },
    };
  if (kind === 'walls')
    return {
      op: 'patch',
      kind,
      id,
      fields: { x1: thing.x1 + x, y1: thing.y1 + y, x2: thing.x2 + x, y2: thing.y2 + y },
    };
  return { op: 'patch', kind, id, fields: { x: thing.x + x, y: thing.y + y } };
}

export const shifted = <Kind extends MapItem>(item: Kind, by: Point): Kind => ({
  ...item,
  thing: { ...item.thing, ...shiftEdit(item, by).fields },
});

export const previewOf = (things: readonly MapItem[]): Preview => ({
  tokens: things.flatMap(({ kind, thing }) => (kind === 'tokens' ? [thing] : [])),
  lights: things.flatMap(({ kind, thing }) => (kind === 'lights' ? [thing] : [])),
  notes: things.flatMap(({ kind, thing }) => (kind === 'notes' ? [thing] : [])),
  walls: things.flatMap(({ kind, thing }) => (kind === 'walls' ? [thing] : [])),
});
