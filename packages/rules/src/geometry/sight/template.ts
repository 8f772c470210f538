import * as v from 'valibot';
import { whole } from '../../data/schema';
import { TileSchema, type Diagonals, type Scene, type Tile } from '../../model';
import { centreOf, distance } from '../grid';
import { barriersOf, MOVEMENT, SIGHT } from './barriers';
import { eyeAt, reaches } from './ray';

export const TEMPLATE_SHAPES = ['circle', 'cone', 'line'] as const;

/** An area of effect. A cone is a right angle and a line is one tile wide; both spare their origin. */
export const TemplateSchema = v.object({
  shape: v.picklist(TEMPLATE_SHAPES),
  origin: TileSchema,
  /** Where a cone or a line points. A circle ignores it. */
  toward: TileSchema,
  /** The radius or length, in tiles. */
  size: whole(0, 100),
});
export type Template = Readonly<v.InferOutput<typeof TemplateSchema>>;

function shapeHolds({ shape, origin, toward }: Template, tile: Tile): boolean {
  if (shape === 'circle') return true;
  const [aimX, aimY] = [toward.col - origin.col, toward.row - origin.row];
  const [x, y] = [tile.col - origin.col, tile.row - origin.row];
  const ahead = x * aimX + y * aimY;
  const aside = x * aimY - y * aimX;
  if (ahead <= 0) return false;
  if (shape === 'cone') return Math.abs(aside) <= ahead;
  const width = Math.max(Math.abs(aimX), Math.abs(aimY));
  return -width < 2 * aside && 2 * aside <= width;
}

/** In reading order. Whatever stops sight or movement shelters what is behind it. */
export function tilesCaught(scene: Scene, template: Template, diagonals: Diagonals): Tile[] {
  const { size } = template;
  const origin = { col: template.origin.col, row: template.origin.row };
  const barriers = barriersOf(scene);
  const eye = eyeAt(barriers.layout, centreOf(origin));
  const lastRow = Math.min(scene.height - 1, origin.row + size);
  const lastCol = Math.min(scene.width - 1, origin.col + size);
  const caught: Tile[] = [];
  for (let row = Math.max(0, origin.row - size); row <= lastRow; row++)
    for (let col = Math.max(0, origin.col - size); col <= lastCol; col++) {
      const tile = { col, row };
      if (distance(origin, tile, diagonals) > size || !shapeHolds(template, tile)) continue;
      if (reaches(barriers, eye, centreOf(tile), SIGHT | MOVEMENT)) caught.push(tile);
    }
  return caught;
}
