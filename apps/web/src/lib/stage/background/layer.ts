import {
  Buffer,
  BufferUsage,
  Geometry,
  GlProgram,
  Mesh,
  Shader,
  type BLEND_MODES,
  type TextureSource,
  type UniformGroup,
} from 'pixi.js';
import prelude from './shaders/prelude.glsl?raw';

/** The vertices of a fan of triangles, hub first, each as its place and then its attributes. */
export type Fan = ArrayLike<number>;

/** Triangles that are filled anew whenever they change. Each attribute is a vec4. */
export class Shapes {
  readonly geometry: Geometry;
  private readonly stride: number;
  private readonly vertices = new Buffer({ data: new Float32Array(64), usage: BufferUsage.VERTEX });
  private readonly indices = new Buffer({ data: new Uint32Array(64), usage: BufferUsage.INDEX });

  constructor(attributes: readonly string[] = []) {
    this.stride = 2 + 4 * attributes.length;
    const shared = { buffer: this.vertices, stride: this.stride * 4 };
    this.geometry = new Geometry({ indexBuffer: this.indices });
    this.geometry.addAttribute('aPosition', { ...shared, format: 'float32x2', offset: 0 });
    attributes.forEach((name, i) =>
      this.geometry.addAttribute(name, { ...shared, format: 'float32x4', offset: 8 + 16 * i }),
    );
    this.fill([]);
  }

  fill(fans: readonly Fan[]): void {
    const floats = fans.reduce((sum, fan) => sum + fan.length, 0);
    const most = (3 * floats) / this.stride;
    const vertices =
      this.vertices.data.length < floats ? new Float32Array(floats * 1.5) : this.vertices.data;
    const indices = this.indices.data.length < most ? new Uint32Array(most * 2) : this.indices.data;
    let [written, count] = [0, 0];
    for (const fan of fans) {
      vertices.set(fan, written);
      const hub = written / this.stride;
      written += fan.length;
      for (let next = hub + 2; next < written / this.stride; next++) {
        indices[count++] = hub;
        indices[count++] = next - 1;
        indices[count++] = next;
      }
    }
    // Pixi reads a count of 0 as "all", so nothing is drawn as one triangle with no area.
    if (count === 0) indices.fill(0, 0, (count = 3));
    this.vertices.setDataWithSize(vertices, floats, true);
    this.indices.setDataWithSize(indices, count, true);
    this.geometry.indexCount = count;
  }

  destroy(): void {
    this.geometry.destroy(true);
  }
}

/** A rectangle in tiles, whose corners all have the same attributes. */
export const quad = (x: number, y: number, width: number, height: number, ...rest: number[]) => [
  ...[x, y, ...rest],
  ...[x + width, y, ...rest],
  ...[x + width, y + height, ...rest],
  ...[x, y + height, ...rest],
];

export interface Material {
  readonly vertex: string;
  readonly fragment: string;
  readonly resources: Record<string, UniformGroup | TextureSource>;
  readonly blend?: BLEND_MODES;
}

export type Layer = Mesh<Geometry, Shader>;

export function layerOf(shapes: Shapes, { vertex, fragment, resources, blend }: Material): Layer {
  const glProgram = GlProgram.from({
    vertex: `${prelude}\n${vertex}`,
    fragment: `${prelude}\nout vec4 colour;\n${fragment}`,
    preferredFragmentPrecision: 'highp',
  });
  const layer = new Mesh({
    geometry: shapes.geometry,
    shader: new Shader({ glProgram, resources }),
  });
  layer.blendMode = blend ?? 'normal';
  return layer;
}
