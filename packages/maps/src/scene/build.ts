import {
  checkSceneLimits,
  fail,
  keyById,
  makeFloor,
  makeLight,
  makeNote,
  makeScene,
  makeWall,
  ok,
  SCENE_LIMITS,
  UNITS,
  type Result,
  type Scene,
} from '@darklantern/rules';
import { clamp, clip, MARGIN, type Bounds, type Segment } from './segment';
import type { ArtBox, RawScene, RawLight, RawNote, RawWall, ImportedScene } from './raw';
import { artOf } from './grid';
import { MAP_LIMITS } from '../files/limits';
import { reportOn } from './report';
import { about, countOf, formatNumber } from '../files/wording';

const MOST = { name: 120, lightName: 80, title: 200, text: 20_000 };

// Adding 0 turns -0 into 0, which is what comes back from JSON.
const toUnits = (tiles: number): number => Math.round(tiles * UNITS) + 0;

/** Rounds a size up, but not for a sliver that is only a rounding error. */
const wholeTiles = (tiles: number): number => Math.max(1, Math.ceil(tiles - 0.5 / UNITS));

const boxInUnits = ({ x, y, width, height }: ArtBox): ArtBox => ({
  x: clamp(x * UNITS, -1e7, 1e7) + 0,
  y: clamp(y * UNITS, -1e7, 1e7) + 0,
  width: clamp(width * UNITS, 1, 1e7),
  height: clamp(height * UNITS, 1, 1e7),
});

function reaches({ x, y, outer }: RawLight, map: Bounds): boolean {
  const away = Math.hypot(x - clamp(x, 0, map.right), y - clamp(y, 0, map.bottom));
  return away <= Math.min(outer, MARGIN);
}

/** A light that stands off the map keeps the walls between it and the map. */
const widen = (bounds: Bounds, { x, y }: RawLight): Bounds => ({
  left: Math.min(bounds.left, x),
  top: Math.min(bounds.top, y),
  right: Math.max(bounds.right, x),
  bottom: Math.max(bounds.bottom, y),
});

const snap = ({ x1, y1, x2, y2 }: Segment): Segment => ({
  x1: toUnits(x1) / UNITS,
  y1: toUnits(y1) / UNITS,
  x2: toUnits(x2) / UNITS,
  y2: toUnits(y2) / UNITS,
});

function placeWalls(rawScenes: readonly RawWall[], bounds: Bounds) {
  const walls: RawWall[] = [];
  let [outside, empty] = [0, 0];
  for (const raw of rawScenes) {
    // Rounded first, so that a wall along the map's edge is not lost to a rounding error.
    const part = clip(snap(raw), bounds);
    if (!part) {
      outside++;
      continue;
    }
    const [x1, y1] = [toUnits(part.x1), toUnits(part.y1)];
    const [x2, y2] = [toUnits(part.x2), toUnits(part.y2)];
    if (x1 === x2 && y1 === y2) empty++;
    else walls.push({ ...raw, x1, y1, x2, y2 });
  }
  const notices = [
    ...about(outside, 'wall', (them) => `Left out ${them} lying off the map.`),
    ...about(empty, 'wall', (them) => `Left out ${them} of no length.`),
  ];
  return { walls, notices };
}

/** Dividing by a grid's distance leaves a tail of nines, which the GM would see. */
const radiusOf = (tiles: number) => Number(clamp(tiles, 0, SCENE_LIMITS.side).toFixed(6));

const placeLight = (light: RawLight, index: number) =>
  makeLight({
    ...light,
    id: `l${index}`,
    name: light.name?.slice(0, MOST.lightName),
    x: toUnits(light.x),
    y: toUnits(light.y),
    inner: radiusOf(light.inner),
    outer: radiusOf(light.outer),
  });

const placeNote = (note: RawNote, index: number, map: Bounds) =>
  makeNote({
    id: `n${index}`,
    x: toUnits(clamp(note.x, 0, map.right)),
    y: toUnits(clamp(note.y, 0, map.bottom)),
    title: note.title.slice(0, MOST.title),
    text: note.text.slice(0, MOST.text),
  });

const UNLIT =
  'The file has no light switched on, so the scene opens in bright ambient light. Turn that down in the scene’s settings to explore by torchlight.';

/** Turns any format's raw scene into a valid scene, or names the limit that it breaks. */
export function buildScene(raw: RawScene): Result<ImportedScene> {
  const [width, height] = [wholeTiles(raw.width), wholeTiles(raw.height)];
  const map = { left: 0, top: 0, right: width, bottom: height };
  const { lights: allLights = [], notes = [], floors = [], art } = raw;
  const lights = allLights.filter((light) => reaches(light, map));
  const { walls, notices } = placeWalls(raw.walls ?? [], lights.reduce(widen, map));
  const limits = checkSceneLimits({ width, height, walls: walls.length, sources: lights.length });
  if (!limits.ok) return limits;
  if (notes.length > MAP_LIMITS.notes)
    return fail(
      `This map has ${formatNumber(notes.length)} notes, and the limit is ${formatNumber(MAP_LIMITS.notes)}.`,
    );

  const placed = lights.map(placeLight);
  const shines = placed.some(({ kind, on, hidden }) => kind === 'light' && on && !hidden);
  const unlit = !shines && !raw.ambientLight;
  const scene: Scene = {
    ...makeScene({ id: 'imported', name: raw.name.slice(0, MOST.name), width, height }),
    art: art?.image ? artOf(art.image, boxInUnits(art.box), art.baked) : null,
    ...(art && !art.image && { artFrame: boxInUnits(art.box) }),
    ambientLight: unlit ? 2 : (raw.ambientLight ?? 0),
    walls: keyById(walls.map((wall, index) => makeWall({ ...wall, id: `w${index}` }))),
    lights: keyById(placed),
    notes: keyById(notes.map((note, index) => placeNote(note, index, map))),
    floors: keyById(floors.map((floor, index) => makeFloor({ ...floor, id: `f${index}` }))),
  };
  const report = reportOn(scene);
  if (!report.ok) return report;
  const far = allLights.length - lights.length;
  const long = countOf(notes, (note) => note.text.length > MOST.text);
  return ok({
    scene,
    image: art?.image ?? null,
    imagePath: art?.path,
    tokens: [],
    tokenPictures: [],
    notices: [
      ...report.value,
      ...raw.notices,
      ...notices,
      ...about(far, 'light', (them) => `Left out ${them} too far off the map to reach it.`),
      ...about(
        long,
        'note',
        (them) => `Cut ${them} short at ${formatNumber(MOST.text)} characters.`,
      ),
      ...(unlit ? [UNLIT] : []),
    ],
  });
}
