import type { DoorState, Wall } from '@darklantern/rules';
import type { ToolContext } from './context';
import type { ToolCommand } from './tool';

const setDoor = (context: ToolContext, wall: Wall, to: DoorState): ToolCommand[] => [
  { kind: 'act', action: { type: 'door', scene: context.board.scene.id, wall: wall.id, to } },
];

export const toggleDoor = (context: ToolContext, wall: Wall): ToolCommand[] =>
  setDoor(context, wall, wall.door === 'open' ? 'closed' : 'open');

export const toggleLock = (context: ToolContext, wall: Wall): ToolCommand[] =>
  setDoor(context, wall, wall.door === 'locked' ? 'closed' : 'locked');
