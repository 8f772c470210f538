import { Counted } from '../../data/budget';
import {
  EMPTY_MASK,
  intersectMasks,
  sourceReach,
  UNITS,
  type Box,
  type Mask,
  type Point,
  type Source,
} from '../../model';
import type { CellBits } from '../cell-bits';
import { maskOfDisc, maskOfOutline } from '../fog';
import { SIGHT } from '../walls/traits';
import type { Barriers } from './barriers';
import { coneHolds, coneOf, cutToCone, type Cone } from './cone';
import { boxRound, polygonWithin, squareRound, type Polygon } from './polygon';
import { eyeAt, reaches } from './ray';
import { cutOutline, survivesCuts, type Cut } from './region';

export type Strength = 0 | 1 | 2;

/** A source that gives light or Darkness now. It stays the same object while it and the walls do not change. */
export interface ActiveSource {
  /** `light:ID` if placed, `token:ID` if carried, `flames:ID` for a burning token, `area:ID` or `aura:TOKEN:ID`. */
  readonly key: string;
  readonly origin: Point;
  readonly source: Source;
  readonly facing: number;
  /** The straight sides of an area that is not round. */
  readonly cuts?: readonly Cut[];
  /** Cut to its cone and its sides, and worked out when first read. */
  readonly polygon: Polygon;
  strengthAt(point: Point): Strength;
}

export const reachInUnits = (source: Source): number => sourceReach(source) * UNITS;

export const overlaps = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/** The ground that an active source covers, and how strongly. */
export class SourceArea implements ActiveSource {
  readonly box: Box;
  readonly kind: Source['kind'];
  /** The radii, in units. */
  private readonly inner: number;
  private readonly outer: number;
  private readonly eye: Point;
  private readonly cone: Cone | undefined;
  private readonly outline = new Counted<Polygon>();
  private outlineBox?: Box;
  private readonly weakCells = new Counted<Mask>();
  private readonly strongCells = new Counted<Mask>();

  constructor(
    private readonly barriers: Barriers,
    readonly key: string,
    readonly origin: Point,
    readonly source: Source,
    readonly facing: number,
    readonly cuts: readonly Cut[] = [],
  ) {
    this.kind = source.kind;
    this.inner = source.inner * UNITS;
    this.outer = reachInUnits(source);
    this.box = squareRound(origin, this.outer);
    this.eye = source.throughWalls ? origin : eyeAt(barriers.layout, origin);
    this.cone = coneOf(facing, source.cone);
  }

  get polygon(): Polygon {
    return this.outline.get(() => this.castShadows());
  }

  private castShadows(): Polygon {
    const { eye, cone, source } = this;
    const { left, top, right, bottom } = this.box;
    const points = source.throughWalls
      ? [left, top, right, top, right, bottom, left, bottom]
      : polygonWithin(this.barriers, eye, this.outer).points;
    const beam = cone ? cutToCone(points, eye, cone) : points;
    return { origin: eye, points: cutOutline(beam, this.origin, this.cuts) };
  }

  /** The cells where it has strength 1 or more. */
  get weak(): Mask {
    const { polygon, origin, outer } = this;
    return this.weakCells.get(() =>
      intersectMasks(maskOfOutline(polygon.points), maskOfDisc(origin, outer)),
    );
  }

  private get strong(): Mask {
    if (this.inner <= 0) return EMPTY_MASK;
    const { weak, origin, inner } = this;
    return this.strongCells.get(() => intersectMasks(weak, maskOfDisc(origin, inner)));
  }

  /** The cells where it has a strength, or none if that is far from an area, so no shadow is cast. */
  cellsNear(area: CellBits, strength: 1 | 2): Mask {
    const square = strength === 1 ? this.box : squareRound(this.origin, this.inner);
    if (!area.meets(square)) return EMPTY_MASK;
    const { polygon } = this;
    if (!area.meets((this.outlineBox ??= boxRound(polygon)))) return EMPTY_MASK;
    return strength === 1 ? this.weak : this.strong;
  }

  /** 0 too where it could not beat `floor`, which saves following the ray. */
  strengthAt(point: Point, floor: Strength = 0): Strength {
    const { origin, source, cone, inner, outer } = this;
    const dx = point.x - origin.x;
    const dy = point.y - origin.y;
    if (dx * dx + dy * dy > outer * outer) return 0;
    const strength = inner > 0 && dx * dx + dy * dy <= inner * inner ? 2 : 1;
    if (strength <= floor || (cone && !coneHolds(cone, dx, dy))) return 0;
    if (!survivesCuts(this.cuts, dx, dy)) return 0;
    return source.throughWalls || reaches(this.barriers, this.eye, point, SIGHT) ? strength : 0;
  }
}
