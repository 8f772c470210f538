import {
  makeWall,
  keyById,
  makeToken,
  UNITS,
  unwrap,
  type Action,
  type Id,
} from '@darklantern/rules';
import { reviewItems } from '@darklantern/table';
import { expect, test } from 'vitest';
import { release1Gm } from '../formats/release-1';
import {
  act,
  agree,
  Club,
  entryOf,
  hall,
  plugIn,
  publish,
  rowOf,
  step,
  unplug,
  type Member,
} from './club';

const stateOf = ({ client }: Member) => client.snapshot.state;
const returnedOf = ({ client }: Member) => client.snapshot.returned;
const idsBack = (member: Member) => returnedOf(member).map(({ id }) => id);
const endTurn = (member: Member) =>
  act(member, { type: 'end-turn', turn: stateOf(member).fight?.turn ?? 0 });
const startFight = (gm: Member, ...tokens: Id[]) =>
  act(gm, {
    type: 'start-fight',
    tokens,
    scores: Object.fromEntries(tokens.map((id, i) => [id, 20 - i])),
  });
const pause = (gm: Member, paused: boolean) => act(gm, { type: 'settings', fields: { paused } });

/** Gives the id of the move that it begins with. */
function moveHeroAndPlayOn(gm: Member, actions: number): Id {
  const move = step(gm, 'hero', 3, 2);
  startFight(gm, 'hero', 'goblin');
  for (let i = 2; i < actions; i++) {
    const round: Action[] = [
      { type: 'hit-points', token: 'hero', by: -1 },
      { type: 'condition', token: 'hero', name: 'dazed', on: true, turns: 1 },
      { type: 'roll', expression: '1d20', actor: 'hero' },
      { type: 'hit-points', token: 'hero', by: 1 },
      { type: 'end-turn', turn: stateOf(gm).fight?.turn ?? 0 },
    ];
    act(gm, round[i % round.length] as Action);
  }
  return move;
}

test('of 500 offline actions, only the move that met another comes back', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  await unplug(gm);
  const move = moveHeroAndPlayOn(gm, 500);
  const { fight, tokens } = stateOf(gm);
  step(ann, 'hero', 2, 3);
  await agree(ann);
  await plugIn(gm);
  await agree(gm, ann);
  expect(idsBack(gm)).toEqual([move]);
  expect(stateOf(ann)).toMatchObject({
    fight,
    tokens: { ...tokens, hero: { ...tokens.hero, col: 2, row: 3 } },
  });
  expect(stateOf(gm)).toEqual(stateOf(ann));
});

test('the same holds of release 1’s client, whose actions all say that they need the move', async () => {
  const club = await Club.open();
  const gm = await release1Gm(club, 'open-tabletop');
  const ann = await club.guest(gm, 'Ann');
  const hero = makeToken({ id: 'hero', name: 'Hero', owner: ann.client.seat, col: 2, row: 2 });
  publish(gm, hall(), [hero, makeToken({ id: 'goblin', name: 'Goblin' })]);
  await agree(gm, ann);
  await unplug(gm);
  const move = moveHeroAndPlayOn(gm, 40);
  step(ann, 'hero', 2, 3);
  await agree(ann);
  await plugIn(gm);
  expect(idsBack(gm)).toEqual([move]);
});

/** A GM who is about to go offline, and a co-GM who stays. Three creatures are in the hall. */
async function twoGms(makeGm = (club: Club) => club.gm()) {
  const club = await Club.open();
  const gm = await makeGm(club);
  const di = await club.guest(gm, 'Di', 'co-gm');
  const tokens = ['orc', 'rat', 'bat'].map((id, col) => makeToken({ id, name: id, col }));
  publish(gm, hall(), tokens);
  await agree(gm, di);
  return { gm, di };
}

