import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { readMap } from '@darklantern/maps';
import {
  EMPTY_MASK,
  keyById,
  makeLight,
  makeToken,
  maskOfScene,
  moveAlong,
  opens,
  sightThrough,
  SOURCE_PRESETS,
  SQUARES,
  subtractMask,
  unionMasks,
  UNITS,
  unwrap,
  type Board,
  type Point,
  type Scene,
  type Tile,
  type Wall,
} from '@darklantern/rules';
import { Scenario } from '@darklantern/rules/scenario';
import {
  canStep,
  checkWalls,
  cleanedWallsOf,
  lightingOf,
  sightPolygon,
  sourcesOf,
  visionOf,
} from '@darklantern/rules/sight';
import { compute, computeViewport, type Segments } from 'visibility-polygon';
import { cpuMsOf } from './figures';
import { generateDungeon, seeded } from './sight-dungeon';

const CAVERNS = process.env.CAVERNS ?? '../shared/maps/fvtt11-greater-caverns.json';
const RADIUS = 8;
const ROUNDS = 7;

/** Every result is added in, so that no work can be optimised away. */
let checksum = 0;

/** Microseconds of CPU for each input. */
function timeOnce<Input>(inputs: readonly Input[], work: (input: Input) => number): number {
  const ms = cpuMsOf(() => {
    for (const input of inputs) checksum += work(input);
  });
  return (ms * 1000) / inputs.length;
}

/** The median round, after one to warm up. Each round's inputs are made before its clock starts. */
function time<Input>(prepare: () => readonly Input[], work: (input: Input) => number): number {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => {
    const inputs = prepare();
    globalThis.gc?.();
    // Threads sweep up after a collection, and their time would be charged to the round.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60);
    return timeOnce(inputs, work);
  });
  return rounds.slice(1).sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN;
}

function tilesIn(scene: Scene, seed: string, length: number): Tile[] {
  const draw = seeded(seed);
  return Array.from({ length }, () => ({ col: draw(scene.width), row: draw(scene.height) }));
}

const withLights = (scene: Scene, count: number): Scene => ({
  ...scene,
  ambientLight: 0,
  tracksLight: true,
  lights: keyById(
    tilesIn(scene, 'lights', count).map((tile, i) =>
      makeLight({
        ...(i % 10 === 0 ? SOURCE_PRESETS.darkLantern : SOURCE_PRESETS.torch),
        ...SQUARES.centreOf(tile),
        id: `light-${i}`,
      }),
    ),
  ),
});

/** The peer needs walls that do not cross, so it is given ours ready cleaned. It has no terrain. */
function peerOf(scene: Scene) {
  const opaque = cleanedWallsOf(scene).filter(({ wall }) => sightThrough(wall) !== 'clear');
  const segments: Segments = opaque.map(({ x1, y1, x2, y2 }) => [
    [x1, y1],
    [x2, y2],
  ]);
  const boxes = Float64Array.from(
    opaque.flatMap(({ x1, y1, x2, y2 }) => [
      Math.min(x1, x2),
      Math.min(y1, y2),
      Math.max(x1, x2),
      Math.max(y1, y2),
    ]),
  );
  const reach = RADIUS * UNITS;
  function near({ x, y }: Point): Segments {
    const found: Segments = [];
    for (let i = 0; i < segments.length; i++) {
      if ((boxes[i * 4] ?? 0) > x + reach || (boxes[i * 4 + 2] ?? 0) < x - reach) continue;
      if ((boxes[i * 4 + 1] ?? 0) > y + reach || (boxes[i * 4 + 3] ?? 0) < y - reach) continue;
      const segment = segments[i];
      if (segment) found.push(segment);
    }
    return found;
  }
  return {
    sight: ({ x, y }: Point) => compute([x, y], segments).length,
    light: (at: Point) => compute([at.x, at.y], near(at)).length,
    lightInViewport: ({ x, y }: Point) =>
      computeViewport([x, y], near({ x, y }), [x - reach, y - reach], [x + reach, y + reach])
        .length,
  };
}

/** With `cold`, each step gets its own copy of the lights, so that it finds none worked out. */
function timeStep(scene: Scene, cold: boolean): number {
  const bearer = makeToken({ id: 'bearer', name: 'Bearer', light: SOURCE_PRESETS.torch });
  const copyLights = () => keyById(Object.values(scene.lights).map((light) => ({ ...light })));
  let round = 0;
  const prepare = () =>
    tilesIn(scene, `steps ${round++}`, 150).map((tile): Board => {
      const lights = cold ? copyLights() : scene.lights;
      // Files the lights by district, as placing one does, and works out none of them.
      lightingOf({ scene: { ...scene, lights }, tokens: [] });
      return { scene: { ...scene, lights }, tokens: [{ ...bearer, ...tile }] };
    });
  let explored = EMPTY_MASK;
  return time(prepare, (board) => {
    const vision = visionOf(board, board.tokens);
    const { col, row } = board.tokens[0] ?? bearer;
    let levels = 0;
    for (let down = -RADIUS; down <= RADIUS; down++)
      for (let across = -RADIUS; across <= RADIUS; across++)
        levels += vision.lighting.levelAt({ col: col + across, row: row + down });
    const found = subtractMask(vision.mask(), explored);
    explored = unionMasks(explored, vision.mask());
    return levels + found.rows.length;
  });
}

