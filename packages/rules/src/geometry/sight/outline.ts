import type { Box } from '../../model';

/** A polygon being traced and cut to a box, in buffers that serve one polygon after another. */
export class Outline {
  private box: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  private points = new Float64Array(1024);
  private spare = new Float64Array(1024);
  private length = 0;

  begin(box: Box): void {
    this.box = box;
    this.length = 0;
  }

  add(x: number, y: number): void {
    if (this.length === this.points.length) this.grow();
    this.points[this.length++] = x;
    this.points[this.length++] = y;
  }

  takeBack(): void {
    this.length -= 2;
  }

  /** What lies within the box, as x, y, x, y. */
  finish(): number[] {
    const { left, top, right, bottom } = this.box;
    let sides = 0;
    for (let i = 0; i < this.length; i += 2) {
      const x = this.points[i] ?? 0;
      const y = this.points[i + 1] ?? 0;
      sides |= Number(x < left) | (Number(y < top) << 1);
      sides |= (Number(x > right) << 2) | (Number(y > bottom) << 3);
    }
    if (sides & 1) this.cut(0, -1, left);
    if (sides & 2) this.cut(1, -1, top);
    if (sides & 4) this.cut(0, 1, right);
    if (sides & 8) this.cut(1, 1, bottom);
    const { points, length } = this;
    const outline = new Array<number>(length);
    for (let i = 0; i < length; i++) outline[i] = points[i] ?? 0;
    return outline;
  }

  private grow(): void {
    const full = this.points;
    this.points = new Float64Array(full.length * 2);
    this.points.set(full);
  }

  /** Keeps the part where coordinate `axis`, times `sign`, is at most `limit` times `sign`. */
  private cut(axis: 0 | 1, sign: 1 | -1, limit: number): void {
    const { points, length } = this;
    const kept = this.spare.length < length * 2 ? new Float64Array(length * 4) : this.spare;
    const other = 1 - axis;
    let size = 0;
    let before = ((points[length - 2 + axis] ?? 0) - limit) * sign;
    for (let i = 0, j = length - 2; i < length; j = i, i += 2) {
      const after = ((points[i + axis] ?? 0) - limit) * sign;
      if (before * after < 0) {
        const from = points[j + other] ?? 0;
        kept[size + axis] = limit;
        kept[size + other] = from + (((points[i + other] ?? 0) - from) * before) / (before - after);
        size += 2;
      }
      if (after <= 0) {
        kept[size++] = points[i] ?? 0;
        kept[size++] = points[i + 1] ?? 0;
      }
      before = after;
    }
    this.spare = points;
    this.points = kept;
    this.length = size;
  }
}
