import type { Tile } from '@darklantern/rules';
import type { RawWall } from '../scene/raw';
import type { Place } from '../files/fields';
import { outlineOf, type Patch } from '../scene/floor';
import { chain } from '../scene/segment';
import { floorsOf, keyOf, type Ground } from './dungeon';

const SIDES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
const COLUMN_RADIUS = 0.2;

export const tilesIn = ({ col, row, width, height }: Patch): Tile[] =>
  Array.from({ length: width * height }, (_, i) => ({
    col: col + (i % width),
    row: row + Math.floor(i / width),
  }));

const arc = (centre: Place, radius: number, from: number, to: number, pieces: number) =>
  chain(
    Array.from({ length: pieces + 1 }, (_, i) => from + ((to - from) * i) / pieces).map(
      (angle) => ({
        x: centre.x + radius * Math.cos(angle),
        y: centre.y + radius * Math.sin(angle),
      }),
    ),
  );

/** A circle through the corners of the four possible doorways; null if the room opens elsewhere. */
function rotundaWalls(room: Patch, isFloor: (tile: Tile) => boolean): RawWall[] | null {
  const half = room.width / 2;
  if (room.width !== room.height || room.width % 2 === 0 || room.width < 3) return null;
  const centre = { x: room.col + half, y: room.row + half };
  const [radius, gap] = [Math.hypot(half, 0.5), Math.atan2(0.5, half)];
  const walls: RawWall[] = [];
  for (const [quarter, { x, y }] of SIDES.entries()) {
    const beyond = (along: number): Tile => ({
      col: Math.floor(centre.x + x * (half + 0.5) + y * along),
      row: Math.floor(centre.y + y * (half + 0.5) + x * along),
    });
    for (let along = 1; along < half; along++)
      if (isFloor(beyond(along)) || isFloor(beyond(-along))) return null;
    const angle = (quarter * Math.PI) / 2;
    if (!isFloor(beyond(0))) walls.push(...arc(centre, radius, angle - gap, angle + gap, 1));
    walls.push(...arc(centre, radius, angle + gap, angle + Math.PI / 2 - gap, room.width + 1));
  }
  return walls;
}

/** The walls and floors of all the rooms. A rotunda that cannot be round stays square. */
export function wallRooms(
  rooms: readonly (Patch & { rotunda?: boolean })[],
  floor: Map<string, Ground>,
) {
  const rotundas = rooms.flatMap(({ rotunda, ...room }) => {
    const walls = rotunda && rotundaWalls(room, (tile) => floor.has(keyOf(tile)));
    return walls ? { room, walls } : [];
  });
  const round = new Set(rotundas.flatMap(({ room }) => tilesIn(room).map(keyOf)));
  const ground = [...floor.values()];
  const square = ground.filter((tile) => !round.has(keyOf(tile)));
  return {
    walls: [...outlineOf(square, ground), ...rotundas.flatMap(({ walls }) => walls)],
    floors: [
      ...rotundas.map(({ room }) => ({ ...room, round: true })),
      ...floorsOf(ground.filter((tile) => tile.kind !== 'stone' || !round.has(keyOf(tile)))),
    ],
  };
}

/** Passable, since a column stands on a tile's corner and would bar the diagonal steps. */
export const wallColumn = (centre: Place): RawWall[] =>
  arc(centre, COLUMN_RADIUS, 0, 2 * Math.PI, 8).map((side) => ({
    ...side,
    kind: 'terrain',
    passable: true,
  }));
