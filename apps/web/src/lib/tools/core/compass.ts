import {
  centreOf,
  counted,
  distance,
  type Footprint,
  type Point,
  type Tile,
} from '@darklantern/rules';
import type { ToolContext } from './context';

/** Clockwise from east, as facings are. */
export const COMPASS = {
  east: { col: 1, row: 0 },
  'south-east': { col: 1, row: 1 },
  south: { col: 0, row: 1 },
  'south-west': { col: -1, row: 1 },
  west: { col: -1, row: 0 },
  'north-west': { col: -1, row: -1 },
  north: { col: 0, row: -1 },
  'north-east': { col: 1, row: -1 },
} as const satisfies Record<string, Tile>;
export type Direction = keyof typeof COMPASS;

export const DIRECTIONS = Object.keys(COMPASS) as Direction[];

export const stepFrom = ({ col, row }: Tile, direction: Direction): Tile => ({
  col: col + COMPASS[direction].col,
  row: row + COMPASS[direction].row,
});

export const directionTo = (from: Point, to: Point): Direction =>
  DIRECTIONS.at(Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4))) ?? 'east';

/** Such as "3 tiles north-east". */
export function bearing(context: ToolContext, from: Footprint, to: Footprint): string {
  const tiles = distance(from, to, context.state.settings.diagonals);
  return tiles === 0
    ? 'here'
    : `${counted(tiles, 'tile')} ${directionTo(centreOf(from), centreOf(to))}`;
}
