import {
  keyById,
  makeLight,
  makeScene,
  makeWall,
  UNITS,
  type Light,
  type Point,
  type Scene,
  type Source,
  type Tile,
  type Wall,
} from '../../model';

// For tests: scenes given in tiles, and drawn as text.

export type TestWall = readonly [
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  fields?: Partial<Wall>,
];

export const at = (x: number, y: number): Point => ({
  x: Math.round(x * UNITS),
  y: Math.round(y * UNITS),
});

/** Their ids are w0, w1 and so on. */
export const wallsOf = (walls: readonly TestWall[]): Scene['walls'] =>
  keyById(
    walls.map(([x1, y1, x2, y2, fields], i) => {
      const [from, to] = [at(x1, y1), at(x2, y2)];
      return makeWall({ id: `w${i}`, x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...fields });
    }),
  );

export const box = (left: number, top: number, right: number, bottom: number): TestWall[] => [
  [left, top, right, top],
  [right, top, right, bottom],
  [right, bottom, left, bottom],
  [left, bottom, left, top],
];

export const lamp = (id: string, point: Point, source: Source & Partial<Light>): Light =>
  makeLight({ ...source, ...point, id });

export const sceneWith = (walls: readonly TestWall[] = [], fields: Partial<Scene> = {}): Scene => ({
  ...makeScene({ id: 'sketch', name: 'Sketch', width: 12, height: 12 }),
  walls: wallsOf(walls),
  ...fields,
});

export const draw = (scene: Scene, mark: (tile: Tile) => string): string[] =>
  Array.from({ length: scene.height }, (_, row) =>
    Array.from({ length: scene.width }, (_, col) => mark({ col, row })).join(''),
  );
