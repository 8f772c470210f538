import {
  keyById,
  makeLight,
  makeNote,
  makeScene,
  makeToken,
  makeWall,
  UNITS,
  unwrap,
  type Edit,
  type Id,
  type ThingKind,
  type Things,
  type Wall,
} from '@darklantern/rules';
import type { PrepEditor } from './types';

/** Ends are in tiles. */
export const wall = (id: Id, ends: readonly number[], fields: Partial<Wall> = {}): Wall => {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = ends.map((tiles) => tiles * UNITS);
  return makeWall({ id, x1, y1, x2, y2, ...fields });
};

export const patch = <Kind extends ThingKind>(
  kind: Kind,
  { id }: { id: Id },
  fields: Partial<Things[Kind]>,
) => ({ op: 'patch', kind, id, fields }) as Edit;

/**
 * A bright hall over a vault, 12 tiles by 8. The wall between them, along row 4, has a secret door
 * at column 2, a door at column 5 and a gap at column 8. The hero stands at the hall's west end.
 */
export const CRYPT = {
  ...makeScene({ id: 'crypt', name: 'Crypt', width: 12, height: 8, ambientLight: 2 }),
  walls: keyById([
    wall('west', [0, 4, 2, 4]),
    wall('secret', [2, 4, 3, 4], { kind: 'secret' }),
    wall('middle', [3, 4, 5, 4]),
    wall('door', [5, 4, 6, 4], { kind: 'door' }),
    wall('east', [6, 4, 8, 4]),
    wall('far', [9, 4, 12, 4]),
  ]),
  lights: keyById([
    makeLight({ id: 'lamp', name: 'Lamp', x: 300, y: 300, inner: 1, outer: 2 }),
    makeLight({ id: 'wisp', name: 'Wisp', x: 900, y: 1500, inner: 1, outer: 2, hidden: true }),
  ]),
  notes: keyById([makeNote({ id: 'note', x: 0, y: 0, title: 'The butler did it' })]),
};

export const castOf = (player: Id) => [
  makeToken({ id: 'hero', name: 'Hero', side: 'party', owner: player, col: 0, row: 3 }),
  makeToken({ id: 'goblin', name: 'Goblin', col: 10, row: 1 }),
  makeToken({ id: 'ghoul', name: 'Ghoul', col: 8, row: 7, presence: 'lurking' }),
  makeToken({ id: 'assassin', name: 'Assassin', col: 3, row: 1, presence: 'hidden' }),
];

function found<T>(thing: T | undefined): T {
  if (thing === undefined) throw new Error('The crypt has no such thing.');
  return thing;
}

/** Adds the crypt, and finds its things again under their new ids. */
export function addCrypt(editor: PrepEditor, player: Id) {
  const scene = unwrap(editor.addScene(CRYPT, castOf(player)));
  const { tokens, scene: parts } = found(editor.board(scene));
  const named = <T extends { name: string }>(things: readonly T[], name: string) =>
    found(things.find((thing) => thing.name === name));
  const wallFrom = (col: number) =>
    found(Object.values(parts.walls).find(({ x1 }) => x1 === col * UNITS));
  return {
    scene,
    hero: named(tokens, 'Hero'),
    goblin: named(tokens, 'Goblin'),
    ghoul: named(tokens, 'Ghoul'),
    assassin: named(tokens, 'Assassin'),
    lamp: named(Object.values(parts.lights), 'Lamp'),
    wisp: named(Object.values(parts.lights), 'Wisp'),
    note: found(Object.values(parts.notes)[0]),
    west: wallFrom(0),
    secret: wallFrom(2),
    middle: wallFrom(3),
    door: wallFrom(5),
    far: wallFrom(9),
  };
}
