import { CELL, opens, sightThrough, UNITS, type Scene, type Wall } from '@darklantern/rules';
import { cleanedWallsOf } from '@darklantern/rules/sight';
import { PALETTE } from '../core/palette';

/** The wall shader knows these by their places in the list. */
export const PATTERNS = ['flat', 'masonry', 'planks', 'folds', 'dots', 'dashes'] as const;

interface Line {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
}

interface BarStyle {
  /** In tiles. */
  readonly width: number;
  readonly colour: string;
  readonly pattern?: (typeof PATTERNS)[number];
  readonly opacity?: number;
  /**
   * How far it keeps its own colour whatever the light, from 0 to 1. At 1 it is a guide for the GM;
   * any other bar shows only beside known ground.
   */
  readonly lift?: number;
}

/** A thick line, in units. Walls, doors and the GM's guides are all made of these. */
export interface Bar extends Line, BarStyle {}

const STONE: BarStyle = { width: 0.2, colour: '#9b9a98', pattern: 'masonry' };
const JAMB: BarStyle = { width: 0.24, colour: '#adaba6' };
const WOOD: BarStyle = { width: 0.2, colour: '#7a3f1c', pattern: 'planks', lift: 0.7 };
const IRON: BarStyle = { width: 0.11, colour: '#b3bfd0', pattern: 'dots', lift: 0.55 };
const GLASS: BarStyle = { width: 0.07, colour: '#7fcbf0', lift: 0.6 };
const CLOTH: BarStyle = { width: 0.12, colour: '#a83a4e', pattern: 'folds', lift: 0.45 };
const HEDGE: BarStyle = { width: 0.17, colour: '#5a8a4c', pattern: 'dots', lift: 0.4 };
const OUTLINE = 0.06;

const GUIDES: Readonly<Record<Wall['kind'], Pick<BarStyle, 'colour' | 'pattern'>>> = {
  plain: { colour: '#f3ead6' },
  door: { colour: PALETTE.accent },
  secret: { colour: '#e58bff', pattern: 'dashes' },
  window: { colour: '#7fd6ff' },
  portcullis: { colour: '#c3cedd', pattern: 'dots' },
  curtain: { colour: '#ff7d8c', pattern: 'dashes' },
  terrain: { colour: '#9be06e', pattern: 'dots' },
};

const lengthOf = ({ x1, y1, x2, y2 }: Line) => Math.hypot(x2 - x1, y2 - y1) / UNITS;

/** A line between two places, each so many tiles along another line and so many to its right. */
function beside(line: Line, [from, fromAside]: Offset, [to, toAside]: Offset): Line {
  const length = lengthOf(line);
  const [dx, dy] = [(line.x2 - line.x1) / length, (line.y2 - line.y1) / length];
  return {
    x1: line.x1 + dx * from - dy * fromAside,
    y1: line.y1 + dy * from + dx * fromAside,
    x2: line.x1 + dx * to - dy * toAside,
    y2: line.y1 + dy * to + dx * toAside,
  };
}
type Offset = readonly [along: number, aside: number];

const part = (line: Line, from: number, to: number) => beside(line, [from, 0], [to, 0]);

function jambs(line: Line): Bar[] {
  const length = lengthOf(line);
  return [part(line, 0, 0.01), part(line, length - 0.01, length)].map((end) => ({
    ...end,
    ...JAMB,
  }));
}

/** An open door is two leaves swung aside, which leave the way plainly clear. */
function leaves(line: Line, isOpen: boolean): Line[] {
  const length = lengthOf(line);
  const hinge = Math.min(0.12, length / 4);
  if (!isOpen) return [part(line, hinge, length - hinge)];
  const leaf = Math.min(0.8, length / 2 - hinge);
  return [
    beside(line, [hinge, 0], [hinge + leaf * 0.35, leaf + 0.08]),
    beside(line, [length - hinge, 0], [length - hinge - leaf * 0.35, leaf + 0.08]),
  ];
}

