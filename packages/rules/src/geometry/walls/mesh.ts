import type { Point } from '../../model';
import type { Buckets } from './buckets';
import { FRAME_CORNERS, nextOf, previousOf, type Triangulation } from './half-edges';
import { locate } from './locate';
import { graphOf, PairNumbering, type Graph } from './pair-numbering';
import { retriangulate } from './retriangulate';
import { triangulate } from './triangulate';

/** Triangles that cover the frame, with every stretch of wall as an edge. */
export interface Mesh extends Triangulation {
  /** For each half-edge, the face of wall that its triangle looks at, or -1. */
  readonly faces: Int32Array;
  /** For each half-edge, the triangle across it: its two other half-edges, and its apex in `points`. */
  readonly onward: Int32Array;
  /** The first half-edge of a triangle that holds a point. */
  triangleAt(point: Point): number;
}

/** What is meshed, with a grid over it. */
export interface Stretches extends Graph {
  readonly buckets: Buckets;
}

/** A mesh of some of the stretches, and of only their vertices. Its faces keep their numbers. */
export function buildPartMesh(
  { points, ends, buckets }: Stretches,
  kept: readonly number[],
  before?: Mesh,
): Mesh | undefined {
  const vertices = new PairNumbering(points.length / 2);
  const keep = (vertex: number) =>
    vertices.add(points[vertex * 2] ?? 0, points[vertex * 2 + 1] ?? 0);
  for (let corner = 0; corner < FRAME_CORNERS; corner++) keep(corner);
  const keptEnds = new Int32Array(kept.length * 2).map((_, i) =>
    keep(ends[(kept[i >> 1] ?? 0) * 2 + (i & 1)] ?? 0),
  );
  const mesh = buildMesh({ ...graphOf(vertices, PairNumbering.of(keptEnds)), buckets }, before);
  const renumbered = (face: number) => (face < 0 ? face : (kept[face >> 1] ?? 0) * 2 + (face & 1));
  return mesh && { ...mesh, faces: mesh.faces.map(renumbered) };
}

const [NOWHERE, SEVERAL] = [-1, -2];

/** Where the only stretch from each vertex leads. That settles most edges with no search. */
function leadsOf(vertices: number, ends: Int32Array): Int32Array {
  const leadsTo = new Int32Array(vertices).fill(NOWHERE);
  for (let i = 0; i < ends.length; i += 2) {
    const from = ends[i] ?? 0;
    leadsTo[from] = leadsTo[from] === NOWHERE ? (ends[i + 1] ?? 0) : SEVERAL;
  }
  return leadsTo;
}

function facesOf({ corners, twins }: Triangulation, { points, ends, edges }: Graph): Int32Array {
  const leadsTo = leadsOf(points.length / 2, ends);
  const faces = new Int32Array(corners.length).fill(-1);
  for (let edge = 0; edge < corners.length; edge++) {
    const from = corners[edge] ?? 0;
    const lead = leadsTo[from];
    if (lead === NOWHERE) continue;
    const to = corners[nextOf(edge)] ?? 0;
    const stretch = lead === to || lead === SEVERAL ? edges.find(from, to) : -1;
    if (stretch < 0) continue;
    faces[edge] = stretch * 2 + 1;
    faces[twins[edge] ?? 0] = stretch * 2;
  }
  return faces;
}

function onwardOf({ corners, twins }: Triangulation): Int32Array {
  const onward = new Int32Array(corners.length * 3);
  for (let edge = 0; edge < corners.length; edge++) {
    const twin = twins[edge] ?? -1;
    if (twin < 0) continue;
    const last = previousOf(twin);
    onward[edge * 3] = nextOf(twin);
    onward[edge * 3 + 1] = last;
    onward[edge * 3 + 2] = (corners[last] ?? 0) * 2;
  }
  return onward;
}

/** `before` is a mesh of nearly the same stretches. It saves time, and makes no other difference. */
export function buildMesh(stretches: Stretches, before?: Mesh): Mesh | undefined {
  const { points, ends, buckets } = stretches;
  const triangles = (before && retriangulate(before, stretches)) ?? triangulate(points, ends);
  return (
    triangles && {
      ...triangles,
      faces: facesOf(triangles, stretches),
      onward: onwardOf(triangles),
      triangleAt: locatorOf(triangles, buckets),
    }
  );
}

/** Each search starts from the triangle that was last found in its cell of the grid. */
function locatorOf(triangles: Triangulation, buckets: Buckets): Mesh['triangleAt'] {
  const hints = new Int32Array(buckets.columns * buckets.rows);
  return ({ x, y }) => {
    const cell = buckets.cellAt(x, y);
    return (hints[cell] = locate(triangles, hints[cell] ?? 0, x, y));
  };
}
