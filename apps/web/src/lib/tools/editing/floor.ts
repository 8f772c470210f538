import { layFloor } from '@darklantern/maps';
import {
  makeFloor,
  makeWall,
  UNITS,
  type Box,
  type Edit,
  type Floor,
  type Tile,
} from '@darklantern/rules';
import { nearBox, tilesIn, type Segment } from '$lib/geometry';
import type { ToolContext } from '../core/context';
import { isFromWallTool } from './wall';

export type Ground = Floor['kind'];

const keyOf = ({ col, row }: Tile): number => row * 1024 + col;

export function tilesUnder(floor: Floor): Tile[] {
  const off = (at: number, from: number, size: number) => (2 * (at - from) + 1) / size - 1;
  return tilesIn(floor).filter(
    ({ col, row }) =>
      !floor.round ||
      Math.hypot(off(col, floor.col, floor.width), off(row, floor.row, floor.height)) <= 1,
  );
}

/** What is left of a level or upright segment once those that lie along it are cut out. */
function without(segment: Segment, cuts: readonly Segment[]): Segment[] {
  const level = segment.y1 === segment.y2;
  if (!level && segment.x1 !== segment.x2) return [segment];
  const [from, to, line1, line2] = level
    ? (['x1', 'x2', 'y1', 'y2'] as const)
    : (['y1', 'y2', 'x1', 'x2'] as const);
  const spanOf = (each: Segment): [number, number] => [
    Math.min(each[from], each[to]),
    Math.max(each[from], each[to]),
  ];
  let spans = [spanOf(segment)];
  for (const cut of cuts) {
    if (cut[line1] !== segment[line1] || cut[line2] !== segment[line1]) continue;
    const [start, end] = spanOf(cut);
    spans = spans
      .flatMap(([a, b]): [number, number][] =>
        end <= a || start >= b
          ? [[a, b]]
          : [
              [a, start],
              [end, b],
            ],
      )
      .filter(([a, b]) => a < b);
  }
  const { x1, y1, x2, y2 } = segment;
  const forward = segment[from] < segment[to];
  return spans.map(([a, b]) => ({
    x1,
    y1,
    x2,
    y2,
    [from]: forward ? a : b,
    [to]: forward ? b : a,
  }));
}

function boxAround(tiles: readonly Tile[]): Box {
  const least = (key: keyof Tile) =>
    tiles.reduce((value, tile) => Math.min(value, tile[key]), Infinity);
  const most = (key: keyof Tile) => tiles.reduce((value, tile) => Math.max(value, tile[key]), 0);
  return {
    left: least('col') * UNITS,
    top: least('row') * UNITS,
    right: (most('col') + 1) * UNITS,
    bottom: (most('row') + 1) * UNITS,
  };
}

/** Raises a wall wherever the floor's edge has come, and takes down those that stood where it was. */
function wallEdits(
  context: ToolContext,
  box: Box,
  before: Segment[],
  after: Segment[],
  also: Segment[],
): Edit[] {
  const standing = Object.values(context.board.scene.walls).filter((wall) => nearBox(wall, box));
  const fallen = before.flatMap((edge) => without(edge, [...after, ...also]));
  const risen = after.flatMap((edge) => without(edge, [...before, ...also]));
  const raised = [...risen, ...also].flatMap((edge) => without(edge, standing));
  const edits = raised.map((edge): Edit => ({
    op: 'put',
    kind: 'walls',
    thing: makeWall({ id: context.newId(), ...edge }),
  }));

  for (const wall of standing) {
    if (wall.kind !== 'plain' || wall.locked || isFromWallTool(wall)) continue;
    const [kept, ...others] = without(wall, fallen);
    if (!kept) edits.push({ op: 'remove', kind: 'walls', id: wall.id });
    else if (
      kept.x1 !== wall.x1 ||
      kept.y1 !== wall.y1 ||
      kept.x2 !== wall.x2 ||
      kept.y2 !== wall.y2
    )
      edits.push({ op: 'patch', kind: 'walls', id: wall.id, fields: kept });
    for (const piece of others)
      edits.push({ op: 'put', kind: 'walls', thing: { ...wall, ...piece, id: context.newId() } });
  }
  return edits;
}

/**
 * Lays floor on some tiles, or digs it up where `ground` is null. Floor that touches floor opens
 * into it, unless the new room is `walled` all round. Only what borders the tiles is changed.
 */
export function floorEdits(
  context: ToolContext,
  tiles: readonly Tile[],
  ground: Ground | null,
  walled = false,
): Edit[] {
  const box = boxAround(tiles);
  const painted = new Map(tiles.map((tile) => [keyOf(tile), tile]));
  const floors = Object.values(context.board.scene.floors).filter(({ col, row, width, height }) =>
    nearBox(
      { x1: col * UNITS, y1: row * UNITS, x2: (col + width) * UNITS, y2: (row + height) * UNITS },
      box,
    ),
  );
  const edits: Edit[] = [];
  const pave = (area: Iterable<Tile>, kind: Ground) => {
    for (const patch of layFloor(area).patches)
      edits.push({
        op: 'put',
        kind: 'floors',
        thing: makeFloor({ id: context.newId(), ...patch, kind }),
      });
  };

  const before = new Map<number, Tile>();
  const bare = new Map(painted);
  for (const floor of floors) {
    const under = tilesUnder(floor);
    for (const tile of under) before.set(keyOf(tile), tile);
    const spared = under.filter((tile) => !painted.has(keyOf(tile)));
    if (floor.kind === ground) for (const tile of under) bare.delete(keyOf(tile));
    else if (spared.length < under.length) {
      edits.push({ op: 'remove', kind: 'floors', id: floor.id });
      pave(spared, floor.kind);
    }
  }
  if (ground) pave(bare.values(), ground);

  const after = ground
    ? new Map([...before, ...painted]).values()
    : [...before.values()].filter((tile) => !painted.has(keyOf(tile)));
  const around = walled ? layFloor(tiles).walls : [];
  return [
    ...edits,
    ...wallEdits(context, box, layFloor(before.values()).walls, layFloor(after).walls, around),
  ];
}
