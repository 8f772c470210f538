import { check, fail, FEET_PER_TILE, ok, type Result, type Scene } from '@darklantern/rules';
import * as v from 'valibot';
import type { RawScene } from '../scene/raw';
import {
  Entries,
  Flag,
  group,
  isFields,
  maybe,
  Numeric,
  Positive,
  Text,
  type Fields,
  type Place,
} from '../files/fields';
import { checkCounts } from '../files/limits';
import { count, formatNumber, listOf } from '../files/wording';
import { DarknessRange, isActive, readFoundryLights } from './foundry-lights';
import { readFoundryNotes, readJournal, type Journal } from './foundry-notes';
import { readFoundryWalls } from './foundry-walls';

const GridSchema = v.pipe(
  v.unknown(),
  v.transform((grid): unknown => (isFields(grid) ? grid : { size: grid })),
  group({
    size: maybe(Positive),
    distance: maybe(Positive),
    type: maybe(Numeric),
    units: maybe(Text),
  }),
);

const SceneSchema = group({
  name: maybe(Text),
  width: Positive,
  height: Positive,
  padding: maybe(Numeric),
  grid: maybe(GridSchema),
  walls: Entries,
  lights: Entries,
  notes: Entries,
  tokens: Entries,
  tiles: Entries,
  drawings: Entries,
  sounds: Entries,
  regions: Entries,
  tokenVision: maybe(Flag),

  // Up to version 9.
  gridDistance: maybe(Positive),
  gridType: maybe(Numeric),
  gridUnits: maybe(Text),
  img: maybe(Text),
  shiftX: maybe(Numeric),
  shiftY: maybe(Numeric),

  // From version 10.
  background: maybe(group({ src: maybe(Text), offsetX: maybe(Numeric), offsetY: maybe(Numeric) })),

  // Up to version 11.
  darkness: maybe(Numeric),
  globalLight: maybe(Flag),
  globalLightThreshold: maybe(Numeric),

  // From version 12.
  environment: maybe(
    group({
      darknessLevel: maybe(Numeric),
      globalLight: maybe(
        group({ enabled: maybe(Flag), bright: maybe(Flag), darkness: DarknessRange }),
      ),
    }),
  ),
});
type FoundryScene = v.InferOutput<typeof SceneSchema>;

const GRID = { none: 0, square: 1 };
const DEFAULTS = { size: 100, padding: 0.25 };

const isScene = (fields: Fields): boolean =>
  ('grid' in fields && ('width' in fields || 'walls' in fields)) ||
  ('width' in fields && 'height' in fields && ('walls' in fields || 'lights' in fields));

const entriesOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** A .db only ever appends: a later line replaces or deletes an earlier one with its id. */
function latest(documents: readonly Fields[]): Fields[] {
  const byId = new Map(documents.map((document) => [document._id ?? document, document]));
  return [...byId.values()].filter((document) => !document.$$deleted);
}

/** The scenes among some documents, each of which may be a scene or an adventure. */
export function findFoundryScenes(
  documents: readonly Fields[],
): { readonly fields: Fields; readonly journal: Journal }[] {
  return latest(documents).flatMap((document) => {
    const scenes = isScene(document) ? [document] : entriesOf(document.scenes).filter(isFields);
    const journal = readJournal(entriesOf(document.journal));
    return scenes.filter(isScene).map((fields) => ({ fields, journal }));
  });
}

function ambientLightOf(scene: FoundryScene, darkness: number): Scene['ambientLight'] {
  if (scene.tokenVision === false) return 2;
  const { enabled, bright, ...global } = scene.environment?.globalLight ?? {
    enabled: scene.globalLight,
    bright: darkness < 0.5,
    darkness: { max: scene.globalLightThreshold },
  };
  if (!enabled || !isActive(global.darkness, darkness)) return 0;
  return bright ? 2 : 1;
}

function describeGrid(scene: FoundryScene, distance: number, type: number): string[] {
  const units = scene.grid?.units ?? scene.gridUnits ?? 'ft';
  return [
    scene.grid?.size === undefined &&
      `The scene gives no grid size, so Foundry’s usual ${DEFAULTS.size} pixels was assumed.`,
    type === GRID.none && 'The scene has no grid in Foundry, so it was given square tiles.',
    distance !== FEET_PER_TILE &&
      `A square is ${formatNumber(distance)} ${units} in Foundry, and became one tile of ${FEET_PER_TILE} ft. Lights reach as many squares as they did.`,
  ].filter((notice) => notice !== false);
}

function describeLeftOut(scene: FoundryScene): string[] {
  const parts = (['token', 'tile', 'drawing', 'sound', 'region'] as const).flatMap((noun) => {
    const amount = scene[`${noun}s`]?.length ?? 0;
    return amount > 0 ? count(amount, noun) : [];
  });
  return parts.length > 0 ? [`Left out Foundry’s ${listOf(parts)}.`] : [];
}

export function readFoundry(fields: Fields, name: string, journal: Journal): Result<RawScene> {
  const checked = check(SceneSchema, fields, 'This Foundry scene');
  if (!checked.ok) return checked;
  const scene = checked.value;
  const { grid, background, padding = DEFAULTS.padding } = scene;
  const type = grid?.type ?? scene.gridType ?? GRID.square;
  if (type !== GRID.square && type !== GRID.none)
    return fail('This Foundry scene has a hex grid, and only square grids can be imported.');

  const bulk = checkCounts(scene.walls?.length ?? 0, scene.lights?.length ?? 0);
  if (!bulk.ok) return bulk;

  const size = grid?.size ?? DEFAULTS.size;
  const distance = grid?.distance ?? scene.gridDistance ?? FEET_PER_TILE;
  const darkness = scene.environment?.darknessLevel ?? scene.darkness ?? 0;
  // Multiplying by the reciprocal rounds as Foundry does; dividing can differ by a whole tile.
  const margin = (pixels: number) => Math.ceil(padding * pixels * (1 / size)) * size;
  const [left, top] = [margin(scene.width), margin(scene.height)];
  const toTiles = ({ x, y }: Place): Place => ({ x: (x - left) / size, y: (y - top) / size });

  const walls = readFoundryWalls(scene.walls, toTiles);
  const lights = readFoundryLights(scene.lights, toTiles, { distance, darkness });
  const notes = readFoundryNotes(scene.notes, toTiles, journal);
  const ambientLight = ambientLightOf(scene, darkness);
  const [width, height] = [scene.width / size, scene.height / size];
  const x = -(background?.offsetX ?? scene.shiftX ?? 0) / size;
  const y = -(background?.offsetY ?? scene.shiftY ?? 0) / size;
  return ok({
    name: scene.name ?? name,
    width,
    height,
    walls: walls.walls,
    lights: lights.lights,
    notes: notes.notes,
    ambientLight,
    art: { box: { x, y, width, height }, image: null, path: background?.src ?? scene.img },
    notices: [
      ...describeGrid(scene, distance, type),
      ...[walls, lights, notes].flatMap(({ notices }) => notices),
      ...describeLeftOut(scene),
      ...(ambientLight > 0 ? ['Foundry lights this whole scene, so it has ambient light.'] : []),
    ],
  });
}
