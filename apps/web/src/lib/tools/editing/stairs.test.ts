import { keyById, makeArea, makeStairs, makeTrap, UNITS } from '@darklantern/rules';
import { expect, test } from 'vitest';
import { selectTool } from '../play/select';
import { takeStairs } from '../play/stairs';
import { at, drive, tableWith } from '../testing';
import { putCopies } from './copies';
import { stairsTool, type StairsStyle } from './stairs';

const STYLE: StairsStyle = { from: undefined, leads: 'down', isOneWay: false };
const TOP = makeStairs({ id: 'top', link: 'flight', ...at(2.5, 2.5) });
const FOOT = makeStairs({ id: 'foot', link: 'flight', ...at(8.5, 8.5), leads: 'up' });

const withStairs = (...ends: (typeof TOP)[]) => tableWith([], { stairs: keyById(ends) });

test('a drag makes one end over its tiles, and holds it for linking', () => {
  const gesture = drive(stairsTool(STYLE)).press(3.2, 4.9).move(4.6, 4.1).release(4.6, 4.1);
  const thing = { ...at(4, 4.5), width: 2 * UNITS, height: UNITS, leads: 'down' };
  expect(gesture.edits).toMatchObject([{ op: 'put', kind: 'stairs', thing }]);
  expect(gesture.commands.at(-1)).toMatchObject({
    kind: 'linkFrom',
    stairs: expect.any(String) as string,
  });
});

test('the second click links a new end that leads back, or an end that is there', () => {
  const tool = stairsTool({ ...STYLE, from: 'top', isOneWay: true });
  const table = withStairs(TOP, { ...FOOT, link: 'other' });
  expect(drive(tool, table).press(5.5, 5.5).release(5.5, 5.5).commands[0]).toMatchObject({
    kind: 'linkStairs',
    from: 'top',
    to: { scene: 'hall', stairs: { ...at(5.5, 5.5), leads: 'up', arrivalOnly: true } },
  });
  expect(drive(tool, table).press(8.5, 8.5).release(8.5, 8.5).commands[0]).toMatchObject({
    to: { stairs: { id: 'foot' } },
  });
});

test('a click on linked stairs only selects them', () => {
  const gesture = drive(stairsTool(STYLE), withStairs(TOP, FOOT)).press(2.5, 2.5).release(2.5, 2.5);
  expect(gesture.commands).toEqual([
    { kind: 'select', selection: [{ kind: 'stairs', id: 'top' }] },
    { kind: 'linkFrom', stairs: undefined },
  ]);
});

test('a trap under stairs is reached by clicking again, and can then be dragged out', () => {
  const origin = { col: 2, row: 2 };
  const pit = makeArea({
    id: 'pit',
    name: 'Pit',
    shape: 'box',
    origin,
    toward: origin,
    size: 0,
    trap: makeTrap({ effect: {} }),
  });
  const gesture = drive(selectTool, withStairs(TOP));
  const { board } = gesture.context;
  gesture.extras = { board: { ...board, scene: { ...board.scene, areas: { pit } } } };
  gesture.click(2.5, 2.5);
  const [stairs, trap] = [[{ kind: 'stairs', id: 'top' }], [{ kind: 'areas', id: 'pit' }]];
  expect(gesture.selection).toEqual(stairs);
  expect(gesture.click(2.5, 2.5, { again: true }).selection).toEqual(stairs);
  expect(gesture.click(2.5, 2.5).selection).toEqual(trap);
  expect(gesture.click(2.5, 2.5).selection).toEqual(stairs);

  // A drag selects what it takes hold of.
  expect(gesture.click(2.5, 2.5).press(2.3, 2.3).move(5.3, 2.3).selection).toEqual(trap);
});

test('copies are linked to each other and not to their originals', () => {
  const { context } = drive(stairsTool(STYLE), withStairs(TOP, FOOT));
  const things = [TOP, FOOT].map((thing) => ({ kind: 'stairs' as const, thing }));
  const [command] = putCopies(context, { things }, at(1, 0));
  const links = (command?.kind === 'edit' ? command.edits : []).flatMap((edit) =>
    edit.op === 'put' && edit.kind === 'stairs' ? edit.thing.link : [],
  );
  expect(links).toEqual([links[0], links[0]]);
  expect(links).not.toContain('flight');
});

test.each([
  ['linked', [TOP, FOOT], { kind: 'act', action: { type: 'travel', to: 'foot' } }],
  ['with no other end at the table', [TOP], { kind: 'act', action: { type: 'wait-on-stairs' } }],
  ['locked below', [TOP, { ...FOOT, barred: true }], { text: 'That way is locked.' }],
])('a player’s key on stairs that are %s', (_, ends, command) => {
  const table = withStairs(...ends);
  table.place('ada', { owner: 'ann', col: 2, row: 2 });
  const { context } = drive(stairsTool(STYLE), table, 'ann');
  expect(takeStairs(context, 'down')[0]).toMatchObject(command);
});
