import { sameTile, type Tile } from '@darklantern/rules';
import { cornerOf, tilesIn } from '$lib/geometry';
import type { Tone } from '$lib/stage/core/overlays';
import type { ToolContext } from '../core/context';
import { tileUnder, type Pointer } from '../core/pointer';
import { rest, write, type Feedback, type Tool, type ToolState } from '../core/tool';
import { floorEdits, type Ground } from './floor';

export interface RoomStyle {
  readonly shape: 'room' | 'corridor';
  /** Null digs the floor up. */
  readonly ground: Ground | null;
}

/** Tiles that share sides all the way, since nobody can walk between two that only touch corners. */
function passage(from: Tile, to: Tile): Tile[] {
  const [across, down] = [Math.abs(to.col - from.col), Math.abs(to.row - from.row)];
  return Array.from({ length: across + down }, (_, i) => {
    const cols = Math.round((across * (i + 1)) / (across + down));
    return {
      col: from.col + cols * Math.sign(to.col - from.col),
      row: from.row + (i + 1 - cols) * Math.sign(to.row - from.row),
    };
  });
}

export function roomTool({ shape, ground }: RoomStyle): Tool {
  const tone: Tone = ground ? 'accent' : 'danger';
  const showTiles = (tiles: readonly Tile[]): Feedback => ({
    overlays: [{ kind: 'tiles', tiles, tone }],
  });

  function stretching(corner: Tile): ToolState {
    function roomTo(pointer: Pointer, context: ToolContext) {
      const { col, row } = tileUnder(pointer, context);
      return {
        col: Math.min(col, corner.col),
        row: Math.min(row, corner.row),
        width: Math.abs(col - corner.col) + 1,
        height: Math.abs(row - corner.row) + 1,
      };
    }
    return {
      release: (pointer, context) =>
        rest(
          ...write(
            floorEdits(
              context,
              tilesIn(roomTo(pointer, context)),
              ground,
              pointer.shift && ground !== null,
            ),
          ),
        ),
      show(pointer, context) {
        const { col, row, width, height } = roomTo(pointer, context);
        return {
          overlays: [
            {
              kind: 'box',
              from: cornerOf({ col, row }),
              to: cornerOf({ col: col + width, row: row + height }),
              filled: true,
              weight: 3,
              tone,
            },
            {
              kind: 'label',
              at: cornerOf({ col: col + width / 2, row }),
              text: `${width} × ${height}`,
              tone,
            },
          ],
        };
      },
    };
  }

  function digging(tiles: readonly Tile[], last: Tile): ToolState {
    return {
      move(pointer, context) {
        const tile = tileUnder(pointer, context);
        return sameTile(tile, last)
          ? {}
          : { next: digging([...tiles, ...passage(last, tile)], tile) };
      },
      release: (_, context) => rest(...write(floorEdits(context, tiles, ground))),
      show: () => showTiles(tiles),
    };
  }

  return {
    press(pointer, context) {
      const tile = tileUnder(pointer, context);
      return { next: shape === 'room' ? stretching(tile) : digging([tile], tile) };
    },
    show: (pointer, context) => showTiles([tileUnder(pointer, context)]),
  };
}