/** The relay's work for one move of one tile, among five torch-bearers who each walk at random. */
function timeMove(scene: Scene): number {
  const table = new Scenario('open-tabletop', { ...scene, id: 'hall' });
  const heroes = tilesIn(scene, 'heroes', 5).map((tile, i) => {
    table.place(`hero-${i}`, { ...tile, owner: 'ann', light: SOURCE_PRESETS.torch });
    return `hero-${i}`;
  });
  const draw = seeded('walk');
  const prepare = () => Array.from({ length: 40 }, () => heroes).flat();
  return time(prepare, (id) => {
    const token = table.token(id);
    const to = Array.from({ length: 20 }, () => ({
      col: token.col + draw(3) - 1,
      row: token.row + draw(3) - 1,
    })).find((tile) => canStep(scene, token, tile));
    return table.play('ann', moveAlong(table.state, token, [to ?? token])).effects.length;
  });
}

/** From an edit of one wall to the first polygon after it. A scene with a new id is meshed afresh. */
function timeEdit(
  scene: Scene,
  edit: (wall: Wall, turn: number) => Wall,
  { count = 40, afresh = false } = {},
): number {
  const doors = Object.values(scene.walls).filter(opens).slice(0, count);
  let turn = 0;
  const prepare = () =>
    doors.map((door) => ({
      at: { x: door.x1 + 40, y: door.y1 + 90 },
      edited: {
        ...scene,
        walls: { ...scene.walls, [door.id]: edit(door, ++turn) },
        id: afresh ? `${scene.id}-${turn}` : scene.id,
      },
    }));
  return time(prepare, ({ at, edited }) => sightPolygon(edited, at).points.length);
}

/** How many times as fast a moved wall is as cleaning and meshing the whole scene again. */
function measureMovedWall(scene: Scene, count: number): number {
  const moveEnd = (axis: 'x2' | 'y2') => (wall: Wall, turn: number) => ({
    ...wall,
    [axis]: wall[axis] + 1 + (turn % 97),
  });
  const local = timeEdit(scene, moveEnd('x2'), { count });
  const afresh = timeEdit(scene, moveEnd('y2'), { count: count / 4, afresh: true });
  say('moving a wall, or meshing afresh', local, afresh);
  return afresh / local;
}

function heapNow(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

const say = (label: string, micros: number, peer?: number): void =>
  console.log(
    `  ${label.padEnd(34)}${micros.toFixed(1).padStart(10)} µs` +
      (peer ? `   peer ${peer.toFixed(0).padStart(6)} µs   ${(peer / micros).toFixed(1)}x` : ''),
  );

function measure(load: () => Scene) {
  const before = heapNow();
  const scene = withLights(load(), 200);
  const board = { scene, tokens: [] };
  checksum += sourcesOf(board).reduce((sum, { polygon }) => sum + polygon.points.length, 0);
  const everywhere = maskOfScene(scene);
  checksum += lightingOf(board).divide(everywhere).lit.rows.length + cleanedWallsOf(scene).length;
  const heap = heapNow() - before;
  const walls = Object.keys(scene.walls).length;
  console.log(`${scene.name}: ${scene.width}x${scene.height} tiles, ${walls} walls, 200 lights`);

  const peer = peerOf(scene);
  const views = (count: number) => () => tilesIn(scene, 'views', count).map(SQUARES.centreOf);
  const light = time(views(50_000), (at) => sightPolygon(scene, at, RADIUS).points.length);
  const peerLight = Math.min(time(views(500), peer.light), time(views(500), peer.lightInViewport));
  const sight = time(views(50_000), (at) => sightPolygon(scene, at).points.length);
  const peerSight = time(views(12), peer.sight);
  const step = timeStep(scene, true);
  say('one radius-8 light polygon', light, peerLight);
  say('one unbounded sight polygon', sight, peerSight);
  say('a step, with every light afresh', step, peerSight);
  say('a whole move, through resolve', timeMove(scene));
  say('a step, with still lights kept', timeStep(scene, false));
  say(
    'opening a door',
    timeEdit(scene, (door) => ({ ...door, door: 'open' })),
  );
  const wall = measureMovedWall(scene, 40);
  console.log(`  heap for the scene, its mesh and every light: ${heap.toFixed(1)} MB`);
  return {
    step,
    light: peerLight / light,
    sight: peerSight / sight,
    stepRatio: peerSight / step,
    wall,
  };
}

console.log(`Node ${process.version} on ${cpus()[0]?.model ?? 'an unknown processor'}`);
const dungeon = measure(() => generateDungeon(5_000));
const results = [dungeon];
if (existsSync(CAVERNS))
  results.push(
    measure(() => {
      const [first] = unwrap(readMap(readFileSync(CAVERNS))).scenes;
      if (!first) throw new Error(`${CAVERNS} holds no scene.`);
      return first.scene;
    }),
  );
else console.log(`Skipped the Foundry map: there is no ${CAVERNS}. Set CAVERNS to its path.`);

const large = withLights(generateDungeon(50_000), 2_000);
console.log(`${large.name}: ${large.width}x${large.height} tiles, 2000 lights`);
say(
  'cleaning and meshing, once',
  timeOnce([large], (scene) => Number(checkWalls(scene).ok)),
);
const largeStep = timeStep(large, true);
say('a step, with every light afresh', largeStep);
console.log(
  `  ${(largeStep / dungeon.step).toFixed(2)} times the cost of a step among 5,000 walls`,
);
const largeWall = measureMovedWall(large, 4);
console.log(`Checksum ${checksum}`);

const lowest = (key: keyof typeof dungeon) =>
  Number(Math.min(...results.map((result) => result[key])).toFixed(1));
console.log(
  JSON.stringify({
    lightRatio: lowest('light'),
    sightRatio: lowest('sight'),
    stepRatio: lowest('stepRatio'),
    wallRatio: Math.min(lowest('wall'), Number(largeWall.toFixed(1))),
  }),
);
