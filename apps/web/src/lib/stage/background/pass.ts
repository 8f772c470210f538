import { Container, RenderTexture, type TextureSource, type WebGLRenderer } from 'pixi.js';

/** Layers that are drawn into a texture of the screen's shape, and only when they are stale. */
export class Pass {
  readonly layers = new Container();
  stale = true;
  private readonly target = RenderTexture.create({ width: 1, height: 1, dynamic: true });

  constructor(private readonly clearColor: [number, number, number, number] = [0, 0, 0, 0]) {}

  get texture(): TextureSource {
    return this.target.source;
  }

  draw(renderer: WebGLRenderer, width: number, height: number): void {
    const isResized = this.target.source.resize(width, height);
    if (!this.stale && !isResized) return;
    this.stale = false;
    const { layers: container, target, clearColor } = this;
    renderer.render({ container, target, clear: true, clearColor });
    const { gl } = renderer;
    if (isResized && gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE)
      throw new Error(`The graphics card could not make a texture of ${width}x${height}.`);
  }

  destroy(): void {
    this.layers.destroy({ children: true });
    this.target.destroy(true);
  }
}