test.each([
  ['today', undefined],
  ['release 1', (club: Club) => release1Gm(club, 'open-tabletop')],
])('a turn is not ended in a fight that somebody else began (%s)', async (_, makeGm) => {
  const { gm, di } = await twoGms(makeGm);
  await unplug(gm);
  const mine = [startFight(gm, 'orc', 'rat'), endTurn(gm)];
  startFight(di, 'rat', 'orc');
  await agree(di);
  await plugIn(gm);
  expect(idsBack(gm)).toEqual(mine);
  expect(stateOf(gm).fight).toMatchObject({ active: 'rat', acted: [] });
});

test('a turn that never took place costs its own ending, and the later turns stand', async () => {
  const { gm, di } = await twoGms();
  startFight(gm, 'orc', 'rat', 'bat');
  await agree(gm, di);
  await unplug(gm);
  const [, rats = ''] = [endTurn(gm), endTurn(gm), endTurn(gm), endTurn(gm)];
  act(di, { type: 'leave-fight', token: 'rat' });
  await agree(di);
  await plugIn(gm);
  expect(idsBack(gm)).toEqual([rats]);
  expect(stateOf(gm).fight).toMatchObject({ round: 2, active: 'bat', acted: ['orc'] });
  expect(gm.client.applyAgain(rats)).toMatchObject({
    error: expect.stringMatching(/different turn/),
  });
});

test('a GM’s walk does not set out from a place that the token was put in meanwhile', async () => {
  const { gm, di } = await twoGms();
  await unplug(gm);
  const move = step(gm, 'orc', 0, 1);
  const edit = { op: 'patch', kind: 'tokens', id: 'orc', fields: { col: 9, row: 9 } } as const;
  act(di, { type: 'edit', scene: 'hall', edits: [edit] });
  await agree(di);
  await plugIn(gm);
  expect(idsBack(gm)).toEqual([move]);
  expect(stateOf(gm).tokens.orc).toMatchObject({ col: 9, row: 9 });
});

test('a chain of steps is one item, which walks round a wall to its goal', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const ann = await club.guest(gm, 'Ann');
  const wall = makeWall({ id: 'w', x1: 4 * UNITS, y1: 4 * UNITS, x2: 4 * UNITS, y2: 9 * UNITS });
  const hero = makeToken({ id: 'hero', name: 'Hero', owner: ann.client.seat, col: 2, row: 2 });
  publish(gm, hall({ walls: keyById([wall]) }), [hero]);
  await agree(gm, ann);
  await unplug(ann);
  const steps = [3, 4, 5].map((col) => step(ann, 'hero', col, 2));
  for (const row of [3, 4, 5, 6]) steps.push(step(ann, 'hero', 5, row));
  steps.push(act(ann, { type: 'undo-move', token: 'hero', move: steps.at(-1) ?? '' }));
  step(gm, 'hero', 2, 6);
  await agree(gm);
  await plugIn(ann);

  const items = reviewItems(returnedOf(ann));
  expect(items).toMatchObject([{ ids: steps, moves: 6 }]);
  unwrap(ann.client.applyAgain(items[0]?.returned.id ?? ''));
  ann.client.discard(steps);
  await agree(ann, gm);
  expect(returnedOf(ann)).toEqual([]);
  expect(stateOf(gm).tokens.hero).toMatchObject({ col: 5, row: 5 });
});

test('a walk is two items where something else that came back was done on the way', () => {
  const walk = (token: Id): Action => ({ type: 'move', token, path: [], follows: null });
  const actions: Action[] = [
    walk('hero'),
    walk('rat'),
    { type: 'say', text: 'On!' },
    walk('hero'),
    { type: 'act', actor: 'hero', offer: 'attack' },
    walk('hero'),
    walk('rat'),
  ];
  const items = reviewItems(actions.map((action, i) => ({ id: String(i), action, reason: '' })));
  expect(items.map(({ ids }) => ids.join())).toEqual(['0,3', '1,6', '2', '4', '5']);
});

