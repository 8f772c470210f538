import {
  EMPTY_MASK,
  intersectMasks,
  SOURCE_PRESETS,
  UNITS,
  type Board,
  type Box,
  type Light,
  type Mask,
  type Point,
  type Scene,
  type Source,
  type Token,
} from '../../model';
import { maskOfScene } from '../fog';
import { centreOf } from '../grid';
import { barriersOf, type Barriers } from './barriers';
import { Glow, overlaps, reachOf, type Shining } from './glow';
import { squareRound } from './polygon';

export const isShedding = (source: Source): boolean => source.on && source.fuel !== 0;

const DISTRICT = 16 * UNITS;

const districtAt = (column: number, row: number): number => row * 256 + column;

function districtsOf({ left, top, right, bottom }: Box): number[] {
  const districts: number[] = [];
  for (let y = Math.floor(top / DISTRICT); y * DISTRICT <= bottom; y++)
    for (let x = Math.floor(left / DISTRICT); x * DISTRICT <= right; x++)
      districts.push(districtAt(x, y));
  return districts;
}

/** The placed sources that shed, filed so that a step never looks at those far away. */
interface Placed {
  readonly all: readonly Light[];
  readonly byDistrict: ReadonlyMap<number, readonly Light[]>;
  /** Too large to file. */
  readonly vast: readonly Light[];
}

const filed = new WeakMap<Scene['lights'], Placed>();

function placedIn({ lights }: Scene): Placed {
  const known = filed.get(lights);
  if (known) return known;
  const all = Object.values(lights).filter((light) => isShedding(light) && !light.hidden);
  const byDistrict = new Map<number, Light[]>();
  const vast: Light[] = [];
  for (const light of all) {
    if (reachOf(light) > 2 * DISTRICT) vast.push(light);
    else
      for (const district of districtsOf(squareRound(light, reachOf(light))))
        if (!byDistrict.get(district)?.push(light)) byDistrict.set(district, [light]);
  }
  const placed = { all, byDistrict, vast };
  filed.set(lights, placed);
  return placed;
}

/** Held weakly twice over: a glow is forgotten with its walls, or with its light or token. */
const glowing = new WeakMap<Barriers, WeakMap<Light | Token, readonly Glow[]>>();

function makeGlows(barriers: Barriers, thing: Light | Token): Glow[] {
  const { id, facing } = thing;
  if ('x' in thing)
    return [new Glow(barriers, `light:${id}`, { x: thing.x, y: thing.y }, thing, facing)];
  const glows: Glow[] = [];
  if (thing.light && isShedding(thing.light))
    glows.push(new Glow(barriers, `token:${id}`, centreOf(thing), thing.light, facing));
  if (thing.burning)
    glows.push(new Glow(barriers, `flames:${id}`, centreOf(thing), SOURCE_PRESETS.flames, facing));
  return glows;
}

/** The sources of a board, in no set order. */
export interface Glows {
  all(): Glow[];
  /** Those that may reach into a box. */
  within(box: Box): Glow[];
  /** Those that may reach a point, and some others. */
  near(point: Point): readonly Glow[];
}

const NO_GLOWS: Glows = { all: () => [], within: () => [], near: () => [] };

export function glowsOf({ scene, tokens }: Board): Glows {
  if (!scene.tracksLight) return NO_GLOWS;
  const barriers = barriersOf(scene);
  const known = glowing.get(barriers) ?? new WeakMap<Light | Token, readonly Glow[]>();
  glowing.set(barriers, known);
  const { all, byDistrict, vast } = placedIn(scene);
  const bearers = tokens.filter(
    (token) => token.presence === 'shown' && (token.light ?? token.burning),
  );

  const shedBy = (things: readonly (Light | Token)[]): Glow[] =>
    things.flatMap((thing) => {
      let glows = known.get(thing);
      if (!glows) known.set(thing, (glows = makeGlows(barriers, thing)));
      return glows;
    });

  function within(box: Box): Glow[] {
    const placed = new Set(districtsOf(box).flatMap((key) => byDistrict.get(key) ?? []));
    return shedBy([...placed, ...vast, ...bearers]).filter((glow) => overlaps(glow.box, box));
  }

  const visited = new Map<number, readonly Glow[]>();
  function near({ x, y }: Point): readonly Glow[] {
    const [column, row] = [Math.floor(x / DISTRICT), Math.floor(y / DISTRICT)];
    let glows = visited.get(districtAt(column, row));
    if (!glows) {
      const [left, top] = [column * DISTRICT, row * DISTRICT];
      glows = within({ left, top, right: left + DISTRICT - 1, bottom: top + DISTRICT - 1 });
      visited.set(districtAt(column, row), glows);
    }
    return glows;
  }

  return { all: () => shedBy([...all, ...bearers]), within, near };
}

export const byKey = (a: { key: string }, b: { key: string }): number => (a.key < b.key ? -1 : 1);

/** Every source that sheds now, sorted by key. A scene that tracks no light has none. */
export const sourcesOf = (board: Board): Shining[] => glowsOf(board).all().sort(byKey);

/** All that one source reaches, for the GM to reveal. */
export function litBy(board: Board, key: string): Mask {
  const glow = glowsOf(board)
    .all()
    .find((each) => each.key === key);
  return glow ? intersectMasks(glow.weak, maskOfScene(board.scene)) : EMPTY_MASK;
}
