import {
  centreOf,
  keyById,
  makeFloor,
  makeLight,
  makeNote,
  makeScene,
  makeToken,
  makeWall,
  SOURCE_PRESETS,
  UNITS,
  type DemoRole,
  type Floor,
  type GameSystem,
  type Light,
  type Scene,
  type Tile,
  type Token,
  type Wall,
} from '@darklantern/rules';
import { layFloor } from '@darklantern/maps';
import { DEMO_NAME } from './hints';

/**
 * `#` rock, `~` water, `>` stairs; `*` a brazier, `c` a candle, `F` the cold fire, `R` its rune.
 * `1` `2` `3` are the heroes; `g` goblins, `l` one lying in wait, `S` the scarecrow, `W` a shade;
 * `b` barrels, `h` hay, `$` a chest.
 */
const PLAN = `
##############################
#bb.......h########....#######
#..*....S.h#######..~~..##.$.#
#..................~~~~.##.c.#
#...g......#######.~~~~l##...#
#......g...#######..~~..###.##
#.g......*.########....####.##
#..........##########.#####.##
#####.#########c.............#
#####.#########..............#
#*.......######..#...#...#...#
#........######..............#
#..#.....######..............#
#>..2...................W....#
#>....1............R..F......#
#>..3........................#
#..#.....######..............#
#........######..#...#...#...#
#b.......######c.............#
##############################`
  .trim()
  .split('\n');

const tilesLettered = (letters: string): Tile[] =>
  PLAN.flatMap((line, row) =>
    [...line].flatMap((letter, col) => (letters.includes(letter) ? [{ col, row }] : [])),
  );

const GROUND = PLAN.flatMap((line, row) =>
  [...line].flatMap((letter, col) => (letter === '#' ? [] : [{ col, row }])),
);

/** A wall along the top or the left edge of a tile. */
function edge(
  id: string,
  kind: Wall['kind'],
  side: 'top' | 'left',
  col: number,
  row: number,
): Wall {
  const [x1, y1] = [col * UNITS, row * UNITS];
  return makeWall({
    id,
    kind,
    x1,
    y1,
    x2: side === 'top' ? x1 + UNITS : x1,
    y2: side === 'top' ? y1 : y1 + UNITS,
  });
}

const DOORS = [
  edge('guardroom-door', 'door', 'top', 5, 10),
  edge('passage-door', 'door', 'left', 11, 3),
  edge('cistern-gate', 'portcullis', 'top', 21, 8),
  edge('alcove', 'secret', 'top', 27, 8),
];

const floors = (kind: Floor['kind'], tiles: Tile[]): Floor[] =>
  layFloor(tiles).patches.map((patch, i) => makeFloor({ ...patch, id: `${kind}-${i}`, kind }));

const lights = (
  letter: string,
  preset: keyof typeof SOURCE_PRESETS,
  fields: Partial<Light> = {},
): Light[] =>
  tilesLettered(letter).map((tile, i) =>
    makeLight({ ...SOURCE_PRESETS[preset], ...centreOf(tile), id: `${preset}-${i}`, ...fields }),
  );

function demoScene(): Scene {
  const walls = layFloor(GROUND).walls.map((wall, i) => makeWall({ ...wall, id: `wall-${i}` }));
  const note = makeNote({
    id: 'alcove-note',
    ...centreOf({ col: 27, row: 6 }),
    title: 'The secret door',
    text: 'The rune points here. Only you can see this note and the door; open it when the party finds it.',
  });
  return {
    ...makeScene({ id: 'demo', name: DEMO_NAME, width: PLAN[0]?.length ?? 0, height: PLAN.length }),
    walls: keyById([...walls, ...DOORS]),
    floors: keyById([
      ...floors('stone', GROUND),
      ...floors('water', tilesLettered('~')),
      ...floors('stairs', tilesLettered('>')),
    ]),
    lights: keyById([
      ...lights('*', 'brazier'),
      ...lights('c', 'candle', { fuel: null, portable: true }),
      ...lights('F', 'coldFire', { inner: 4, outer: 7 }),
    ]),
    notes: keyById([note]),
  };
}

function demoTokens(system: GameSystem): Token[] {
  const place = (letter: string, id: string, fields: Pick<Token, 'name'> & Partial<Token>) =>
    tilesLettered(letter).map((tile, i, all) => {
      const number = all.length > 1 && fields.kind !== 'object' ? ` ${i + 1}` : '';
      return makeToken({
        ...fields,
        ...tile,
        id: all.length > 1 ? `${id}-${i + 1}` : id,
        name: fields.name + number,
        scene: 'demo',
      });
    });
  const cast = (role: DemoRole) => {
    const found = system.readyMade.find((model) => model.role === role);
    if (!found) throw new Error(`${system.name} has no ready-made ${role}.`);
    return found.token;
  };
  const scenery = { kind: 'object', side: 'neutral', colour: '#a98352' } as const;
  return [
    ...place('1', 'hero-1', cast('fighter')),
    ...place('2', 'hero-2', cast('archer')),
    ...place('3', 'hero-3', {
      ...cast('mage'),
      light: { ...SOURCE_PRESETS.darkLantern, on: false },
    }),
    ...place('g', 'goblin', cast('goblin')),
    ...place('l', 'lurker', { ...cast('goblin'), name: 'Goblin lookout', presence: 'lurking' }),
    ...place('S', 'scarecrow', cast('scarecrow')),
    ...place('W', 'shade', { ...cast('shade'), shownByDarkness: true }),
    ...place('R', 'rune', {
      ...scenery,
      name: 'Rune',
      icon: 'rune-stone',
      colour: '#ad97ff',
      flammable: 'no',
      shownByDarkness: true,
      locked: true,
    }),
    ...place('b', 'barrel', { ...scenery, name: 'Barrel', icon: 'barrel' }),
    ...place('h', 'hay', {
      ...scenery,
      name: 'Hay',
      icon: 'round-straw-bale',
      flammable: 'highly',
      fireDamage: 'vulnerable',
    }),
    ...place('$', 'chest', { ...scenery, name: 'Chest', icon: 'locked-chest' }),
  ];
}

export const demoDungeon = (system: GameSystem) => ({
  scene: demoScene(),
  tokens: demoTokens(system),
});
