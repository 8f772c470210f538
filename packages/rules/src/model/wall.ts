import * as v from 'valibot';
import { flag, IdSchema } from '../data/schema';
import { CoordinateSchema } from './coordinates';

export const WALL_KINDS = [
  'plain',
  'door',
  'secret',
  'window',
  'portcullis',
  'curtain',
  'terrain',
] as const;
export type WallKind = (typeof WALL_KINDS)[number];

export const DOOR_STATES = ['closed', 'open', 'locked'] as const;
export type DoorState = (typeof DOOR_STATES)[number];

export const WallSchema = v.object({
  id: IdSchema,
  x1: CoordinateSchema,
  y1: CoordinateSchema,
  x2: CoordinateSchema,
  y2: CoordinateSchema,
  kind: v.optional(v.picklist(WALL_KINDS), 'plain'),
  /** Read only where the kind opens. */
  door: v.optional(v.picklist(DOOR_STATES), 'closed'),
  /** The side that it blocks from, as the map shows it when walking from end 1 to end 2. */
  blocksFrom: v.optional(v.picklist(['both', 'left', 'right']), 'both'),
  /** Lets tokens through a kind that would stop them, such as terrain that is only undergrowth. */
  passable: flag(),
  locked: flag(),
});
export type Wall = Readonly<v.InferOutput<typeof WallSchema>>;

export const makeWall = (wall: v.InferInput<typeof WallSchema>): Wall => v.parse(WallSchema, wall);

export const opens = ({ kind }: Wall): boolean =>
  kind === 'door' || kind === 'secret' || kind === 'portcullis';

const standsOpen = (wall: Wall): boolean => opens(wall) && wall.door === 'open';

/** Sight, light and Darkness all stop alike. Terrain stops them at its second crossing. */
export function sightThrough(wall: Wall): 'clear' | 'terrain' | 'blocked' {
  if (standsOpen(wall) || wall.kind === 'window' || wall.kind === 'portcullis') return 'clear';
  return wall.kind === 'terrain' ? 'terrain' : 'blocked';
}

export const stopsFeet = (wall: Wall): boolean =>
  !standsOpen(wall) && wall.kind !== 'curtain' && !wall.passable;
