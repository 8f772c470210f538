import { makeToken } from '@darklantern/rules';
import { describe, expect, test } from 'vitest';
import { at, drive, tableWith } from '../testing';
import { rulerTool } from './measure';
import { overlaysOfOther, pointingOf } from './presence';
import { selectTool } from './select';
import { eraserTool, penTool } from './sketch';

function seenByAnn(seat, pointing) {
  const table = tableWith([[5, 0, 5, 30]]);
  table.place('wren', { col: 2, row: 2, owner: 'ann' });
  table.place('rat', { col: 3, row: 2 });
  table.place('goblin', { col: 7, row: 2 });
  const { context } = drive(selectTool, table, 'ann');
  return overlaysOfOther(context, table.state.seats[seat], pointing).map(({ kind }) => kind);
}

const drag = (token, ...cols) => ({
  scene: 'hall',
  gesture: { kind: 'drag', token, corners: cols.map((col) => ({ col, row: 2 })) },
});

describe("another's pointer", () => {
  test('shows where the watcher can see', () => {
    expect(seenByAnn('gm', { scene: 'hall', cursor: at(1, 1) })).toEqual(['cursor']);
    expect(seenByAnn('gm', drag('rat', 3, 4))).toContain('ghostToken');
  });

  test.each([
    ['a cursor behind a wall', 'gm', { scene: 'hall', cursor: at(7, 2) }],
    ['a token that is unseen', 'gm', drag('goblin', 7, 3)],
    ['a token on its way out of sight', 'gm', drag('rat', 3, 9)],
    ['a token that is not theirs', 'bo', drag('rat', 3, 4)],
    ['another scene', 'gm', { scene: 'crypt', cursor: at(1, 1) }],
    ['nonsense', 'bo', 'nonsense'],
    ['a cursor that is not a number', 'bo', { scene: 'hall', cursor: { x: NaN, y: 0 } }],
    [
      'a ruler of endless corners',
      'bo',
      { scene: 'hall', gesture: { kind: 'ruler', corners: Array(999).fill({ col: 1, row: 1 }) } },
    ],
  ])('does not show %s', (_, seat, pointing) => {
    expect(seenByAnn(seat, pointing)).toEqual([]);
  });
});

describe("the GM's pointer", () => {
  function withLurker(tool) {
    const gesture = drive(tool);
    const lurker = makeToken({ id: 'lurker', name: 'Lurker', col: 7, row: 2, presence: 'lurking' });
    gesture.extras = { board: { ...gesture.context.board, tokens: [lurker] } };
    return gesture;
  }

  test('stays where it was while it is on a secret', () => {
    const { context } = withLurker(selectTool);
    const before = pointingOf(context, at(1, 1), undefined, null);
    expect(pointingOf(context, at(7.5, 2.5), undefined, before).cursor).toEqual(at(1, 1));
  });

  test('keeps to itself a ruler from a secret', () => {
    expect(withLurker(rulerTool).drag(7.5, 2.5, 1.5, 1.5).feedback.shared).toBeUndefined();
  });

  test('tells nothing of a scene in prep', () => {
    const { context } = drive(selectTool);
    const prep = { ...context, state: { ...context.state, scenes: {} } };
    expect(pointingOf(prep, at(1, 1), undefined, null)).toBeNull();
    expect(penTool({}).press({ at: at(1, 1) }, prep).commands[0].kind).toBe('notify');
  });
});

test("a sketch is shared on release, and a player's eraser takes only their own", () => {
  const pen = { colour: '#ffffff', width: 20, shownByDarkness: true };
  const gesture = drive(penTool(pen), tableWith(), 'ann').drag(1, 1, 9, 1);
  const [{ stroke }] = gesture.commands;
  expect(stroke).toEqual({ ...pen, points: [at(1, 1), at(9, 1)] });
  gesture.extras = { sketches: ['ann', 'bo'].map((seat) => ({ ...stroke, id: seat, seat })) };
  expect(gesture.take(eraserTool).drag(5, 0, 5, 4).commands.at(-1)).toEqual({
    kind: 'erase',
    ids: ['ann'],
  });
});
