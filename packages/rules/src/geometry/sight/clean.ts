import { SCENE_LIMITS, UNITS, type Wall } from '../../model';
import { Buckets } from './buckets';
import { segmentAt, type Segment } from './segments';
import { isCrowded, MOST_CROSSINGS, splitAtCrossings } from './split';
import { hasLength, linkEnds, weldEnds } from './weld';

/** The square that everything on a map lies strictly inside, in units. */
export const FRAME = { least: -66 * UNITS, most: (SCENE_LIMITS.side + 66) * UNITS } as const;

/** A straight stretch of a wall, running the same way. Pieces meet only at their ends, or coincide. */
export interface Piece extends Segment {
  readonly wall: Wall;
}

export interface CleaningReport {
  /** Walls with no length left. */
  readonly dropped: number;
  /** Ends that were moved or lengthened to close a gap. */
  readonly welded: number;
  readonly crossings: number;
  /** Why the walls are past the limits. They are then left unsplit, and nothing is seen among them. */
  readonly refusal: string | undefined;
}

/** Cleaned geometry, which holds for any walls in these places, whatever their kinds and states. */
export interface Cleaned {
  readonly pieces: Int32Array;
  /** For each piece, the index of its wall. */
  readonly owners: Int32Array;
  readonly report: CleaningReport;
}

const TANGLED = `These walls cross or crowd each other too much: the limit is ${MOST_CROSSINGS.toLocaleString('en')} crossings.`;

const round = (at: number): number =>
  Math.max(FRAME.least + UNITS, Math.min(FRAME.most - UNITS, Math.round(at))) | 0;

export const byId = (a: Wall, b: Wall): number => (a.id < b.id ? -1 : Number(a.id > b.id));

export function clean(walls: readonly Wall[]): Cleaned {
  const rounded: number[] = [];
  for (const { x1, y1, x2, y2 } of walls) rounded.push(round(x1), round(y1), round(x2), round(y2));
  const { segments: welded, moved } = weldEnds(rounded);

  const segments: number[] = [];
  const owners: number[] = [];
  for (let index = 0; index < walls.length; index++) {
    if (!hasLength(welded, index)) continue;
    const { x1, y1, x2, y2 } = segmentAt(welded, index);
    segments.push(x1, y1, x2, y2);
    owners.push(index);
  }
  const dropped = walls.length - owners.length;

  const drawn = new Buckets(rounded);
  const linked = isCrowded(drawn) ? undefined : linkEnds(drawn, welded);
  const split = linked && splitAtCrossings(segments.concat(linked.links));
  if (!linked || !split)
    return {
      pieces: Int32Array.from(segments),
      owners: Int32Array.from(owners),
      report: { dropped, welded: moved, crossings: 0, refusal: TANGLED },
    };
  const allOwners = owners.concat(linked.owners);
  return {
    pieces: split.pieces,
    owners: split.parents.map((parent) => allOwners[parent] ?? 0),
    report: {
      dropped,
      welded: moved + linked.owners.length,
      crossings: split.crossings,
      refusal: undefined,
    },
  };
}

export const piecesOf = ({ pieces, owners }: Cleaned, walls: readonly Wall[]): Piece[] =>
  Array.from(owners).flatMap((owner, index) => {
    const wall = walls[owner];
    return wall ? { wall, ...segmentAt(pieces, index) } : [];
  });

/**
 * Rounds, welds within 1/16 tile, drops what has no length and splits at crossings. A scene keeps its
 * walls as they were drawn and cleans them itself, so an importer needs only the report.
 */
export function cleanWalls(walls: Iterable<Wall>): CleaningReport & { readonly pieces: Piece[] } {
  const sorted = Array.from(walls).sort(byId);
  const cleaned = clean(sorted);
  return { ...cleaned.report, pieces: piecesOf(cleaned, sorted) };
}
