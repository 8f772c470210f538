import { canStep } from '@darklantern/rules/sight';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tilesIn } from '$lib/geometry';
import { drive } from '../testing';
import { openingTool } from './opening';
import { roomTool } from './room';
import { wallTool } from './wall';

const rooms = roomTool({ shape: 'room', ground: 'stone' });
const corridors = roomTool({ shape: 'corridor', ground: 'stone' });
const eraser = roomTool({ shape: 'room', ground: null });

const floorOf = (gesture) =>
  Object.values(gesture.context.board.scene.floors).flatMap((floor) =>
    tilesIn(floor).map(({ col, row }) => `${col},${row}`),
  );

test('a room gets its floor and four walls', () => {
  const gesture = drive(rooms).press(4.5, 3.5).move(1.5, 1.5);
  expect(gesture.labels).toEqual(['4 × 3']);
  expect(gesture.release(1.5, 1.5).walls).toEqual([
    'plain 1,1 1,4',
    'plain 1,1 5,1',
    'plain 1,4 5,4',
    'plain 5,1 5,4',
  ]);
  expect(floorOf(gesture)).toHaveLength(12);
});

test('a corridor opens the wall that it meets, and can be walked however it was dragged', () => {
  const gesture = drive(rooms).drag(1.5, 1.5, 3.5, 3.5).take(corridors).drag(4.5, 2.5, 6.5, 4.5);
  expect(gesture.walls).toEqual(expect.arrayContaining(['plain 4,1 4,2', 'plain 4,3 4,4']));
  expect(floorOf(gesture).slice(9).sort()).toEqual(['4,2', '5,2', '5,3', '6,3', '6,4']);
});

test('with Shift a room stays walled off from its neighbour', () => {
  const gesture = drive(rooms).drag(1.5, 1.5, 3.5, 3.5).drag(4.5, 1.5, 6.5, 3.5, { shift: true });
  expect(gesture.walls.filter((wall) => wall === 'plain 4,1 4,4')).toHaveLength(1);
});

test('doors and hand-drawn walls survive painting and erasing', () => {
  const gesture = drive(wallTool({ kind: 'plain', blocksFrom: 'both' })).drag(1, 4, 4, 4);
  gesture.take(rooms).drag(1.5, 1.5, 3.5, 3.5).take(openingTool('door')).click(4, 2.5);
  gesture.take(rooms).drag(0.5, 0.5, 8.5, 8.5).take(eraser).drag(0.5, 0.5, 8.5, 8.5);
  expect(gesture.walls).toEqual(['door 4,2 4,3', 'plain 1,4 4,4']);
  expect(floorOf(gesture)).toEqual([]);
});

test('water takes the place of stone, and no wall rises between them', () => {
  const gesture = drive(rooms)
    .drag(1.5, 1.5, 3.5, 3.5)
    .take(roomTool({ shape: 'room', ground: 'water' }))
    .click(2.5, 2.5);
  expect(gesture.walls).toHaveLength(4);
  expect(floorOf(gesture)).toHaveLength(9);
  expect(Object.values(gesture.context.board.scene.floors)).toContainEqual(
    expect.objectContaining({ kind: 'water', col: 2, row: 2 }),
  );
});

test('after any painting and erasing, walls stand exactly where floor meets rock', () => {
  const place = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.boolean(), place, place, place, place), { maxLength: 6 }),
      (strokes) => {
        const gesture = drive(rooms);
        const laid = new Set();
        for (const [paints, x1, y1, x2, y2] of strokes) {
          gesture.take(paints ? rooms : eraser).drag(x1 + 0.5, y1 + 0.5, x2 + 0.5, y2 + 0.5);
          for (let col = Math.min(x1, x2); col <= Math.max(x1, x2); col++)
            for (let row = Math.min(y1, y2); row <= Math.max(y1, y2); row++)
              laid[paints ? 'add' : 'delete'](`${col},${row}`);
        }
        expect(floorOf(gesture).sort()).toEqual([...laid].sort());
        const { scene } = gesture.context.board;
        const isLaid = ({ col, row }) => laid.has(`${col},${row}`);
        for (const from of tilesIn({ col: 0, row: 0, width: 8, height: 8 }))
          for (const to of [
            { ...from, col: from.col + 1 },
            { ...from, row: from.row + 1 },
          ])
            expect(canStep(scene, from, to)).toBe(isLaid(from) === isLaid(to));
      },
    ),
    { seed: 7, numRuns: 60 },
  );
});
