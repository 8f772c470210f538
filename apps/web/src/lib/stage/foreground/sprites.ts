import type { Point } from '@darklantern/rules';
import { Container, ImageSource, Sprite, Texture } from 'pixi.js';
import type { Painting } from '../paint/canvas';

/** Paintings that have gone unused are freed once there are this many more than are in use. */
const SPARE_TEXTURES = 64;

interface SpriteState extends Point {
  readonly texture: Texture;
  readonly side: number;
  readonly alpha: number;
  readonly tint: number;
}

/** Small paintings, listed afresh for each frame. Sprites and textures are kept between frames. */
export class Sprites {
  readonly layer = new Container();
  private readonly pool: Sprite[] = [];
  private readonly textures = new Map<string, { readonly texture: Texture; usedIn: number }>();
  /** How each sprite that shows was last set. */
  private readonly states: SpriteState[] = [];
  private differs = false;
  private count = 0;
  private frame = 0;

  /** In pixels of the canvas. With no `side` it is drawn pixel for pixel. */
  add(painting: Painting, { x, y }: Point, side = 0, alpha = 1, tint = 0xffffff): void {
    const i = this.count++;
    const texture = this.textureOf(painting);
    const was = this.states[i];
    const isInPlace = was?.x === x && was.y === y && was.side === side;
    if (isInPlace && was.texture === texture && was.alpha === alpha && was.tint === tint) return;
    this.states[i] = { texture, x, y, side, alpha, tint };
    this.differs = true;
    const sprite = (this.pool[i] ??= this.layer.addChild(new Sprite({ anchor: 0.5 })));
    sprite.texture = texture;
    sprite.visible = true;
    sprite.alpha = alpha;
    if (sprite.tint !== tint) sprite.tint = tint;
    sprite.scale.set(side ? side / texture.width : 1);
    if (side) sprite.position.set(x, y);
    else sprite.position.set(Math.round(x), Math.round(y));
  }

  /** Hides whatever has not been added since it was last called. Says whether anything changed. */
  finish(): boolean {
    const differs = this.differs || this.count < this.states.length;
    for (const sprite of this.pool.slice(this.count, this.states.length)) {
      sprite.visible = false;
      sprite.texture = Texture.EMPTY;
    }
    this.states.length = this.count;
    if (this.textures.size > this.count + SPARE_TEXTURES)
      for (const [key, { texture, usedIn }] of this.textures) {
        if (usedIn === this.frame) continue;
        texture.destroy(true);
        this.textures.delete(key);
      }
    [this.count, this.differs] = [0, false];
    this.frame++;
    return differs;
  }

  destroy(): void {
    this.layer.destroy({ children: true });
    for (const { texture } of this.textures.values()) texture.destroy(true);
  }

  textureOf({ key, paint }: Painting): Texture {
    let kept = this.textures.get(key);
    if (!kept) {
      const source = new ImageSource({ resource: paint(), autoGenerateMipmaps: true });
      this.textures.set(key, (kept = { texture: new Texture({ source }), usedIn: 0 }));
    }
    kept.usedIn = this.frame;
    return kept.texture;
  }
}
