import * as v from 'valibot';
import type { RawNote } from '../scene/raw';
import {
  group,
  isFields,
  listing,
  maybe,
  Numeric,
  readEach,
  Text,
  type Fields,
} from '../files/fields';

const Cell = group({ col: Numeric, row: Numeric });

const DoorSchema = group({ desc: maybe(Text), trap: maybe(Text), secret: maybe(Text) });
const Box = group({ north: Numeric, south: Numeric, west: Numeric, east: Numeric });

const RoomSchema = group({
  ...Box.entries,
  id: Text,
  /** The parts of a room that is not one rectangle. */
  blocks: maybe(listing(Box)),
  contents: maybe(group({ summary: maybe(Text), detail: v.optional(v.unknown()) })),
  doors: maybe(v.record(v.string(), listing(DoorSchema), 'must be an object')),
});

const FeatureSchema = group({
  summary: maybe(Text),
  detail: maybe(Text),
  marks: listing(Cell),
});

const capitalised = (key: string) =>
  key.charAt(0).toUpperCase() + key.slice(1).replaceAll('_', ' ');

/** donjon wraps its lines by hand, and writes "--" for a rule between paragraphs. */
function prose(value: unknown): string {
  if (typeof value === 'string') return value === '--' ? '' : value.replace(/\s+/g, ' ').trim();
  if (Array.isArray(value)) return value.map(prose).filter(Boolean).join('\n');
  if (!isFields(value)) return typeof value === 'number' ? String(value) : '';
  return Object.entries(value)
    .map(([key, inner]) => [capitalised(key), prose(inner)])
    .flatMap(([label, words]) => (words ? `${label}: ${words}` : []))
    .join('\n');
}

const paragraphs = (...texts: string[]) => texts.filter(Boolean).join('\n\n');

function roomNote(room: v.InferOutput<typeof RoomSchema>): RawNote {
  const { north, south, west, east } = room.blocks?.[0] ?? room;
  const doors = Object.entries(room.doors ?? {}).flatMap(([side, list]) =>
    list.map(({ desc = 'Door', trap, secret }) =>
      prose([`${capitalised(side)}: ${desc}`, secret, trap]),
    ),
  );
  return {
    x: (west + east + 1) / 2,
    y: (north + south + 1) / 2,
    title: [`Room ${room.id}`, room.contents?.summary].filter(Boolean).join(': '),
    text: paragraphs(prose(room.contents?.detail), doors.join('\n')),
  };
}

const valuesOf = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null ? Object.values(value).filter(Boolean) : [];

/** A note for each room and corridor feature, and one in the corner for the whole dungeon. */
export function readDonjonNotes(file: Fields): { notes: RawNote[]; notices: string[] } {
  const rooms = readEach(RoomSchema, valuesOf(file.rooms), 'room description');
  const features = readEach(FeatureSchema, valuesOf(file.corridor_features), 'corridor feature');
  const wandering = prose(file.wandering_monsters);
  const general = paragraphs(prose(file.details), wandering && `Wandering monsters\n${wandering}`);
  return {
    notes: [
      ...rooms.read.map(roomNote),
      ...features.read.flatMap(({ summary = 'Corridor', detail, marks }) => {
        const text = prose(detail);
        return marks.map(({ col, row }) => ({ x: col + 0.5, y: row + 0.5, title: summary, text }));
      }),
      ...(general ? [{ x: 0.5, y: 0.5, title: 'About this dungeon', text: general }] : []),
    ],
    notices: [...rooms.notices, ...features.notices],
  };
}
