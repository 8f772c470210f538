// After an edit, only the triangles that it touches are made again.
import { flipToDelaunay } from './flips';
import { FRAME_CORNERS, MOST_WORK, nextOf, triangleOf, type Triangulation } from './half-edges';
import { locate } from './locate';
import { faceOf, PairNumbering, type Graph } from './pair-numbering';
import { touch, type Segment } from './segments';
import { triangulate } from './triangulate';

/** Near the limit the walls are triangulated afresh, so that every peer agrees on whether they pass it. */
const MOST_PATCHED_WORK = MOST_WORK / 16;

/** A triangulation that knows its walls: the half-edges whose face is not -1. */
type Earlier = Triangulation & { readonly faces: Int32Array };

const segmentOf = (points: Float64Array, a: number, b: number): Segment => ({
  x1: points[a * 2] ?? 0,
  y1: points[a * 2 + 1] ?? 0,
  x2: points[b * 2] ?? 0,
  y2: points[b * 2 + 1] ?? 0,
});

/** The earlier triangles that some new walls touch, or that have lost a corner. */
function holeFor(before: Earlier, corners: Int32Array, added: readonly Segment[]) {
  const hole = new Set<number>();
  for (let edge = -1; (edge = corners.indexOf(-1, edge + 1)) >= 0;) hole.add(triangleOf(edge));
  let [home, work] = [0, before.work];
  for (const wall of added) {
    home = locate(before, home, wall.x1, wall.y1);
    const touched = new Set([triangleOf(home)]);
    for (const triangle of touched) {
      hole.add(triangle);
      for (let edge = triangle * 3; edge < triangle * 3 + 3; edge++) {
        const [a = 0, b = 0] = [before.corners[edge], before.corners[nextOf(edge)]];
        if (touch(wall, segmentOf(before.points, a, b)))
          touched.add(triangleOf(before.twins[edge] ?? 0));
      }
    }
    if ((work += touched.size) > MOST_PATCHED_WORK) return undefined;
  }
  return { hole, work };
}

interface Filling {
  /** Three vertices for each triangle. */
  readonly corners: readonly number[];
  readonly work: number;
}

/** Triangles for all that lies on the right of a rim, with some walls as edges. Both are pairs of vertices. */
function fill(points: Float64Array, rim: number[], walls: number[]): Filling | undefined {
  const vertices = [...new Set([...Array(FRAME_CORNERS).keys(), ...rim, ...walls])];
  const numbers = new Map(vertices.map((vertex, i) => [vertex, i]));
  const renumbered = (list: number[]) => Int32Array.from(list, (each) => numbers.get(each) ?? 0);
  const forced = [...walls];
  for (let i = 0; i < rim.length; i += 2) {
    const [a = 0, b = 0] = [rim[i], rim[i + 1]];
    if (Math.max(a, b) >= FRAME_CORNERS) forced.push(a, b);
    // The frame's sides are edges anyway, but its diagonals cannot be forced.
    else if ((a + b) % 2 === 0) return undefined;
  }
  const own = vertices.flatMap((vertex) => [points[vertex * 2] ?? 0, points[vertex * 2 + 1] ?? 0]);
  const triangles = triangulate(Float64Array.from(own), renumbered(forced));
  if (!triangles) return undefined;

  const { corners, twins, work } = triangles;
  const rimEdges = PairNumbering.of(renumbered(rim));
  const isRim = (edge: number) =>
    rimEdges.find(corners[edge] ?? 0, corners[nextOf(edge)] ?? 0) >= 0;
  const inside = new Set<number>();
  corners.forEach((_, edge) => isRim(edge) && inside.add(triangleOf(edge)));
  const filling: number[] = [];
  for (const triangle of inside)
    for (let edge = triangle * 3; edge < triangle * 3 + 3; edge++) {
      filling.push(vertices[corners[edge] ?? 0] ?? 0);
      if (!isRim(edge)) inside.add(triangleOf(twins[edge] ?? 0));
    }
  return { corners: filling, work };
}

/** The triangles outside a hole, with room after them. `places` says where each half-edge has gone. */
function without(
  old: Pick<Triangulation, 'corners' | 'twins'>,
  hole: ReadonlySet<number>,
  room: number,
) {
  const places = new Int32Array(old.corners.length);
  for (const triangle of hole) places.fill(-1, triangle * 3, triangle * 3 + 3);
  let kept = 0;
  for (let edge = 0; edge < places.length; edge++) if (places[edge] === 0) places[edge] = kept++;

  const corners = new Int32Array(kept + room);
  const twins = new Int32Array(corners.length).fill(-1);
  const unjoined: number[] = [];
  for (let edge = 0; edge < places.length; edge++) {
    const place = places[edge] ?? -1;
    if (place < 0) continue;
    const twin = old.twins[edge] ?? -1;
    corners[place] = old.corners[edge] ?? 0;
    if (twin >= 0 && (twins[place] = places[twin] ?? -1) < 0) unjoined.push(place);
  }
  return { places, kept, corners, twins, unjoined };
}

