import { check, fail, ok, type Result } from '@darklantern/rules';
import * as v from 'valibot';
import { decodeBase64 } from '../files/base64';
import type { RawScene, RawLight, RawWall } from '../scene/raw';
import {
  colourOf,
  Entries,
  Flag,
  group,
  isFields,
  listing,
  maybe,
  Numeric,
  Place,
  Positive,
  readEach,
  type Fields,
} from '../files/fields';
import { readImage, type MapImage } from '../files/image';
import { checkCounts } from '../files/limits';
import { chain } from '../scene/segment';
import { about, countOf } from '../files/wording';

const FileSchema = group({
  resolution: group({
    map_origin: maybe(group({ x: maybe(Numeric), y: maybe(Numeric) })),
    map_size: maybe(group({ x: Positive, y: Positive })),
    pixels_per_grid: maybe(Numeric),
  }),
  line_of_sight: Entries,
  objects_line_of_sight: Entries,
  portals: Entries,
  lights: Entries,
  environment: maybe(group({ baked_lighting: maybe(Flag) })),
  image: maybe(v.string('must be text')),
});
type File = v.InferOutput<typeof FileSchema>;

const PortalSchema = group({
  bounds: v.tuple([Place, Place], 'must be two points'),
  closed: maybe(Flag),
});

const LightSchema = group({
  position: Place,
  range: v.pipe(Numeric, v.minValue(0, 'must be at least 0')),
  color: v.optional(v.unknown()),
  shadows: maybe(Flag),
});

export const isUvtt = (file: Fields): boolean =>
  isFields(file.resolution) || 'line_of_sight' in file;

export function readEmbedded(written: string): Result<MapImage> {
  const bytes = decodeBase64(written);
  return bytes ? readImage(bytes) : fail('This image is not valid base64.');
}

function sizeOf({ resolution }: File, image: MapImage | null): Place | null {
  const { map_size: size, pixels_per_grid: cell = 0 } = resolution;
  if (size) return size;
  return image && cell >= 1 ? { x: image.pixelWidth / cell, y: image.pixelHeight / cell } : null;
}

const segmentsIn = ({ line_of_sight = [], objects_line_of_sight = [], portals = [] }: File) =>
  [...line_of_sight, ...objects_line_of_sight].reduce<number>(
    (total, line) => total + (Array.isArray(line) ? line.length - 1 : 0),
    portals.length,
  );

function closeOutline(points: readonly Place[]): readonly Place[] {
  const [first, last] = [points[0], points.at(-1)];
  const open = first && last && points.length > 2 && (first.x !== last.x || first.y !== last.y);
  return open ? [...points, first] : points;
}

function readGeometry(file: File) {
  const { x: left = 0, y: top = 0 } = file.resolution.map_origin ?? {};
  const onMap = ({ x, y }: Place): Place => ({ x: x - left, y: y - top });
  const wallsAlong = (points: readonly Place[], traits: Partial<RawWall> = {}): RawWall[] =>
    chain(points.map(onMap)).map((segment) => ({ ...segment, ...traits }));

  const lines = readEach(listing(Place), file.line_of_sight, 'wall line');
  const props = readEach(listing(Place), file.objects_line_of_sight, 'object outline');
  const portals = readEach(PortalSchema, file.portals, 'portal');
  const lights = readEach(LightSchema, file.lights, 'light');
  const open = countOf(portals.read, ({ closed }) => closed === false);
  return {
    walls: [
      ...lines.read.flatMap((line) => wallsAlong(line)),
      ...props.read.flatMap((outline) => wallsAlong(closeOutline(outline), { kind: 'terrain' })),
      ...portals.read.flatMap(({ bounds, closed = true }) =>
        wallsAlong(bounds, { kind: 'door', door: closed ? 'closed' : 'open' }),
      ),
    ],
    lights: lights.read.map(({ position, range, color, shadows }): RawLight => ({
      ...onMap(position),
      inner: range / 2,
      outer: range,
      colour: colourOf(color),
      throughWalls: shadows === false,
    })),
    notices: [
      ...about(
        open,
        'open door',
        (them) => `Imported ${them}. Dungeondraft writes its windows that way too.`,
      ),
      ...about(
        props.read.length,
        'object outline',
        (them) =>
          `Imported ${them} as terrain walls, so that an object is seen and casts a shadow.`,
      ),
      ...[lines, props, portals, lights].flatMap(({ notices }) => notices),
    ],
  };
}

export function readUvtt(fields: Fields, name: string): Result<RawScene> {
  const checked = check(FileSchema, fields, 'This Universal VTT file');
  if (!checked.ok) return checked;
  const file = checked.value;
  const bulk = checkCounts(segmentsIn(file), file.lights?.length ?? 0);
  if (!bulk.ok) return bulk;
  const embedded = file.image ? readEmbedded(file.image) : null;
  const image = embedded?.ok ? embedded.value : null;
  const size = sizeOf(file, image);
  if (!size) return fail('This Universal VTT file is not valid: the map size is missing.');

  const { walls, lights, notices } = readGeometry(file);
  if (!embedded) notices.push('The file holds no image.');
  else if (!embedded.ok) notices.push(`Left out the map’s image. ${embedded.error}`);
  if (!file.resolution.map_size) notices.push('Took the map’s size from its image.');
  const box = { x: 0, y: 0, width: size.x, height: size.y };
  const art = { box, image, baked: file.environment?.baked_lighting };
  return ok({ name, width: size.x, height: size.y, walls, lights, art, notices });
}
