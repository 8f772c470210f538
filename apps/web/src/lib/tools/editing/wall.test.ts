import { describe, expect, test } from 'vitest';
import { drive, tableWith } from '../testing';
import { lockTool, openingTool } from './opening';
import { wallTool } from './wall';

const walls = wallTool({ kind: 'plain', blocksFrom: 'both' });

describe('drawing walls', () => {
  test('a wall cancelled in mid-drag is never written', () => {
    expect(drive(walls).press(0, 0).move(3, 0).cancel().release(3, 0).edits).toEqual([]);
  });

  test('a chain is written only when it ends, as one step of undo', () => {
    const gesture = drive(walls).click(1.1, 0.9).click(4.2, 1.1).click(4, 3);
    expect(gesture.commands).toEqual([]);
    gesture.send('finish');
    expect(gesture.commands).toHaveLength(1);
    expect(gesture.walls).toEqual(['plain 1,1 4,1', 'plain 4,1 4,3']);
  });

  test('Backspace takes a point back, and a right click ends', () => {
    const gesture = drive(walls).click(1, 1).click(4, 1).click(9, 9).send('back').send('menu');
    expect(gesture.walls).toEqual(['plain 1,1 4,1']);
  });

  test('clicking the first point closes the chain, and the last again ends it', () => {
    expect(drive(walls).click(1, 1).click(4, 1).click(4, 4).click(1, 1).walls).toHaveLength(3);
    expect(drive(walls).click(1, 1).click(4, 1).click(4, 1).walls).toHaveLength(1);
    expect(drive(walls).click(1, 1).click(1, 1).walls).toEqual([]);
  });

  test('ends snap to ends before the grid, and Alt skips both', () => {
    const table = () => tableWith([[2.125, 2.125, 2.125, 6]]);
    expect(drive(walls, table()).drag(5, 2, 2, 2).walls).toContain('plain 5,2 2.125,2.125');
    expect(drive(walls, table()).drag(5.25, 2, 2, 2.25, { alt: true }).walls).toContain(
      'plain 5.25,2 2,2.25',
    );
  });

  test('an end lands on a wall that runs off the grid', () => {
    expect(drive(walls, tableWith([[2.25, 0, 2.25, 9]])).drag(6, 4, 2.3, 4).walls).toContain(
      'plain 6,4 2.25,4',
    );
  });

  test('a wall cannot be drawn off the map', () => {
    expect(drive(walls).drag(2, 2, -900, 2).walls).toEqual(['plain 2,2 0,2']);
  });

  test('dragging a corner moves every wall that meets there, and drops one that shrinks to nothing', () => {
    const table = () =>
      tableWith([
        [1, 1, 4, 1],
        [4, 1, 4, 4],
      ]);
    expect(drive(walls, table()).drag(4, 1, 6, 2).walls).toEqual([
      'plain 1,1 6,2',
      'plain 6,2 4,4',
    ]);
    expect(drive(walls, table()).drag(4, 1, 4, 4).walls).toEqual(['plain 1,1 4,4']);
  });
});

describe('setting doors into walls', () => {
  const doors = openingTool('door');

  test.each([
    [
      [0, 2, 6, 2],
      ['door 3,2 4,2', 'plain 0,2 3,2', 'plain 4,2 6,2'],
    ],
    [
      [6, 2, 0.5, 2],
      ['door 4,2 3,2', 'plain 3,2 0.5,2', 'plain 6,2 4,2'],
    ],
    [
      [2.5, 2, 4, 2],
      ['door 3,2 4,2', 'plain 2.5,2 3,2'],
    ],
    [[3, 2, 4, 2], ['door 3,2 4,2']],
  ])('a click sets a door in one tile of the wall %j', (wall, after) => {
    expect(drive(doors, tableWith([wall])).click(3.4, 2.1).walls).toEqual(after);
  });

  test('a drag makes a wide one, and Shift changes the whole wall', () => {
    const table = () => tableWith([[2, 0, 2, 6]]);
    expect(drive(doors, table()).drag(2, 1.5, 2, 2.5).walls).toContain('door 2,1 2,3');
    expect(drive(openingTool('window'), table()).click(2, 1.5, { shift: true }).walls).toEqual([
      'window 2,0 2,6',
    ]);
  });

  test('a click in an opening hangs a door on the nearest side of the tile', () => {
    expect(drive(doors).click(3.9, 2.5).walls).toEqual(['door 4,2 4,3']);
  });

  test('a locked wall is left as it is', () => {
    const gesture = drive(doors, tableWith([[0, 2, 6, 2, { locked: true }]])).click(3.5, 2);
    expect(gesture.edits).toEqual([]);
    expect(gesture.said[0]).toContain('locked');
  });

  test('the key locks a door, and unlocks it', () => {
    const gesture = drive(lockTool, tableWith([[0, 2, 1, 2, { kind: 'door' }]]));
    expect(gesture.click(0.5, 2).context.board.scene.walls.w0.door).toBe('locked');
    expect(gesture.click(0.5, 2).context.board.scene.walls.w0.door).toBe('closed');
  });
});
