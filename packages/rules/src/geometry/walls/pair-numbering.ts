/** Numbers pairs of whole numbers in the order that they are first met, several times as fast as a Map. */
export class PairNumbering {
  count = 0;
  private readonly pairs: Int32Array;
  /** An open hash table of each pair's number plus one. */
  private readonly slots: Int32Array;

  constructor(most: number) {
    this.pairs = new Int32Array(most * 2);
    this.slots = new Int32Array(1 << (33 - Math.clz32(most)));
  }

  /** Numbers the pairs of a list, which must all differ, by their places in it. */
  static of(pairs: ArrayLike<number>): PairNumbering {
    const numbering = new PairNumbering(pairs.length / 2);
    for (let i = 0; i < pairs.length; i += 2) numbering.add(pairs[i] ?? 0, pairs[i + 1] ?? 0);
    return numbering;
  }

  /** Each pair in turn. */
  get all(): Int32Array {
    return this.pairs.subarray(0, this.count * 2);
  }

  /** -1 for a pair that has not been added. */
  find(a: number, b: number): number {
    return (this.slots[this.slotOf(a, b)] ?? 0) - 1;
  }

  add(a: number, b: number): number {
    const slot = this.slotOf(a, b);
    if (this.slots[slot] === 0) {
      this.pairs[this.count * 2] = a;
      this.pairs[this.count * 2 + 1] = b;
      this.slots[slot] = ++this.count;
    }
    return (this.slots[slot] ?? 0) - 1;
  }

  private slotOf(a: number, b: number): number {
    const { pairs, slots } = this;
    const mixed = Math.imul(a, 0x9e3779b1) ^ b;
    const hash = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8;
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const at = (slots[slot] ?? 0) * 2 - 2;
      if (at < 0 || (pairs[at] === a && pairs[at + 1] === b)) return slot;
    }
  }
}

/** Vertices and the edges that join them, each as a list and as a way to find one. */
export interface Graph {
  readonly points: Float64Array;
  readonly vertices: PairNumbering;
  readonly ends: Int32Array;
  readonly edges: PairNumbering;
}

export const graphOf = (vertices: PairNumbering, edges: PairNumbering): Graph => ({
  points: new Float64Array(vertices.all),
  vertices,
  ends: edges.all,
  edges,
});

/** Among edges that are numbered by their two vertices, the face that the way from a to b has on its right, or -1. */
export function faceOf(edges: PairNumbering, a: number, b: number): number {
  const along = edges.find(a, b);
  if (along >= 0) return along * 2 + 1;
  const against = edges.find(b, a);
  return against >= 0 ? against * 2 : -1;
}
