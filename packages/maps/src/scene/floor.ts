import { UNITS, type Floor, type Tile } from '@darklantern/rules';
import type { Segment } from './segment';

export type Patch = Pick<Floor, 'col' | 'row' | 'width' | 'height'>;

/** The places that hold floor along each row, or along each column. */
type Lines = ReadonlyMap<number, ReadonlySet<number>>;

function index(tiles: Iterable<Tile>, line: keyof Tile, along: keyof Tile): Lines {
  const lines = new Map<number, Set<number>>();
  for (const tile of tiles)
    lines.set(tile[line], (lines.get(tile[line]) ?? new Set<number>()).add(tile[along]));
  return new Map([...lines].sort(([a], [b]) => a - b));
}

/** Each stretch of consecutive numbers, from its first to one past its last. */
function runsOf(numbers: Iterable<number>): [from: number, to: number][] {
  const runs: [number, number][] = [];
  for (const number of [...numbers].sort((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last?.[1] === number) last[1]++;
    else runs.push([number, number + 1]);
  }
  return runs;
}

/** Covers the tiles with rectangles that do not overlap. */
export function patchesOf(tiles: Iterable<Tile>): Patch[] {
  const patches: { col: number; row: number; width: number; height: number }[] = [];
  const growing = new Map<string, (typeof patches)[number]>();
  for (const [row, cols] of index(tiles, 'row', 'col'))
    for (const [from, to] of runsOf(cols)) {
      const above = growing.get(`${from},${to}`);
      if (above && above.row + above.height === row) above.height++;
      else {
        const patch = { col: from, row, width: to - from, height: 1 };
        growing.set(`${from},${to}`, patch);
        patches.push(patch);
      }
    }
  return patches;
}

function edgesOf(
  tiles: readonly Tile[],
  open: readonly Tile[],
  line: keyof Tile,
  along: keyof Tile,
) {
  const beside = index(open, line, along);
  return [...index(tiles, line, along)].flatMap(([at, filled]) =>
    [-1, 1].flatMap((side) => {
      const bare = [...filled].filter((place) => !beside.get(at + side)?.has(place));
      return runsOf(bare).map(([from, to]) => [side < 0 ? at : at + 1, from, to] as const);
    }),
  );
}

/** The longest straight runs along which the tiles meet anything but open ground, in tiles. */
export const outlineOf = (tiles: readonly Tile[], open = tiles): Segment[] => [
  ...edgesOf(tiles, open, 'row', 'col').map(([y, x1, x2]) => ({ x1, y1: y, x2, y2: y })),
  ...edgesOf(tiles, open, 'col', 'row').map(([x, y1, y2]) => ({ x1: x, y1, x2: x, y2 })),
];

/** Turns floor tiles into patches to draw, in tiles, and the walls around them, in units. */
export function layFloor(tiles: Iterable<Tile>): { patches: Patch[]; walls: Segment[] } {
  const all = [...tiles];
  const walls = outlineOf(all).map(({ x1, y1, x2, y2 }) => ({
    x1: x1 * UNITS,
    y1: y1 * UNITS,
    x2: x2 * UNITS,
    y2: y2 * UNITS,
  }));
  return { patches: patchesOf(all), walls };
}
