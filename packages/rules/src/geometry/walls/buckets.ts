import type { Point } from '../../model';
import { segmentAt, type Segment, type Segments } from './segments';

const SMALLEST_CELL = 64;
/** Cells grow until long walls fill about this many of them. */
const MOST_ENTRIES = 1_000_000;

/** The box around some segments and the origin, and how far they run along the axes in all. */
function extentOf(segments: Segments) {
  const extent = { left: 0, top: 0, right: 0, bottom: 0, length: 0 };
  for (let i = 0; i < segments.length / 4; i++) {
    const { x1, y1, x2, y2 } = segmentAt(segments, i);
    extent.left = Math.min(extent.left, x1, x2);
    extent.top = Math.min(extent.top, y1, y2);
    extent.right = Math.max(extent.right, x1, x2);
    extent.bottom = Math.max(extent.bottom, y1, y2);
    extent.length += Math.abs(x2 - x1) + Math.abs(y2 - y1);
  }
  return extent;
}

/** Groups a list that has a cell and a segment in turn by cell. */
function byCell(listed: Int32Array, cells: number) {
  const starts = new Int32Array(cells + 1);
  for (let i = 0; i < listed.length; i += 2) {
    const cell = listed[i] ?? 0;
    starts[cell] = (starts[cell] ?? 0) + 1;
  }
  for (let c = 1; c <= cells; c++) starts[c] = (starts[c] ?? 0) + (starts[c - 1] ?? 0);
  const entries = new Int32Array(listed.length / 2);
  for (let i = 0; i < listed.length; i += 2) {
    const cell = listed[i] ?? 0;
    const slot = (starts[cell] ?? 0) - 1;
    starts[cell] = slot;
    entries[slot] = listed[i + 1] ?? 0;
  }
  return { starts, entries };
}

/** A uniform grid that lists, for each cell, the segments that come within a unit of it. */
export class Buckets {
  readonly left: number;
  readonly top: number;
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
  /** Cell c lists `entries` from `starts[c]` up to `starts[c + 1]`. */
  readonly starts: Int32Array;
  readonly entries: Int32Array;
  /** The search that last met each segment, so that one search meets it once. */
  private readonly met: Float64Array;
  private searches = 0;

  constructor(readonly segments: Segments) {
    const count = segments.length / 4;
    const { left, top, right, bottom, length } = extentOf(segments);
    const even = Math.sqrt(((right - left) * (bottom - top)) / (count + 1));
    this.left = left;
    this.top = top;
    this.cell = Math.ceil(Math.max(SMALLEST_CELL, even, length / MOST_ENTRIES));
    this.columns = Math.floor((right - left) / this.cell) + 1;
    this.rows = Math.floor((bottom - top) / this.cell) + 1;
    this.met = new Float64Array(count);
    const { starts, entries } = byCell(this.cellsOfEach(), this.columns * this.rows);
    this.starts = starts;
    this.entries = entries;
  }

  /** The nearest cell, for a point outside them all. */
  cellAt(x: number, y: number): number {
    return this.rowAt(y) * this.columns + this.columnAt(x);
  }

  /**
   * Offers every segment within `reach` of a path, and some others, once each and roughly from the
   * path's start, until `found` accepts one. `found` must not start another search.
   */
  some(path: Segment, reach: number, found: (index: number) => boolean): boolean {
    const { starts, entries, met } = this;
    const search = ++this.searches;
    return this.someCell(path, reach, (cell) => {
      for (let i = starts[cell] ?? 0, end = starts[cell + 1] ?? 0; i < end; i++) {
        const index = entries[i] ?? 0;
        if (met[index] === search) continue;
        met[index] = search;
        if (found(index)) return true;
      }
      return false;
    });
  }

  /** Every segment within `reach` of a point, and some others. */
  around({ x, y }: Point, reach: number): number[] {
    const found: number[] = [];
    this.some({ x1: x, y1: y, x2: x, y2: y }, reach, (index) => found.push(index) < 0);
    return found;
  }

  /** A cell and a segment in turn. */
  private cellsOfEach(): Int32Array {
    const { segments, columns } = this;
    let listed = new Int32Array(segments.length * 1.5 + 2);
    let [size, segment] = [0, 0];
    const list = (cell: number) => {
      if (size === listed.length) {
        const full = listed;
        (listed = new Int32Array(size * 2)).set(full);
      }
      listed[size++] = cell;
      listed[size++] = segment;
      return false;
    };
    for (; segment < segments.length / 4; segment++) {
      const { x1, y1, x2, y2 } = segmentAt(segments, segment);
      const first = this.cellAt(Math.min(x1, x2) - 1, Math.min(y1, y2) - 1);
      const last = this.cellAt(Math.max(x1, x2) + 1, Math.max(y1, y2) + 1);
      // Most walls lie in one cell, or in two that are side by side.
      if (last - first <= 1 || last - first === columns) {
        list(first);
        if (last > first) list(last);
      } else this.someCell({ x1, y1, x2, y2 }, 1, list);
    }
    return listed.subarray(0, size);
  }

  private columnAt(x: number): number {
    return Math.max(0, Math.min(this.columns - 1, Math.floor((x - this.left) / this.cell)));
  }

  private rowAt(y: number): number {
    return Math.max(0, Math.min(this.rows - 1, Math.floor((y - this.top) / this.cell)));
  }

  private someCell(path: Segment, reach: number, found: (cell: number) => boolean): boolean {
    const { x1, y1, x2, y2 } = path;
    const across = x2 < x1 ? -1 : 1;
    const down = y2 < y1 ? -1 : 1;
    const slope = y1 === y2 ? 0 : (x2 - x1) / (y2 - y1);
    const lastRow = this.rowAt(y2 + down * reach);
    for (let row = this.rowAt(y1 - down * reach); (lastRow - row) * down >= 0; row += down) {
      const middle = this.top + (row + 0.5) * this.cell - y1;
      const half = down * (this.cell / 2 + reach);
      const enters = (middle - half) * down <= 0 ? x1 : x1 + (middle - half) * slope;
      const leaves = (middle + half - y2 + y1) * down >= 0 ? x2 : x1 + (middle + half) * slope;
      const last = this.columnAt((slope === 0 ? x2 : leaves) + across * reach);
      let column = this.columnAt(enters - across * reach);
      for (; (last - column) * across >= 0; column += across)
        if (found(row * this.columns + column)) return true;
    }
    return false;
  }
}
