import { UNITS, type Edit } from '@darklantern/rules';
import { extentOf } from '../core/arrange';
import type { ToolContext } from '../core/context';
import { selected, selectionOf } from '../core/things';
import { refuse, write, type ToolCommand } from '../core/tool';
import { putCopies } from './copies';

export function deleteSelected(context: ToolContext): ToolCommand[] {
  const things = selected(context);
  const free = things.filter(({ thing }) => !thing.locked);
  const kept = things.filter(({ thing }) => thing.locked);
  return [
    ...write(free.map(({ kind, thing }): Edit => ({ op: 'remove', kind, id: thing.id }))),
    { kind: 'select', selection: selectionOf(kept) },
    ...(kept.length > 0 ? [refuse('What is locked was not deleted. Press K to unlock it.')] : []),
  ];
}

/** Locks everything selected, or unlocks it if it is all locked already. */
export function lockSelected(context: ToolContext): ToolCommand[] {
  const things = selected(context);
  const locked = things.some(({ thing }) => !thing.locked);
  return write(
    things.map(({ kind, thing }): Edit => ({
      op: 'patch',
      kind,
      id: thing.id,
      fields: { locked },
    })),
  );
}

/** Beside the originals: to the east, or to the west where the map ends. */
export function duplicateSelected(context: ToolContext): ToolCommand[] {
  const things = selected(context);
  if (things.length === 0) return [];
  const [least, most] = extentOf(things);
  const width = Math.max(1, Math.ceil((most.x - least.x) / UNITS)) * UNITS;
  return putCopies(context, things, {
    x: most.x + width <= context.board.scene.width * UNITS ? width : -width,
    y: 0,
  });
}
