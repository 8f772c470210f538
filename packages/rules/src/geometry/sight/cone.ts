import type { Point } from '../../model';

const LENGTH = 2 ** 24;

/** By its series, in plain arithmetic, which every engine rounds alike. */
function sine(degrees: number): number {
  const angle = (degrees * Math.PI) / 180;
  let sum = 0;
  for (let n = 1, term = angle; n < 24; n += 2, term *= (-angle * angle) / (n * (n - 1)))
    sum += term;
  return Math.round(sum * LENGTH);
}

/** A whole-number vector, for degrees clockwise from east. Multiples of 45 are exact. */
export function directionOf(degrees: number): Point {
  const turned = ((degrees % 360) + 360) % 360;
  let [x, y] = [sine(90 - (turned % 90)), sine(turned % 90)];
  for (let quarter = 90; quarter <= turned; quarter += 90) [x, y] = [0 - y, x];
  return { x, y };
}

/** The directions from `start` clockwise to `end`, both included. */
export interface Cone {
  readonly start: Point;
  readonly end: Point;
  readonly isWide: boolean;
}

/** Undefined for a whole turn. */
export const coneOf = (facing: number, width: number): Cone | undefined =>
  width >= 360
    ? undefined
    : {
        start: directionOf(facing - width / 2),
        end: directionOf(facing + width / 2),
        isWide: width > 180,
      };

export function coneHolds({ start, end, isWide }: Cone, dx: number, dy: number): boolean {
  const afterStart = start.x * dy >= start.y * dx;
  const beforeEnd = dx * end.y >= dy * end.x;
  return isWide ? afterStart || beforeEnd : afterStart && beforeEnd;
}

/** Where a ray from the eye leaves a clockwise outline, and the index of the vertex after that. */
function exitOf(outline: readonly number[], eye: Point, way: Point) {
  for (let i = 0, j = outline.length - 2; i < outline.length; j = i, i += 2) {
    const [ax, ay] = [(outline[j] ?? 0) - eye.x, (outline[j + 1] ?? 0) - eye.y];
    const [bx, by] = [(outline[i] ?? 0) - eye.x, (outline[i + 1] ?? 0) - eye.y];
    const before = way.x * ay - way.y * ax;
    const after = way.x * by - way.y * bx;
    if (before > 0 || after <= 0) continue;
    const share = before / (before - after);
    const [x, y] = [ax + (bx - ax) * share, ay + (by - ay) * share];
    if (x * way.x + y * way.y > 0) return { x: eye.x + x, y: eye.y + y, next: i };
  }
  return undefined;
}

export function cutToCone(outline: readonly number[], eye: Point, cone: Cone): number[] {
  const start = exitOf(outline, eye, cone.start);
  const end = exitOf(outline, eye, cone.end);
  if (!start || !end) return [];
  const wraps = end.next < start.next || (end.next === start.next && cone.isWide);
  const between = wraps
    ? [...outline.slice(start.next), ...outline.slice(0, end.next)]
    : outline.slice(start.next, end.next);
  return [eye.x, eye.y, start.x, start.y, ...between, end.x, end.y];
}
