import type { Edit, Point, Wall } from '@darklantern/rules';
import { endsOf, lengthOf, samePoint } from '$lib/geometry';
import type { ToolContext } from './context';
import type { Pointer } from './pointer';
import { snapEnd } from './snap';
import { rest, write, type ToolState } from './tool';

/** Drags every one of `among` that ends at a point, so that a corner stays closed. */
export function draggingCorner(corner: Point, among: readonly Wall[]): ToolState {
  const walls = among.filter(
    (wall) => !wall.locked && endsOf(wall).some((end) => samePoint(end, corner)),
  );
  const landing = (pointer: Pointer, context: ToolContext) =>
    snapEnd(context, pointer, [corner], walls);
  const fieldsOf = (wall: Wall, { x, y }: Point) =>
    samePoint(endsOf(wall)[0], corner) ? { x1: x, y1: y } : { x2: x, y2: y };

  return {
    release(pointer, context) {
      const to = landing(pointer, context);
      const edits = walls.map((wall): Edit => {
        const fields = fieldsOf(wall, to);
        return lengthOf({ ...wall, ...fields }) === 0
          ? { op: 'remove', kind: 'walls', id: wall.id }
          : { op: 'patch', kind: 'walls', id: wall.id, fields };
      });
      return rest(...write(samePoint(to, corner) ? [] : edits));
    },
    show(pointer, context) {
      const at = landing(pointer, context);
      return {
        overlays: [{ kind: 'handle', at, active: true }],
        preview: { walls: walls.map((wall) => ({ ...wall, ...fieldsOf(wall, at) })) },
        cursor: 'grabbing',
      };
    },
  };
}
