import { makeWall, type Edit, type Id, type Point, type Wall } from '@darklantern/rules';
import { joining, samePoint } from '$lib/geometry';
import type { Overlay } from '$lib/stage/core/overlays';
import { chaining, type Chain } from '../core/chain';
import type { ToolContext } from '../core/context';
import { hitRadius, isDrag, type Pointer } from '../core/pointer';
import { endAt, snapEnd } from '../core/snap';
import { wallsNear } from '../core/things';
import { rest, write, type Tool, type ToolState } from '../core/tool';
import { draggingCorner } from '../core/wall-corner';

export type WallStyle = Pick<Wall, 'kind' | 'blocksFrom'>;

/** Begins the id of a wall drawn with the wall tool, which painting floor then leaves standing. */
const DRAWN = 'drawn.';

export const isFromWallTool = (wall: Wall): boolean => wall.id.startsWith(DRAWN);

/** An id for a piece or a copy of a wall. */
export const idLike = (wall: Wall, context: ToolContext): Id =>
  (isFromWallTool(wall) ? DRAWN : '') + context.newId();

function wallChain(style: WallStyle): Chain {
  return {
    snap: (pointer, context, points) => snapEnd(context, pointer, points),
    show: (points) => ({
      overlays: [
        { kind: 'polyline', points, weight: 4 },
        ...points.map((at): Overlay => ({ kind: 'handle', at })),
      ],
    }),
    commands: (points, context) =>
      write(
        points.flatMap((to, i): Edit[] => {
          const from = points[i - 1] ?? to;
          if (samePoint(from, to)) return [];
          return [
            {
              op: 'put',
              kind: 'walls',
              thing: makeWall({ id: DRAWN + context.newId(), ...joining(from, to), ...style }),
            },
          ];
        }),
      ),
  };
}

/** Shift draws from an end rather than moving it. */
const cornerAt = (pointer: Pointer, context: ToolContext): Point | undefined =>
  pointer.shift
    ? undefined
    : endAt(context, pointer, wallsNear(context, pointer.at, hitRadius(pointer, context)));

/** Clicks chain walls, a drag draws one, and a drag from an end moves that end. */
export function wallTool(style: WallStyle): Tool {
  const chain = wallChain(style);

  function pressed(start: Pointer, first: Point): ToolState {
    const drawn = (pointer: Pointer, context: ToolContext) => [first, snapEnd(context, pointer)];
    return {
      move(pointer, context) {
        const corner = isDrag(start, pointer, context) && cornerAt(start, context);
        return corner ? { next: draggingCorner(corner, wallsNear(context, corner, 0)) } : {};
      },
      release(pointer, context) {
        const commands = isDrag(start, pointer, context)
          ? chain.commands(drawn(pointer, context), context)
          : [];
        return commands.length > 0 ? rest(...commands) : { next: chaining(chain, [first]) };
      },
      show: (pointer, context) => chain.show(drawn(pointer, context), context),
    };
  }

  return {
    press: (pointer, context) => ({ next: pressed(pointer, snapEnd(context, pointer)) }),
    show(pointer, context) {
      const active = cornerAt(pointer, context) !== undefined;
      return {
        overlays: [{ kind: 'handle', at: snapEnd(context, pointer), active }],
        cursor: active ? 'grab' : undefined,
      };
    },
  };
}
