import { makeFloor, makeToken, UNITS } from '@darklantern/rules';
import { describe, expect, test } from 'vitest';
import { selectTool } from '../play/select';
import { at, drive, tableWith, type Gesture } from '../testing';
import { putCopiesAt } from './copies';
import { copySelected, cutSelected, duplicateSelected } from './edit-selection';
import { tilesUnder } from './floor';
import { tokenTool } from './place';
import { roomTool } from './room';

function pasteAfter(gesture: Gesture, how: 'copy' | 'cut', ...places: [number, number][]): Gesture {
  const originals = copySelected(gesture.context, how === 'cut');
  if (how === 'cut') gesture.run(cutSelected);
  for (const place of places)
    gesture.run((context) => putCopiesAt(context, originals, at(...place)));
  return gesture;
}

const tokensOf = ({ context }: Gesture) =>
  context.board.tokens.map(({ name, owner }) => `${name}: ${owner}`).sort();

describe('pasted tokens', () => {
  function picked(owner: string): Gesture {
    const table = tableWith();
    table.place('Branna', { owner, side: 'party' });
    return drive(selectTool, table).click(0.5, 0.5);
  }

  test('a copy of a player’s character is nobody’s', () => {
    expect(tokensOf(pasteAfter(picked('ann'), 'copy', [5, 5]))).toEqual([
      'Branna 2: null',
      'Branna: ann',
    ]);
    expect(tokensOf(picked('ann').run(duplicateSelected))).toEqual([
      'Branna 2: null',
      'Branna: ann',
    ]);
  });

  test('one that was cut keeps its player, once', () => {
    expect(tokensOf(pasteAfter(picked('ann'), 'cut', [5, 5], [7, 7]))).toEqual([
      'Branna 2: null',
      'Branna: ann',
    ]);
  });

  test('a GM plays the copies of what they play', () => {
    expect(tokensOf(pasteAfter(picked('gm'), 'copy', [5, 5]))).toEqual([
      'Branna 1: gm',
      'Branna 2: gm',
    ]);
  });

  test('cutting and pasting keeps a number', () => {
    const gesture = drive(tokenTool(makeToken({ id: 'model', name: 'Ogre' })))
      .click(2.5, 2.5)
      .click(4.5, 2.5)
      .take(selectTool)
      .click(2.5, 2.5);
    expect(tokensOf(pasteAfter(gesture, 'cut', [9, 9]))).toEqual(['Ogre 1: null', 'Ogre 2: null']);
  });
});

describe('a copied room', () => {
  const floorOf = ({ context }: Gesture) =>
    Object.values(context.board.scene.floors)
      .flatMap((floor) => tilesUnder(floor).map(({ col, row }) => `${floor.kind} ${col},${row}`))
      .sort();
  const stone = roomTool({ shape: 'room', ground: 'stone' });
  const moved = (tiles: string[], by: number) =>
    tiles.map((tile) => tile.replace(/\d+/g, (place) => String(Number(place) + by)));

  test.each([12.3, 12.5, 12.8])(
    'has its floor, and lands on the grid when pasted at %d',
    (place) => {
      const gesture = drive(stone)
        .drag(1.5, 1.5, 3.5, 3.5)
        .take(roomTool({ shape: 'room', ground: 'water' }))
        .click(2.5, 2.5);
      const floor = floorOf(gesture);
      pasteAfter(gesture.take(selectTool).drag(0.2, 0.2, 5, 5), 'copy', [place, place]);
      expect(floorOf(gesture)).toEqual([...floor, ...moved(floor, 10)].sort());
      expect(gesture.walls).toContain('plain 11,11 14,11');
    },
  );

  test('leaves the passages that cross it, and has no gap where they did', () => {
    const gesture = drive(stone).drag(5.5, 5.5, 9.5, 9.5);
    const room = floorOf(gesture);
    gesture.drag(1.5, 7.5, 13.5, 7.5).drag(7.5, 1.5, 7.5, 13.5);
    const passages = floorOf(gesture).filter((tile) => !room.includes(tile));
    pasteAfter(gesture.take(selectTool).drag(4.4, 4.4, 10.6, 10.6), 'cut', [22.5, 22.5]);
    expect(floorOf(gesture)).toEqual([...passages, ...moved(room, 15)].sort());
  });

  test('stays round', () => {
    const floor = makeFloor({ id: 'floor', col: 1, row: 1, width: 4, height: 4, round: true });
    const walls = [
      [1, 1, 5, 1],
      [5, 1, 5, 5],
      [5, 5, 1, 5],
      [1, 5, 1, 1],
    ] as const;
    const gesture = drive(selectTool, tableWith(walls, { floors: { floor } }));
    const { scene } = gesture.drag(0.2, 0.2, 6, 6).run(duplicateSelected).context.board;
    expect(Object.values(scene.floors)).toMatchObject([floor, { col: 5, row: 1, round: true }]);
    expect(Math.max(...Object.values(scene.walls).map(({ x1 }) => x1))).toBe(9 * UNITS);
  });
});
