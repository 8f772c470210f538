import type { Wall } from '../../model';
import { Buckets } from './buckets';
import { clean, FRAME, type Cleaned } from './clean';
import { FRAME_CORNERS } from './half-edges';
import { buildMesh, buildPartMesh, type Mesh, type Stretches } from './mesh';
import { faceOf, graphOf, PairNumbering } from './pair-numbering';
import { reclean, type WallEdit } from './reclean';
import { traitsOf } from './traits';

/**
 * All that follows from where walls stand, whatever their kinds and states. Pieces that coincide
 * share one stretch. Stretch s has two faces: 2s is met from its left, and 2s + 1 from its right.
 */
export class Layout {
  /** For each piece, the face on its own left. */
  readonly leftFaces: Int32Array;
  /** The two vertices of each stretch. */
  readonly ends: Int32Array;
  readonly stretches: Buckets;
  private readonly toMesh: Stretches;
  private built?: { readonly mesh: Mesh | undefined };
  private part?: { readonly kept: readonly number[]; readonly mesh: Mesh | undefined };
  /** The meshes from before an edit, each kept until it has been patched. */
  private earlier: { whole?: Mesh; part?: Mesh } = {};

  /** The walls are sorted by id, so that nothing depends on the order of a record's keys. */
  constructor(
    readonly walls: readonly Wall[],
    readonly cleaned: Cleaned = clean(walls),
    /** Of each of these walls. */
    readonly traits: Uint8Array = Uint8Array.from(walls, traitsOf),
  ) {
    const { least, most } = FRAME;
    const { pieces, owners } = cleaned;
    const vertices = new PairNumbering(FRAME_CORNERS + owners.length * 2);
    for (const [x, y] of [
      [least, least],
      [most, least],
      [most, most],
      [least, most],
    ] as const)
      vertices.add(x, y);
    const vertexAt = (at: number) => vertices.add(pieces[at] ?? 0, pieces[at + 1] ?? 0);

    const stretches = new PairNumbering(owners.length);
    this.leftFaces = new Int32Array(owners.length);
    for (let piece = 0; piece < owners.length; piece++) {
      const known = vertices.count;
      const a = vertexAt(piece * 4);
      const b = vertexAt(piece * 4 + 2);
      const right = Math.max(a, b) < known ? faceOf(stretches, a, b) : -1;
      this.leftFaces[piece] = right >= 0 ? right ^ 1 : stretches.add(a, b) * 2;
    }
    const graph = graphOf(vertices, stretches);
    const { ends, points } = graph;
    const segments = new Int32Array(ends.length * 2);
    for (let i = 0; i < segments.length; i++)
      segments[i] = points[(ends[i >> 1] ?? 0) * 2 + (i & 1)] ?? 0;
    this.ends = ends;
    this.stretches = new Buckets(segments);
    this.toMesh = { ...graph, buckets: this.stretches };
  }

  /** The layout after an edit, which is worked out again only near it. */
  after(edit: WallEdit): Layout {
    const { walls, earlier, replaced } = edit;
    const traits = new Uint8Array(walls.length);
    for (let index = 0; index < traits.length; index++)
      traits[index] = this.traits[earlier[index] ?? -1] ?? 0;
    for (const [index, wall] of replaced) traits[index] = traitsOf(wall);
    const layout = new Layout(walls, reclean(this.cleaned, edit), traits);
    layout.earlier = {
      whole: this.built?.mesh ?? this.earlier.whole,
      part: this.part?.mesh ?? this.earlier.part,
    };
    return layout;
  }

  /** Built when a polygon is first asked for. Walls past the limits have none. */
  get mesh(): Mesh | undefined {
    if (this.cleaned.refusal) return undefined;
    this.built ??= { mesh: buildMesh(this.toMesh, this.earlier.whole) };
    this.earlier.whole = undefined;
    return this.built.mesh;
  }

  /** A mesh of only these stretches. The last one asked for is kept. */
  meshOf(kept: readonly number[]): Mesh | undefined {
    if (this.cleaned.refusal) return undefined;
    const last = this.part;
    if (last?.kept.length === kept.length && last.kept.every((each, i) => each === kept[i]))
      return last.mesh;
    this.part = { kept, mesh: buildPartMesh(this.toMesh, kept, last?.mesh ?? this.earlier.part) };
    this.earlier.part = undefined;
    return this.part.mesh;
  }
}
