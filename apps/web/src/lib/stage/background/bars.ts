import { UNITS } from '@darklantern/rules';
import { rgbOf } from '../core/palette';
import { layerOf, quad, Shapes, type Fan, type Layer, type Material } from './layer';
import barGlsl from './shaders/bar.glsl?raw';
import barVertex from './shaders/bar.vert?raw';
import { PATTERNS, type Bar } from './wall-bars';

const STONE_LIFT = 0.16;

function fanOf(bar: Bar): Fan {
  const { x1, y1, x2, y2, width, pattern = 'flat', opacity = 1, lift = STONE_LIFT } = bar;
  const isRound = lift === 1 || (x1 !== x2 && y1 !== y2);
  const ends = [x1 / UNITS, y1 / UNITS, x2 / UNITS, y2 / UNITS];
  const style = [width / 2, PATTERNS.indexOf(pattern), Number(isRound), lift];
  return quad(-1, -1, 2, 2, ...ends, ...style, ...rgbOf(bar.colour), opacity);
}

/** Thick lines, which several layers may draw in their own ways. */
export class Bars extends Shapes {
  constructor() {
    super(['aEnds', 'aStyle', 'aTint']);
  }

  show(bars: readonly Bar[]): void {
    this.fill(bars.map(fanOf));
  }

  /** `halfWidth` is an expression of the vertex shader, in tiles. */
  layer(halfWidth: string, { fragment, ...material }: Omit<Material, 'vertex'>): Layer {
    return layerOf(this, {
      ...material,
      vertex: `#define HALF_WIDTH ${halfWidth}\n${barVertex}`,
      fragment: barGlsl + fragment,
    });
  }
}
