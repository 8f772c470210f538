import { boundsOf, CELL, CELLS_PER_TILE, spansOf, type Mask } from '@darklantern/rules';
import { BufferImageSource } from 'pixi.js';
import type { FrameUniforms } from './uniforms';

/** The texture grows by this many cells at a time, so that most steps do not remake it. */
const STRIDE = 32;
/** Clear cells all round, which is what a shader finds past the texture's edge. */
const MARGIN = 2;

/** Explored and revealed cells as two channels of a texture, softened so that edges run smoothly. */
export class Fog {
  readonly texture = new BufferImageSource({
    resource: new Uint8Array(8),
    width: 4,
    height: 1,
    format: 'rg8unorm',
    alphaMode: 'no-premultiply-alpha',
  });

  constructor(private readonly frame: FrameUniforms) {}

  /** Says whether the texture has to be made anew. */
  show(explored: Mask, revealed: Mask): boolean {
    const masks = [explored, revealed];
    const boxes = masks.flatMap((mask) => boundsOf(mask) ?? []);
    if (boxes.length === 0) boxes.push({ left: 0, top: 0, right: 0, bottom: 0 });
    const left = Math.min(...boxes.map((box) => box.left)) / CELL - MARGIN;
    const top = Math.min(...boxes.map((box) => box.top)) / CELL - MARGIN;
    const sideFor = (cells: number) => Math.ceil((cells + MARGIN) / STRIDE) * STRIDE;
    const width = sideFor(Math.max(...boxes.map((box) => box.right)) / CELL - left);
    const height = sideFor(Math.max(...boxes.map((box) => box.bottom)) / CELL - top);

    const cells = new Uint8Array(width * height * 2);
    masks.forEach((mask, channel) => {
      for (const { row, from, to } of spansOf(mask))
        for (let down = -1; down <= 1; down++) {
          // Each span adds its share of a 1-2-1 blur both ways, whose weights come to 240.
          const weight = down === 0 ? 30 : 15;
          let at = ((row + down - top) * width + from - 1 - left) * 2 + channel;
          for (let col = from - 1; col <= to; col++, at += 2) {
            const across =
              Number(col > from) + Number(col < to - 1) + (col >= from && col < to ? 2 : 0);
            cells[at] = (cells[at] ?? 0) + weight * across;
          }
        }
    });

    this.frame.uniforms.uFogBox.set([left, top, width, height].map((at) => at / CELLS_PER_TILE));
    this.texture.resource = cells;
    const isResized = this.texture.resize(width, height);
    this.texture.update();
    return isResized;
  }

  destroy(): void {
    this.texture.destroy();
  }
}
