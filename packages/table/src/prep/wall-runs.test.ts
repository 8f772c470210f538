import { keyById, makeScene, UNITS, unwrap } from '@darklantern/rules';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { patch, wall } from './test-crypt';
import { testSeats } from './test-table';

beforeEach(() => void vi.useFakeTimers());
const seats = (status) => testSeats(vi.runAllTimers, status);

const endsOf = ({ x1, y1, x2, y2 }) => [x1, y1, x2, y2].map((at) => at / UNITS);
const wallsIn = (state, scene) =>
  Object.values(state.scenes[scene].walls)
    .map((thing) => `${thing.kind} ${endsOf(thing)}`)
    .sort();

/** What a player is sent of these walls, with ids struck out. */
function published(walls) {
  const { table, ann, deliver } = seats('prep');
  const plan = makeScene({ id: 's', name: 'S', width: 20, height: 20, walls: keyById(walls) });
  const scene = unwrap(ann.editor.addScene(plan));
  unwrap(ann.editor.show(scene));
  deliver();
  const sent = table.rows.find(({ action }) => action.type === 'publish').action.scene.walls;
  expect(Object.keys(sent)).toEqual(Object.keys(sent).sort());
  return Object.values(sent)
    .map((thing) => JSON.stringify(thing).replace(/[0-9a-f]{16}"/, 'ID'))
    .sort();
}

describe('a published secret door is, to the byte, a wall drawn in one piece', () => {
  const secret = { kind: 'secret', door: 'locked' };
  test.each([
    [
      'between two walls',
      [wall('a', [0, 1, 3, 1]), wall('s', [4, 1, 3, 1], secret), wall('b', [6, 1, 4, 1])],
      [0, 1, 6, 1],
    ],
    ['at a wall’s end', [wall('s', [1, 0, 1, 1], secret), wall('a', [1, 5, 1, 1])], [1, 5, 1, 0]],
    ['standing alone', [wall('s', [1, 1, 2, 1], secret)], [1, 1, 2, 1]],
    [
      'beside another',
      [wall('a', [0, 0, 2, 0]), wall('s', [2, 0, 3, 0], secret), wall('t', [3, 0, 4, 0], secret)],
      [0, 0, 4, 0],
    ],
    [
      'a hair short of its wall',
      [wall('a', [0, 0, 2, 0]), wall('s', [2 + 1 / 32, 0, 3, 0], secret)],
      [0, 0, 3, 0],
    ],
    [
      'rounded onto a slant',
      [
        wall('a', [0, 0, 3, 329 / 256]),
        wall('s', [3, 329 / 256, 4, 439 / 256], secret),
        wall('b', [4, 439 / 256, 7, 3]),
      ],
      [0, 0, 7, 3],
    ],
  ])('%s', (_, walls, whole) => {
    expect(published(walls)).toEqual(published([wall('whole', whole)]));
  });

  test('down to the tag that a wall drawn by hand has in its id', () => {
    const sent = published([wall('drawn.a', [0, 0, 3, 0]), wall('s', [3, 0, 4, 0], secret)]);
    expect(sent).toEqual(published([wall('drawn.whole', [0, 0, 4, 0])]));
    expect(sent[0]).toContain('"drawn.ID');
  });

  test('and short walls in a row are joined whether or not they hide one', () => {
    const row = (kind) =>
      [0, 1, 2].map((x) => wall(`w${x}`, [x, 0, x + 1, 0], x === 1 ? { kind } : {}));
    expect(published(row('secret'))).toEqual(published(row('plain')));
  });
});

test('corners, gaps, one-way walls and other kinds are not joined', () => {
  const walls = [
    wall('a', [0, 0, 2, 0]),
    wall('corner', [2, 0, 2, 2]),
    wall('one-way', [2, 0, 4, 0], { blocksFrom: 'left' }),
    wall('window', [2, 2, 2, 3], { kind: 'window' }),
    wall('apart', [2, 4, 2, 5]),
  ];
  expect(published(walls)).toHaveLength(5);
});

describe('at the table', () => {
  const REST = ['door 5,4,6,4', 'plain 6,4,8,4', 'plain 9,4,12,4'];

  test('setting a secret door in a wall sends the players nothing', () => {
    const { table, ann, bob, deliver, scene, far } = seats('shown');
    const rows = table.rows.length;
    unwrap(
      ann.editor.edit(scene, [
        patch('walls', far, { x2: 10 * UNITS }),
        { op: 'put', kind: 'walls', thing: wall('s', [10, 4, 11, 4], { kind: 'secret' }) },
        { op: 'put', kind: 'walls', thing: wall('t', [11, 4, 12, 4]) },
      ]),
    );
    deliver();
    expect(Object.keys(bob.editor.board(scene).scene.walls)).toHaveLength(8);
    unwrap(ann.history.act({ type: 'door', scene, wall: 's', to: 'locked' }));
    unwrap(ann.history.undo());
    unwrap(ann.history.undo());
    deliver();
    expect(bob.editor.board(scene).scene.walls[far.id]).toEqual(far);
    expect(table.rows).toHaveLength(rows);
  });

  test('an open one is a gap, and closes to an unbroken wall again', () => {
    const { table, ann, deliver, scene, secret } = seats('shown');
    const closed = wallsIn(table.state, scene);
    unwrap(ann.history.act({ type: 'door', scene, wall: secret.id, to: 'open' }));
    deliver();
    expect(wallsIn(table.state, scene)).toEqual([...REST, 'plain 0,4,2,4', 'plain 3,4,5,4'].sort());
    unwrap(ann.history.act({ type: 'door', scene, wall: secret.id, to: 'closed' }));
    deliver();
    expect(wallsIn(table.state, scene)).toEqual(closed);
    expect(JSON.stringify(table.rows)).not.toContain(secret.id);
  });

  test('a revealed one is a door like any other', () => {
    const { table, ann, bob, deliver, scene, secret } = seats('shown');
    unwrap(ann.editor.edit(scene, [patch('walls', secret, { kind: 'door' })]));
    deliver();
    expect(table.state.scenes[scene].walls[secret.id]).toEqual({ ...secret, kind: 'door' });
    expect(bob.editor.board(scene).scene.walls).toEqual(table.state.scenes[scene].walls);
  });

  test('two GMs who lengthen its wall at either end, apart, leave one wall', () => {
    const { table, ann, bob, deliver, scene, west, middle } = seats('shown');
    bob.client.setOnline(false);
    unwrap(ann.editor.edit(scene, [patch('walls', west, { x1: -UNITS })]));
    unwrap(bob.editor.edit(scene, [patch('walls', middle, { x2: 4 * UNITS })]));
    deliver();
    bob.client.setOnline(true);
    deliver();
    expect(wallsIn(table.state, scene)).toEqual([...REST, 'plain -1,4,4,4'].sort());
  });
});