function doorway(wall: Wall, hasArt: boolean): Bar[] {
  const isOpen = wall.door === 'open';
  const frame = hasArt ? [] : jambs(wall);
  if (wall.kind === 'portcullis')
    return [{ ...wall, ...IRON, ...(isOpen && { width: 0.05, opacity: 0.6 }) }, ...frame];
  const style = isOpen ? { ...WOOD, width: 0.1 } : WOOD;
  return [...leaves(wall, isOpen).map((leaf) => ({ ...leaf, ...style })), ...frame];
}

function built(line: Line, { kind }: Wall): Bar[] {
  if (kind === 'window') return [{ ...line, ...GLASS }, ...jambs(line)];
  return [{ ...line, ...(kind === 'curtain' ? CLOTH : kind === 'terrain' ? HEDGE : STONE) }];
}

/** Art has its own walls, so over it ours are slim. Terrain there is already a rock or a tree. */
function traced(line: Line, { kind }: Wall): Bar[] {
  const { colour } = kind === 'window' ? GLASS : kind === 'curtain' ? CLOTH : STONE;
  return kind === 'terrain' ? [] : [{ ...line, width: 0.06, colour, opacity: 0.7, lift: 0.35 }];
}

/** Arrowheads along a one-way wall, pointing the way that sight passes. */
function chevrons(line: Line, { blocksFrom }: Wall): Line[] {
  if (blocksFrom === 'both') return [];
  const length = lengthOf(line);
  const count = Math.ceil(length);
  const tip = blocksFrom === 'left' ? -0.2 : 0.2;
  return Array.from({ length: count }, (_, i) => ((i + 0.5) * length) / count).flatMap((at) =>
    [-0.1, 0.1].map((wing) => beside(line, [at + wing, tip * 0.4], [at, tip])),
  );
}

const outlineOf = (bar: Bar): Bar => ({
  ...bar,
  width: bar.width + (bar.lift === 1 ? OUTLINE / 2 : OUTLINE),
  colour: '#0a0a0c',
  pattern: bar.pattern === 'dots' || bar.pattern === 'dashes' ? bar.pattern : 'flat',
});

/** Outlines go first, so that bars which meet are outlined as one. */
const outlined = (bars: readonly Bar[]): Bar[] => [...bars.map(outlineOf), ...bars];

export interface WallDrawOptions {
  readonly hasArt: boolean;
  readonly allSeeing: boolean;
  readonly emphasised: boolean;
}

/** In the order that they are drawn. */
export function barsOf(scene: Scene, { hasArt, allSeeing, emphasised }: WallDrawOptions): Bar[] {
  const isDoorway = (wall: Wall) => opens(wall) && (wall.kind !== 'secret' || wall.door === 'open');
  const pieces = cleanedWallsOf(scene);
  const walls = pieces.filter(({ wall }) => !isDoorway(wall));
  const doors = Object.values(scene.walls).filter((wall) => isDoorway(wall) && lengthOf(wall) > 0);
  const guides = (allSeeing ? pieces : []).flatMap(({ wall, ...line }) => {
    const isTraced =
      emphasised || wall.kind === 'secret' || (hasArt && !opens(wall) && wall.kind !== 'plain');

    const style = {
      ...GUIDES[wall.kind],
      lift: 1,
      width: GUIDES[wall.kind].pattern ? 0.08 : 0.05,
    };
    return [
      ...(isTraced ? [{ ...line, ...style }] : []),
      ...chevrons(line, wall).map((wing) => ({ ...wing, ...style, width: 0.035 })),
    ];
  });
  return [
    ...outlined(walls.flatMap(({ wall, ...line }) => (hasArt ? traced : built)(line, wall))),
    ...outlined(doors.flatMap((door) => doorway(door, hasArt))),
    ...(emphasised ? outlined(guides) : guides),
  ];
}

/** The lines that light stops at. */
export const lightBlockersOf = (scene: Scene): Bar[] =>
  cleanedWallsOf(scene)
    .filter(({ wall }) => sightThrough(wall) === 'blocked')
    .map((piece) => ({ ...piece, ...STONE }));

/** Whether a line runs through cells of fog, and not along their sides. */
export const cutsCells = ({ x1, y1, x2, y2 }: Line): boolean =>
  !(x1 === x2 && x1 % CELL === 0) && !(y1 === y2 && y1 % CELL === 0);
