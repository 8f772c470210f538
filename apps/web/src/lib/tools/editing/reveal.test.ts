import { makeLight, maskHas } from '@darklantern/rules';
import { expect, test } from 'vitest';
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
