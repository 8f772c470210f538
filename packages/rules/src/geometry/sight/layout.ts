import type { Id } from '../../data/schema';
import type { ById, Wall } from '../../model';
import { Buckets } from './buckets';
import { byId, clean, FRAME, type Cleaned } from './clean';
import { buildMesh, buildPartMesh, type Mesh } from './mesh';
import { keyOf, segmentAt } from './segments';

/**
 * All that follows from where walls stand, whatever their kinds and states. Pieces that coincide
 * share one stretch. Stretch s has two faces: 2s is met from its left, and 2s + 1 from its right.
 */
export class Layout {
  readonly cleaned: Cleaned;
  /** For each piece, the face on its own left. */
  readonly leftFaces: Int32Array;
  /** The two vertices of each stretch. */
  readonly ends: Int32Array;
  readonly stretches: Buckets;
  private readonly points: Float64Array;
  private built?: { readonly mesh: Mesh | undefined };
  private part?: { readonly kept: readonly number[]; readonly mesh: Mesh | undefined };

  /** The walls are sorted by id, so that nothing depends on the order of a record's keys. */
  constructor(readonly walls: readonly Wall[]) {
    this.cleaned = clean(walls);
    const { least, most } = FRAME;
    const points: number[] = [least, least, most, least, most, most, least, most];
    const vertices = new Map<number, number>();
    const vertexAt = (x: number, y: number): number => {
      const known = vertices.get(keyOf(x, y));
      if (known !== undefined) return known;
      vertices.set(keyOf(x, y), points.length / 2);
      return points.push(x, y) / 2 - 1;
    };

    const { pieces, owners } = this.cleaned;
    const ends: number[] = [];
    const segments: number[] = [];
    const faces = new Map<number, number>();
    this.leftFaces = owners.map((_, index) => {
      const { x1, y1, x2, y2 } = segmentAt(pieces, index);
      const a = vertexAt(x1, y1);
      const b = vertexAt(x2, y2);
      const key = Math.min(a, b) * 2 ** 21 + Math.max(a, b);
      const known = faces.get(key);
      if (known !== undefined) return known + Number(ends[known] !== a);
      faces.set(key, ends.length);
      segments.push(x1, y1, x2, y2);
      return ends.push(a, b) - 2;
    });
    this.ends = Int32Array.from(ends);
    this.points = Float64Array.from(points);
    this.stretches = new Buckets(Int32Array.from(segments));
  }

  /** Built when a polygon is first asked for. Walls past the limits have none. */
  get mesh(): Mesh | undefined {
    if (this.cleaned.report.refusal) return undefined;
    this.built ??= { mesh: buildMesh(this.points, this.ends, this.stretches) };
    return this.built.mesh;
  }

  /** A mesh of only these stretches. The last one asked for is kept. */
  meshOf(kept: readonly number[]): Mesh | undefined {
    if (this.cleaned.report.refusal) return undefined;
    const last = this.part;
    if (last?.kept.length === kept.length && last.kept.every((each, i) => each === kept[i]))
      return last.mesh;
    this.part = { kept, mesh: buildPartMesh(this.points, this.ends, this.stretches, kept) };
    return this.part.mesh;
  }
}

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

/** The walls in a layout's order, if they stand just where its own do. */
function matching(layout: Layout, walls: ById<Wall>): Wall[] | undefined {
  const matched: Wall[] = [];
  for (const old of layout.walls) {
    const wall = walls[old.id];
    if (wall !== old) {
      if (wall?.x1 !== old.x1 || wall.y1 !== old.y1) return undefined;
      if (wall.x2 !== old.x2 || wall.y2 !== old.y2) return undefined;
    }
    matched.push(wall);
  }
  return matched;
}

/** Opening a door or changing a wall's kind moves nothing, so it finds its layout here. */
export function layoutOf(scene: Id, walls: ById<Wall>): { layout: Layout; walls: readonly Wall[] } {
  const count = Object.keys(walls).length;
  for (const { layout } of recent) {
    const matched = layout.walls.length === count && matching(layout, walls);
    if (!matched) continue;
    remember(scene, layout);
    return { layout, walls: matched };
  }
  const layout = new Layout(Object.values(walls).sort(byId));
  remember(scene, layout);
  return { layout, walls: layout.walls };
}
