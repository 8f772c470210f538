import type { Buckets } from './buckets';
import { FRAME } from './clean';
import { side } from './segments';
import { nextOf, previousOf, triangulate, type Triangulation } from './triangulate';

/** Triangles that cover the frame, with every stretch of wall as an edge. */
export interface Mesh extends Triangulation {
  /** For each half-edge, the face of wall that its triangle looks at, or -1. */
  readonly faces: Int32Array;
  /** For each half-edge, the triangle across it: its two other half-edges, and its apex in `points`. */
  readonly onward: Int32Array;
  /** For each cell of the walls' buckets, a half-edge of the triangle at its middle. */
  readonly hints: Int32Array;
}

/** A half-edge of a triangle that holds the point, found by walking from another. */
export function locate(
  { points, corners, twins }: Triangulation,
  from: number,
  x: number,
  y: number,
): number {
  let first = from - (from % 3);
  // A walk that always tried the edges in one order could circle for ever.
  for (let shuffle = 1, tried = 0, turn = 0; tried < 3;) {
    const edge = first + ((turn + tried) % 3);
    const a = (corners[edge] ?? 0) * 2;
    const b = (corners[nextOf(edge)] ?? 0) * 2;
    if (side(points[a] ?? 0, points[a + 1] ?? 0, points[b] ?? 0, points[b + 1] ?? 0, x, y) >= 0) {
      tried++;
      continue;
    }
    const twin = twins[edge] ?? 0;
    first = twin - (twin % 3);
    shuffle = (Math.imul(shuffle, 1103515245) + 12345) | 0;
    turn = (shuffle >>> 16) % 3;
    tried = 0;
  }
  return first;
}

/** A mesh of some of the stretches, and of only their vertices. Its faces keep their numbers. */
export function buildPartMesh(
  points: Float64Array,
  ends: Int32Array,
  buckets: Buckets,
  kept: readonly number[],
): Mesh | undefined {
  // The frame's four corners come first.
  const vertices = new Map([0, 1, 2, 3].map((vertex) => [vertex, vertex]));
  const keptEnds = Int32Array.from({ length: kept.length * 2 }, (_, i) => {
    const vertex = ends[(kept[i >> 1] ?? 0) * 2 + (i & 1)] ?? 0;
    if (!vertices.has(vertex)) vertices.set(vertex, vertices.size);
    return vertices.get(vertex) ?? 0;
  });
  const keptPoints = Float64Array.from(
    [...vertices.keys()].flatMap((vertex) => [
      points[vertex * 2] ?? 0,
      points[vertex * 2 + 1] ?? 0,
    ]),
  );
  const mesh = buildMesh(keptPoints, keptEnds, buckets);
  const renumbered = (face: number) => (face < 0 ? face : (kept[face >> 1] ?? 0) * 2 + (face & 1));
  return mesh && { ...mesh, faces: mesh.faces.map(renumbered) };
}

export function buildMesh(
  points: Float64Array,
  ends: Int32Array,
  buckets: Buckets,
): Mesh | undefined {
  const triangles = triangulate(points, ends);
  if (!triangles) return undefined;
  const { corners, twins } = triangles;

  const count = points.length / 2;
  const stretches = new Map<number, number>();
  for (let i = 0; i < ends.length; i += 2)
    stretches.set((ends[i] ?? 0) * count + (ends[i + 1] ?? 0), i);
  const faces = new Int32Array(corners.length).fill(-1);
  corners.forEach((from, edge) => {
    const face = stretches.get(from * count + (corners[nextOf(edge)] ?? 0));
    if (face === undefined) return;
    faces[edge] = face + 1;
    faces[twins[edge] ?? 0] = face;
  });

  const onward = new Int32Array(corners.length * 3);
  twins.forEach((twin, edge) => {
    if (twin < 0) return;
    onward[edge * 3] = nextOf(twin);
    onward[edge * 3 + 1] = previousOf(twin);
    onward[edge * 3 + 2] = (corners[previousOf(twin)] ?? 0) * 2;
  });

  const { left, top, cell, columns, rows } = buckets;
  const hints = new Int32Array(columns * rows);
  for (let i = 0; i < hints.length; i++) {
    const neighbour = hints[i % columns === 0 ? Math.max(0, i - columns) : i - 1] ?? 0;
    const x = Math.min(left + (i % columns) * cell + (cell >> 1), FRAME.most - 1);
    const y = Math.min(top + Math.floor(i / columns) * cell + (cell >> 1), FRAME.most - 1);
    hints[i] = locate(triangles, neighbour, x, y);
  }
  return { points, corners, twins, faces, onward, hints };
}
