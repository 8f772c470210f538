import {
  keyById,
  makeLight,
  makeScene,
  makeToken,
  makeWall,
  SOURCE_PRESETS,
  UNITS,
  type GameSystem,
  type Id,
  type Token,
  type WallKind,
} from '@darklantern/rules';

const wallAlongColumn5 = (id: Id, from: number, to: number, kind: WallKind) =>
  makeWall({ id, kind, x1: 5 * UNITS, y1: from * UNITS, x2: 5 * UNITS, y2: to * UNITS });

/** An unlit porch and a hall with a brazier. The door between them is in row 3. */
export const CRYPT = makeScene({
  id: 'crypt',
  name: 'Crypt',
  width: 18,
  height: 8,
  walls: keyById([
    wallAlongColumn5('north', 0, 3, 'plain'),
    wallAlongColumn5('door', 3, 4, 'door'),
    wallAlongColumn5('south', 4, 7, 'plain'),
    wallAlongColumn5('window', 7, 8, 'window'),
  ]),
  lights: keyById([
    makeLight({ ...SOURCE_PRESETS.brazier, id: 'brazier', x: 9.5 * UNITS, y: 3.5 * UNITS }),
  ]),
});

export const BARREL = makeToken({ id: 'barrel', name: 'Barrel', kind: 'object', col: 9, row: 7 });

const readyMade = (system: GameSystem, isHero: boolean) =>
  system.readyMade.filter(({ token }) => (token.side === 'party') === isHero);

/** In the porch, dealt among the players. */
export const heroesOf = (system: GameSystem, players: readonly Id[]): Token[] =>
  readyMade(system, true).map(({ id, token }, i) =>
    makeToken({ ...token, id, owner: players[i % players.length], col: 1, row: i + 1 }),
  );

/** In the hall, with room for those that are two tiles wide. */
export const foesOf = (system: GameSystem): Token[] =>
  readyMade(system, false).map(({ id, token }, i) =>
    makeToken({ ...token, id, col: 10 + 3 * Math.floor(i / 3), row: 2 * (i % 3) + 1 }),
  );