test('what was done with a hero whose making came back follows it when applied again', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  await unplug(ann);
  const token = `${act(ann, { type: 'new-hero', name: 'Tamsin' })}.1`;
  act(ann, { type: 'hit-points', token, by: -2 });
  pause(gm, true);
  await agree(gm);
  await plugIn(ann);
  pause(gm, false);
  await agree(gm, ann);
  for (const id of idsBack(ann)) unwrap(ann.client.applyAgain(id));
  await agree(ann, gm);
  expect(Object.values(stateOf(gm).tokens)).toContainEqual(
    expect.objectContaining({ name: 'Tamsin', damage: 2 }),
  );
});

/** Ann rolls on a table offline, and it comes back because the GM deleted the table. */
async function returnedRoll(diceNow: string) {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const rows = [{ upTo: 1, cells: ['Gold'] }];
  const save = (dice: string) =>
    act(gm, {
      type: 'save-table',
      table: { id: 'loot', name: 'Loot', dice, columns: ['Find'], rows },
    });
  save('12d100');
  await agree(gm, ann);
  await unplug(ann);
  const roll = act(ann, { type: 'roll-table', id: 'loot' });
  const { dice, seed } = { ...rowOf(ann, roll), ...rowOf(ann, roll)?.outcome };
  act(gm, { type: 'delete-table', id: 'loot' });
  await agree(gm);
  await plugIn(ann);
  save(diceNow);
  await agree(gm, ann);
  return { club, gm, ann, roll, dice, seed };
}

test('a roll is listed with its dice, and keeps them once, though two devices apply it again', async () => {
  const { club, gm, ann, roll, dice } = await returnedRoll('12d100');
  expect(returnedOf(ann)).toMatchObject([{ seen: { dice, moreDice: 0 } }]);
  const phone = await club.guest(ann, '', 'seat');
  await unplug(phone);
  const [again = ''] = [ann, phone].map(({ client }) => unwrap(client.applyAgain(roll)));
  await agree(ann, gm);
  await plugIn(phone);
  await agree(phone, ann, gm);
  const rolls = gm.client.snapshot.log.filter(
    (entry) => 'row' in entry && entry.row.action.type === 'roll-table',
  );
  expect(rolls).toMatchObject([{ id: again, row: { offline: true, outcome: { dice } } }]);
  expect([returnedOf(ann), returnedOf(phone)]).toEqual([[], []]);
});

test.each([
  ['other dice are asked for', '13d100', false],
  ['only witnessed rolls count', '12d100', true],
])('the relay rolls it afresh where %s', async (_, diceNow, witnessedRollsOnly) => {
  const { gm, ann, roll, seed } = await returnedRoll(diceNow);
  act(gm, { type: 'settings', fields: { witnessedRollsOnly } });
  await agree(gm, ann);
  const again = unwrap(ann.client.applyAgain(roll));
  expect(entryOf(ann, again)?.standing).toBe('rolling');
  await agree(ann, gm);
  expect(rowOf(gm, again)).toMatchObject({ offline: false });
  expect(rowOf(gm, again)?.seed).not.toBe(seed);
});

test('a result that was never applied cannot be overruled', async () => {
  const { gm, di } = await twoGms();
  await unplug(gm);
  const wait = act(gm, { type: 'wait', span: 'round', from: 0 });
  const instead = [{ token: 'orc', by: -1 }];
  const ruling = act(gm, { type: 'overrule', action: wait, title: '', reversal: [], instead });
  act(di, { type: 'wait', span: 'dungeon-turn', from: 0 });
  await agree(di);
  await plugIn(gm);
  expect(idsBack(gm)).toEqual([wait, ruling]);
  expect(gm.client.applyAgain(ruling)).toMatchObject({
    error: expect.stringMatching(/was not applied/),
  });
  for (const id of [wait, ruling]) unwrap(gm.client.applyAgain(id));
  await agree(gm, di);
  expect(stateOf(di)).toMatchObject({ clock: 610, tokens: { orc: { damage: 1 } } });
});
