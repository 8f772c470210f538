// After an edit, only the walls near it are cleaned again.
import type { Wall } from '../../model';
import { Buckets } from './buckets';
import { clean, drawnAt, type Cleaned } from './clean';
import { cross, isNear, keyOf, nearestOn, pointOf, segmentAt, type Segment } from './segments';
import { crowdingOf, MOST_COMPARISONS, MOST_CROSSINGS, MOST_PIECES } from './split';
import { WELD_DISTANCE } from './weld';

/** How the walls of a scene differ from those that were cleaned before. */
export interface WallEdit {
  /** All the walls now, sorted by id. */
  readonly walls: readonly Wall[];
  /** For each, its index among the earlier walls, or -1 where it is new or has moved. */
  readonly earlier: Int32Array;
  /** Those that are not the very wall that they were, moved or not, by index. */
  readonly replaced: ReadonlyMap<number, Wall>;
  /** The earlier walls that are gone or have moved. */
  readonly removed: readonly Wall[];
}

/** A welded end lies one welding distance from where it was drawn, and its link three more. */
const STRAY = 4 * WELD_DISTANCE + 2;

/** Near a limit the walls are cleaned afresh, so that every peer agrees on whether they pass it. */
const MOST_PATCHED_COMPARISONS = MOST_COMPARISONS / 16;

const endsOf = ({ x1, y1, x2, y2 }: Segment) => [
  { x: x1, y: y1 },
  { x: x2, y: y2 },
];

const endsNear = (a: Segment, b: Segment): boolean =>
  endsOf(a).some((end) => isNear(end, nearestOn(b, end), 2 * STRAY));

/** The walls that could touch some segments, once all are cleaned. */
function wallsNear(drawn: Buckets, segments: readonly Segment[]): Set<number> {
  const found = new Set<number>();
  for (const segment of segments)
    drawn.some(segment, 2 * STRAY, (index) => {
      const other = !found.has(index) && segmentAt(drawn.segments, index);
      if (other && (cross(segment, other) || endsNear(segment, other) || endsNear(other, segment)))
        found.add(index);
      return false;
    });
  return found;
}

/** The walls with an end that a chain of weldable ends joins to one of these segments'. */
function wallsWeldedTo(drawn: Buckets, segments: readonly Segment[]): Set<number> {
  const found = new Set<number>();
  const chain = new Set(segments.flatMap(endsOf).map(({ x, y }) => keyOf(x, y)));
  for (const key of chain) {
    const point = pointOf(key);
    for (const index of drawn.around(point, WELD_DISTANCE))
      for (const end of endsOf(segmentAt(drawn.segments, index))) {
        if (!isNear(point, end, WELD_DISTANCE)) continue;
        found.add(index);
        chain.add(keyOf(end.x, end.y));
      }
  }
  return found;
}

/** The walls whose pieces an edit may change, and all those that their pieces depend on, in order. */
function reachOf(drawn: Buckets, { earlier, replaced, removed }: WallEdit) {
  const segmentsOf = (walls: Iterable<number>) =>
    Array.from(walls, (index) => segmentAt(drawn.segments, index));
  const gone = drawnAt(removed);
  const moved = [...replaced.keys()].filter((index) => earlier[index] === -1);
  const edited = removed.map((_, index) => segmentAt(gone, index)).concat(segmentsOf(moved));

  // Each of welding, linking and splitting reads what the one before made of a wall's neighbours.
  const rewelded = wallsWeldedTo(drawn, edited);
  const relinked = wallsNear(drawn, [...edited, ...segmentsOf(rewelded)]);
  const changed = wallsNear(drawn, segmentsOf(relinked));
  const splitting = wallsNear(drawn, segmentsOf(changed));
  const linking = wallsNear(drawn, segmentsOf(splitting));
  const needed = [...wallsWeldedTo(drawn, segmentsOf(linking))].sort((a, b) => a - b);
  return { changed, needed };
}

/** The same pieces as `clean` gives. Undefined where that must be asked. */
export function reclean(before: Cleaned, edit: WallEdit): Cleaned | undefined {
  const { walls, earlier } = edit;
  const segments = new Int32Array(walls.length * 4);
  for (let index = 0; index < walls.length; index++) {
    const was = earlier[index] ?? -1;
    if (was < 0) continue;
    for (let i = 0; i < 4; i++) segments[index * 4 + i] = before.drawn[was * 4 + i] ?? 0;
  }
  for (const [index, wall] of edit.replaced) segments.set(drawnAt([wall]), index * 4);
  const drawn = new Buckets(segments);
  const { pairs, fullest } = crowdingOf(drawn);
  if (before.refusal || pairs > MOST_PATCHED_COMPARISONS) return undefined;
  const { changed, needed } = reachOf(drawn, edit);
  const local = clean(needed.flatMap((index) => walls[index] ?? []));
  const crossings = before.crossings + local.crossings;
  const most = before.owners.length + local.owners.length;
  if (local.refusal || crossings > MOST_CROSSINGS || most > MOST_PIECES) return undefined;
  if (crossings * fullest > MOST_PATCHED_COMPARISONS) return undefined;

  const [pieces, owners] = [new Int32Array(most * 4), new Int32Array(most)];
  let count = 0;
  /** Copies the pieces of one wall after another from a list. */
  function readerOf(from: Cleaned) {
    let at = 0;
    return (owner: number, index: number) => {
      while ((from.owners[at] ?? Infinity) < owner) at++;
      for (; from.owners[at] === owner; at++, count++) {
        for (let i = 0; i < 4; i++) pieces[count * 4 + i] = from.pieces[at * 4 + i] ?? 0;
        owners[count] = index;
      }
    };
  }
  const [copyEarlier, copyLocal] = [readerOf(before), readerOf(local)];
  let nextNeeded = 0;
  earlier.forEach((was, index) => {
    const owner = needed[nextNeeded] === index ? nextNeeded++ : -1;
    if (owner >= 0 && changed.has(index)) copyLocal(owner, index);
    else copyEarlier(was, index);
  });
  return {
    drawn: segments,
    pieces: pieces.subarray(0, count * 4),
    owners: owners.subarray(0, count),
    crossings,
    refusal: undefined,
  };
}
