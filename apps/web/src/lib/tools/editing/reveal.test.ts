import { isEmptyMask, makeFloor, makeLight, maskHas } from '@darklantern/rules';
import { describe, expect, test } from 'vitest';
import { at, drive, tableWith } from '../testing';
import { revealTool } from './reveal';

const ROOM = [
  [1, 1, 5, 1],
  [5, 1, 5, 5],
  [5, 5, 1, 5],
  [1, 5, 1, 1],
];
const lights = { lamp: makeLight({ id: 'lamp', inner: 1, outer: 9, ...at(2.5, 2.5) }) };
const isRevealed = ({ table }, x, y) => maskHas(table.state.fog.hall.revealed, at(x, y));

const SHAPES = {
  brush: (gesture) => gesture.drag(2, 3.5, 4, 3.5),
  rectangle: (gesture) => gesture.drag(1.9, 1.9, 3.1, 3.1),
  polygon: (gesture) => gesture.click(1, 1).click(5, 2).click(4, 5).send('finish'),
  room: (gesture) => gesture.click(1.5, 1.5),
  light: (gesture) => gesture.click(2.6, 2.4),
};

test.each(Object.keys(SHAPES))('the %s reveals, and conceals', (shape) => {
  const gesture = SHAPES[shape](
    drive(revealTool({ mode: 'reveal', shape, size: 1 }), tableWith(ROOM, { lights })),
  );
  expect([isRevealed(gesture, 3.5, 3.5), isRevealed(gesture, 6.5, 3.5)]).toEqual([true, false]);
  SHAPES[shape](gesture.take(revealTool({ mode: 'conceal', shape, size: 1 })));
  expect(isRevealed(gesture, 3.5, 3.5)).toBe(false);
  expect(gesture.commands).toHaveLength(2);
});

test('a scene that the players have not been shown says so', () => {
  const gesture = drive(revealTool({ mode: 'reveal', shape: 'brush', size: 1 }));
  gesture.extras = { board: gesture.context.board, state: { ...gesture.table.state, scenes: {} } };
  expect(gesture.click(2, 2).said).toEqual([
    'This scene has no fog yet. Show it to the players first.',
  ]);
});

describe('Room never reveals rock', () => {
  const room = revealTool({ mode: 'reveal', shape: 'room', size: 1 });
  const floors = { floor: makeFloor({ id: 'floor', col: 1, row: 1, width: 4, height: 4 }) };
  // A passage from edge to edge, with a door across it.
  const PASSAGE = [
    [0, 10, 30, 10],
    [0, 12, 30, 12],
    [8, 10, 8, 12, { kind: 'door' }],
  ];

  test.each([
    ['where there is no floor', tableWith(ROOM, { floors })],
    ['round the rooms of an image', tableWith(ROOM)],
    ['beside a passage that crosses an image', tableWith(PASSAGE)],
  ])('%s', (_, table) => {
    expect(drive(room, table).click(20, 20).said).toEqual([
      'Click inside a room. For rock or open ground, use another shape.',
    ]);
    expect(isEmptyMask(table.state.fog.hall.revealed)).toBe(true);
  });

  test('nor through a wall that is missing', () => {
    const gesture = drive(room, tableWith(ROOM.slice(1), { floors })).click(2, 2);
    expect([isRevealed(gesture, 4.5, 4.5), isRevealed(gesture, 6.5, 3.5)]).toEqual([true, false]);
  });

  test('and still takes a room at the edge of the map', () => {
    expect(isRevealed(drive(room, tableWith(PASSAGE)).click(2, 11), 7.5, 11)).toBe(true);
  });
});