/**
 * The triangles outside a hole, and then those that fill it. `doubtful` are the half-edges of the
 * filling, and where those of `freed` have gone.
 */
function join(
  old: Pick<Triangulation, 'corners' | 'twins'>,
  hole: ReadonlySet<number>,
  filling: readonly number[],
  freed: readonly number[],
) {
  const { places, kept, corners, twins, unjoined } = without(old, hole, filling.length);
  corners.set(filling, kept);
  const made = filling.map((_, i) => kept + i);
  const open = [...unjoined, ...made];
  const endsOf = (edge: number) => [corners[edge] ?? 0, corners[nextOf(edge)] ?? 0] as const;
  const byEnds = PairNumbering.of(open.flatMap(endsOf));
  for (const edge of open) {
    const [from, to] = endsOf(edge);
    twins[edge] = open[byEnds.find(to, from)] ?? -1;
  }
  const moved = freed.map((edge) => places[edge] ?? -1).filter((place) => place >= 0);
  return { corners, twins, doubtful: [...made, ...moved] };
}

/** The earlier half-edges' vertices by their numbers now, or -1 where they are gone. */
function renumberedCorners(before: Earlier, vertices: PairNumbering): Int32Array {
  const numbers = new Int32Array(before.points.length / 2);
  for (let vertex = 0; vertex < numbers.length; vertex++)
    numbers[vertex] = vertices.find(
      before.points[vertex * 2] ?? 0,
      before.points[vertex * 2 + 1] ?? 0,
    );
  const corners = before.corners.slice();
  for (let edge = 0; edge < corners.length; edge++)
    corners[edge] = numbers[corners[edge] ?? 0] ?? -1;
  return corners;
}

/** The ends of the walls that are new, and a half-edge of each that is a wall no longer. */
function compareWalls({ faces }: Earlier, corners: Int32Array, { ends, edges: walls }: Graph) {
  const isKept = new Uint8Array(walls.count);
  const freed: number[] = [];
  for (let edge = 0; edge < faces.length; edge++) {
    const was = faces[edge] ?? -1;
    if (was < 0 || (was & 1) === 0) continue;
    const face = faceOf(walls, corners[edge] ?? 0, corners[nextOf(edge)] ?? 0);
    if (face >= 0) isKept[face >> 1] = 1;
    else freed.push(edge);
  }
  const added: [number, number][] = [];
  for (let wall = -1; (wall = isKept.indexOf(0, wall + 1)) >= 0;)
    added.push([ends[wall * 2] ?? 0, ends[wall * 2 + 1] ?? 0]);
  return { added, freed };
}

/** The same triangles as `triangulate` gives, in another order. Undefined where that must be asked. */
export function retriangulate(before: Earlier, now: Graph): Triangulation | undefined {
  const { points, vertices, edges: walls } = now;
  const corners = renumberedCorners(before, vertices);
  const wallAt = (edge: number) => faceOf(walls, corners[edge] ?? 0, corners[nextOf(edge)] ?? 0);
  const { added, freed } = compareWalls(before, corners, now);
  const found = holeFor(
    before,
    corners,
    added.map(([a, b]) => segmentOf(points, a, b)),
  );
  if (!found) return undefined;

  const { hole } = found;
  const [rim, inner]: [number[], number[]] = [[], added.flat()];
  for (const triangle of hole)
    for (let edge = triangle * 3; edge < triangle * 3 + 3; edge++) {
      const twin = before.twins[edge] ?? -1;
      const isRim = twin < 0 || !hole.has(triangleOf(twin));
      if (isRim || (twin > edge && (before.faces[edge] ?? -1) >= 0 && wallAt(edge) >= 0))
        (isRim ? rim : inner).push(corners[edge] ?? 0, corners[nextOf(edge)] ?? 0);
    }
  const filling = fill(points, rim, inner);
  if (!filling) return undefined;

  const { doubtful, ...joined } = join({ ...before, corners }, hole, filling.corners, freed);
  const work = found.work + filling.work;
  const triangles = flipToDelaunay({ ...joined, points, work }, walls, doubtful);
  return triangles && triangles.work <= MOST_PATCHED_WORK ? triangles : undefined;
}
