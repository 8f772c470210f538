import BrickWall from '@lucide/svelte/icons/brick-wall';
import CloudFog from '@lucide/svelte/icons/cloud-fog';
import DoorOpen from '@lucide/svelte/icons/door-open';
import Flame from '@lucide/svelte/icons/flame';
import Grid2x2Plus from '@lucide/svelte/icons/grid-2x2-plus';
import ImagePlus from '@lucide/svelte/icons/image-plus';
import MousePointer2 from '@lucide/svelte/icons/mouse-pointer-2';
import Pencil from '@lucide/svelte/icons/pencil';
import Radius from '@lucide/svelte/icons/radius';
import Ruler from '@lucide/svelte/icons/ruler';
import Skull from '@lucide/svelte/icons/skull';
import StickyNote from '@lucide/svelte/icons/sticky-note';
import type { Component } from 'svelte';
import type { Emphasis } from '$lib/stage/core/overlays';
import StairsIcon from './StairsIcon.svelte';

export type ToolId =
  | 'select'
  | 'ruler'
  | 'template'
  | 'sketch'
  | 'rooms'
  | 'walls'
  | 'doors'
  | 'stairs'
  | 'lights'
  | 'tokens'
  | 'notes'
  | 'props'
  | 'fog';

export interface RailEntry {
  readonly id: ToolId;
  readonly label: string;
  /** It is tried before the keys in `shortcuts.ts`, so it must be none of those. */
  readonly key: string;
  readonly icon: Component<{ size?: number }>;
  readonly hint: string;
  readonly gmOnly?: boolean;
  readonly emphasis?: Emphasis;
}

export const RAIL: readonly [RailEntry, ...RailEntry[]] = [
  { id: 'select', label: 'Select', key: 'V', icon: MousePointer2, hint: '' },
  {
    id: 'ruler',
    label: 'Ruler',
    key: 'M',
    icon: Ruler,
    hint: 'Drag to measure, or click each waypoint and the last one twice.',
  },
  {
    id: 'template',
    label: 'Template',
    key: 'A',
    icon: Radius,
    hint: 'A tile counts when its centre is inside the outline. Walls shelter what is behind them.',
  },
  {
    id: 'sketch',
    label: 'Sketch',
    key: 'S',
    icon: Pencil,
    hint: 'The whole table sees what you draw.',
  },
  {
    id: 'rooms',
    label: 'Rooms',
    key: 'R',
    icon: Grid2x2Plus,
    gmOnly: true,
    emphasis: 'walls',
    hint: 'Drag to lay floor, and walls rise round it. Shift keeps a room walled off from its neighbours.',
  },
  {
    id: 'walls',
    label: 'Walls',
    key: 'W',
    icon: BrickWall,
    gmOnly: true,
    emphasis: 'walls',
    hint: 'Click each point; Enter or a right click ends. Drag an end to move it. Alt skips snapping.',
  },
  {
    id: 'doors',
    label: 'Doors',
    key: 'D',
    icon: DoorOpen,
    gmOnly: true,
    emphasis: 'walls',
    hint: 'Click a wall or an opening, or drag along a wall for a wide one. Shift changes the whole wall.',
  },
  {
    id: 'stairs',
    label: 'Stairs',
    key: 'U',
    icon: StairsIcon,
    gmOnly: true,
    hint: 'Click one end and then the other, in this scene or another. Drag for wide ones. Alt puts a second flight on the same spot.',
  },
  {
    id: 'lights',
    label: 'Lights',
    key: 'I',
    icon: Flame,
    gmOnly: true,
    emphasis: 'lights',
    hint: 'Click to place. Double-click one to change it.',
  },
  {
    id: 'tokens',
    label: 'Tokens',
    key: 'T',
    icon: Skull,
    gmOnly: true,
    hint: 'Pick one and click the map, or drag it there.',
  },
  {
    id: 'notes',
    label: 'Notes',
    key: 'N',
    icon: StickyNote,
    gmOnly: true,
    hint: 'Click to pin a note. Only you see it until you show it.',
  },
  {
    id: 'props',
    label: 'Props',
    key: 'X',
    icon: ImagePlus,
    gmOnly: true,
    hint: 'Drag a prop to move it, a corner to resize it, or the handle above it to turn it. Shift stretches it.',
  },
  {
    id: 'fog',
    label: 'Fog',
    key: 'F',
    icon: CloudFog,
    gmOnly: true,
    emphasis: 'fog',
    hint: 'Players see a revealed area, creatures and all, for as long as it is lit.',
  },
];
