import { centreOf, UNITS, type Point } from '@darklantern/rules';
import type { Images } from '@darklantern/table';
import type { Camera } from '../core/camera';
import type { Ghost } from '../core/overlays';
import type { Picture } from '../core/picture';
import { FLAME_FRAMES, FLAME_SPAN, flames } from '../paint/flames';
import { namePlate } from '../paint/name';
import { doorPin, lampPin, notePin } from '../paint/pins';
import { appearanceOf, face, FACE_SPAN } from '../paint/token';
import { Slides } from './slides';
import { Sprites } from './sprites';
import { TokenDrawList } from './token-draw-list';
import { TokenImages } from './token-images';

/** Names are left off where a tile has fewer CSS pixels than this. */
const NAMED_FROM = 24;
/** In CSS pixels. Pins shrink with the map only down to this. */
const SMALLEST_PIN = 16;
const TINTS = { 2: 0xffffff, 1: 0xece5dc, 0: 0xc4cbd9, [-1]: 0xd0c6f0, [-2]: 0xc4b8ec } as const;

interface FrameTime {
  readonly now: number;
  /** In seconds of flicker. */
  readonly time: number;
  /** Pixels of the canvas to a CSS pixel. */
  readonly density: number;
}

/** From the map to pixels of the canvas. */
interface Projection extends FrameTime {
  readonly tile: number;
  /** Undefined for a place more than `reach` tiles off the screen. */
  readonly place: (point: Point, reach: number) => Point | undefined;
}

/** What stands on the map: tokens with their names and flames, lamps, notes and doors' badges. */
export class Foreground {
  readonly sprites = new Sprites();
  readonly slides = new Slides();
  ghosts: readonly Ghost[] = [];
  private readonly tokenImages: TokenImages;
  private readonly drawList = new TokenDrawList();

  constructor(images: Images, onArrival: () => void) {
    this.tokenImages = new TokenImages(images, onArrival);
  }

  show(picture: Picture, slidesFrom: number): void {
    this.slides.follow(picture, slidesFrom);
    this.tokenImages.keepOnly([...picture.board.tokens, ...this.ghosts.map(({ token }) => token)]);
    this.drawList.show(picture);
  }

  /** Says whether they look any different from last time. */
  frame(picture: Picture, camera: Camera, frameTime: FrameTime): boolean {
    const { left, top, right, bottom } = camera.box;
    const scale = camera.scale * frameTime.density;
    const projection: Projection = {
      ...frameTime,
      tile: scale * UNITS,
      place({ x, y }, reach) {
        const off = Math.max(left - x, x - right, top - y, y - bottom);
        return off > reach * UNITS ? undefined : { x: (x - left) * scale, y: (y - top) * scale };
      },
    };
    this.addPins(picture, projection);
    this.addTokens(projection);
    if (camera.tileSize >= NAMED_FROM) this.addNames(projection);
    for (const { token, at = centreOf(token) } of this.ghosts) {
      const appearance = appearanceOf(token, picture.health(token), false);
      const side = projection.tile * token.size * FACE_SPAN;
      const place = projection.place(at, token.size);
      if (place)
        this.sprites.add(face(appearance, this.tokenImages.of(token), side), place, side, 0.65);
    }
    return this.sprites.finish();
  }

  destroy(): void {
    this.tokenImages.keepOnly([]);
    this.sprites.destroy();
  }

  private addPins(picture: Picture, { place, tile, density }: Projection): void {
    const side = (tiles: number) =>
      Math.max(tile * tiles, Math.min(tile * 1.5, SMALLEST_PIN * density));
    // Art has its own lamps, so ours only show their places.
    const isQuiet = picture.board.scene.art !== null && picture.emphasis !== 'lights';
    for (const light of picture.lights) {
      const at = place(light, 1);
      const alpha = light.hidden ? 0.45 : isQuiet && !light.portable ? 0.7 : 1;
      if (at)
        this.sprites.add(lampPin(light), at, side(isQuiet || light.portable ? 0.7 : 1), alpha);
    }
    for (const door of picture.doors) {
      const at = place({ x: (door.x1 + door.x2) / 2, y: (door.y1 + door.y2) / 2 }, 1);
      if (at) this.sprites.add(doorPin(door), at, side(0.42));
    }
    for (const note of picture.notes) {
      const at = place(note, 1);
      if (at) this.sprites.add(notePin(note), at, side(0.5), note.hidden ? 0.75 : 1);
    }
  }

  private addTokens({ place, tile, now, time }: Projection): void {
    this.drawList.drawn.forEach(({ token, appearance, level }, i) => {
      const at = place(this.slides.placeOf(token, now), token.size);
      if (!at) return;
      const side = tile * token.size * FACE_SPAN;
      this.sprites.add(
        face(appearance, this.tokenImages.of(token), side),
        at,
        side,
        1,
        TINTS[level],
      );
      const frame = (Math.floor(time * 9) + i) % FLAME_FRAMES;
      if (token.burning) this.sprites.add(flames(frame), at, tile * token.size * FLAME_SPAN);
    });
  }

  /** The topmost token is named first. A name with no room goes a line lower, or else is left off. */
  private addNames({ place, tile, now, density }: Projection): void {
    const taken: { x: number; y: number; width: number }[] = [];
    for (const { token, appearance } of this.drawList.drawn.toReversed()) {
      const at = place(this.slides.placeOf(token, now), token.size + 2);
      if (!at || appearance.isObject || !token.name) continue;
      const plate = namePlate(token.name, density, appearance.isActive);
      const { width, height } = this.sprites.textureOf(plate);
      const first = at.y + tile * token.size * 0.46 + height * 0.4;
      const y = [first, first + height + 1].find((line) =>
        taken.every(
          (other) =>
            Math.abs(other.y - line) >= height ||
            Math.abs(other.x - at.x) * 2 >= other.width + width - 4 * density,
        ),
      );
      if (y === undefined) continue;
      taken.push({ x: at.x, y, width });
      this.sprites.add(plate, { x: at.x, y });
    }
  }
}
