import { done, fail, type Done } from '../../data/result';
import type { Scene, Wall } from '../../model';
import { piecesOf, type Piece } from '../walls/clean';
import type { Layout } from '../walls/layout';
import type { Mesh } from '../walls/mesh';
import { layoutOf } from '../walls/recent-layouts';
import {
  MAY_HIDE,
  MOVEMENT,
  OPAQUE,
  OPEN_FROM_LEFT,
  OPEN_FROM_RIGHT,
  ROOM,
  SIGHT,
  traitsOf,
} from '../walls/traits';

/** What the geometry needs of a scene. */
export type Walled = Pick<Scene, 'id' | 'walls' | 'grid'>;

/** The share of a scene's walls from which those that never stop sight are worth a second mesh. */
const MANY_CLEAR = 0.2;

interface SightMesh {
  readonly mesh: Mesh;
  /** For each half-edge, what it costs sight to leave its triangle that way. */
  readonly costs: Uint8Array;
}

function costsOf({ faces, twins }: Mesh, stops: Uint8Array): Uint8Array {
  const costs = new Uint8Array(faces.length);
  for (let edge = 0; edge < faces.length; edge++) {
    const face = faces[edge] ?? -1;
    if (face >= 0) costs[edge] = (stops[face] ?? 0) & SIGHT;
    else if (twins[edge] === -1) costs[edge] = OPAQUE;
  }
  return costs;
}

/** A layout with its walls' kinds and door states filled in. */
export class Barriers {
  /** What each face of the layout stops. */
  readonly stops: Uint8Array;
  /** For each stretch, whether it ever stops sight. */
  private readonly mayHide: Uint8Array;
  private cleanedPieces?: readonly Piece[];
  private sightMesh?: SightMesh;

  constructor(
    readonly layout: Layout,
    private readonly walls: readonly Wall[],
  ) {
    const { leftFaces, cleaned, ends, traits } = layout;
    const stops = new Uint8Array(ends.length);
    const mayHide = new Uint8Array(ends.length / 2);
    for (let piece = 0; piece < leftFaces.length; piece++) {
      const left = leftFaces[piece] ?? 0;
      const owner = cleaned.owners[piece] ?? 0;
      const wall = walls === layout.walls ? undefined : walls[owner];
      const bits = wall && wall !== layout.walls[owner] ? traitsOf(wall) : (traits[owner] ?? 0);
      const all = bits & (SIGHT | MOVEMENT | ROOM);
      stops[left] = (stops[left] ?? 0) | (bits & OPEN_FROM_LEFT ? all & ROOM : all);
      stops[left ^ 1] = (stops[left ^ 1] ?? 0) | (bits & OPEN_FROM_RIGHT ? all & ROOM : all);
      if (bits & MAY_HIDE) mayHide[left >> 1] = 1;
    }
    this.stops = stops;
    this.mayHide = mayHide;
  }

  get pieces(): readonly Piece[] {
    return (this.cleanedPieces ??= piecesOf(this.layout.cleaned, this.walls));
  }

  /** Built when a polygon is first asked for. Walls past the limits have none. */
  get sight(): SightMesh | undefined {
    if (this.sightMesh) return this.sightMesh;
    const mesh = this.meshForSight();
    return (this.sightMesh = mesh && { mesh, costs: costsOf(mesh, this.stops) });
  }

  /** A view splits at every vertex in it, so walls that never stop sight are left out if they are many. */
  private meshForSight(): Mesh | undefined {
    const { layout, mayHide } = this;
    let clear = 0;
    for (let stretch = 0; stretch < mayHide.length; stretch++) if (!mayHide[stretch]) clear++;
    if (clear <= MANY_CLEAR * mayHide.length) return layout.mesh;
    const kept: number[] = [];
    mayHide.forEach((may, stretch) => may && kept.push(stretch));
    return layout.meshOf(kept) ?? layout.mesh;
  }
}

const known = new WeakMap<Scene['walls'], Barriers>();

export function barriersOf(scene: Walled): Barriers {
  let barriers = known.get(scene.walls);
  if (!barriers) {
    const { layout, walls } = layoutOf(scene.id, scene.walls);
    known.set(scene.walls, (barriers = new Barriers(layout, walls)));
  }
  return barriers;
}

/** The walls that sight, movement and drawing all use. The same walls give the same array. */
export const cleanedWallsOf = (scene: Walled): readonly Piece[] => barriersOf(scene).pieces;

/** Fails, naming the limit, for walls too tangled to work out sight among. */
export function checkWalls(scene: Walled): Done {
  const { cleaned, mesh } = barriersOf(scene).layout;
  if (mesh) return done;
  return fail(cleaned.refusal ?? 'These walls are too long and too close to work out sight.');
}
