import { makeToken, SYSTEMS, unwrap, type Action, type Token } from '@darklantern/rules';
import { expect, test } from 'vitest';
import {
  act,
  agree,
  Club,
  entryOf,
  hall,
  plugIn,
  publish,
  rowOf,
  said,
  say,
  step,
  unplug,
  type Member,
} from './club';
import { isSettled, until } from './device';
import { pictureOf } from './stranger';

const SHOOT: Action = { type: 'act', actor: 'hero', offer: 'attack:shortbow', targets: ['goblin'] };

async function archery(club: Club) {
  const { gm, ann } = await club.evening();
  const archer = SYSTEMS['open-tabletop'].readyMade.find(({ id }) => id === 'archer');
  const patch = {
    op: 'patch',
    kind: 'tokens',
    id: 'hero',
    fields: { sheet: archer?.token.sheet },
  } as const;
  act(gm, { type: 'edit', scene: 'hall', edits: [patch] });
  await agree(gm, ann);
  return { gm, ann };
}

const journalOf = ({ client }: Member) => client.docs.commons.getText('journal');
const reasonsOf = ({ client }: Member) => client.snapshot.returned.map(({ reason }) => reason);

test('a table that nobody else touched replays exactly, with its rolls marked', async () => {
  const { gm, ann } = await archery(await Club.open());
  await unplug(ann);
  step(ann, 'hero', 3, 2);
  const shot = act(ann, SHOOT);
  step(ann, 'hero', 3, 3);
  const [seen, predicted] = [rowOf(ann, shot), ann.client.snapshot.state];
  expect(entryOf(ann, shot)?.standing).toBe('waiting');
  expect(ann.client.snapshot.saving.waiting).toBe(3);
  await plugIn(ann);
  await until(gm.client, ({ state }) => state.tokens.hero?.row === 3);
  expect(rowOf(gm, shot)).toMatchObject({
    offline: true,
    seed: seen?.seed,
    outcome: seen?.outcome,
  });
  expect(gm.client.snapshot.state).toEqual(predicted);
});

test('a roll whose dice would now differ comes back, as does a stale move, and nothing else', async () => {
  const { gm, ann } = await archery(await Club.open());
  act(gm, {
    type: 'save-table',
    table: {
      id: 'loot',
      name: 'Loot',
      dice: '1d6',
      columns: ['Find'],
      rows: [{ upTo: 6, cells: ['Gold'] }],
    },
  });
  await agree(gm, ann);
  await unplug(ann);
  const roll = act(ann, { type: 'roll-table', id: 'loot' });
  step(ann, 'hero', 3, 2);
  const shot = act(ann, SHOOT);
  const shotDice = rowOf(ann, shot)?.outcome.dice;
  say(ann, 'Unrelated');
  act(gm, {
    type: 'save-table',
    table: {
      id: 'loot',
      name: 'Loot',
      dice: '1d8',
      columns: ['Find'],
      rows: [{ upTo: 8, cells: ['Gold'] }],
    },
  });
  step(gm, 'hero', 2, 3);
  await agree(gm);
  await plugIn(ann);
  expect(reasonsOf(ann)).toEqual([
    expect.stringContaining('would now roll other dice'),
    'Hero has been moved since then.',
  ]);
  await agree(gm, ann);
  expect([entryOf(gm, roll), rowOf(gm, shot)?.outcome.dice, said(gm)]).toEqual([
    undefined,
    shotDice,
    ['Unrelated'],
  ]);

  const again = ann.client.snapshot.returned.map(({ id }) => unwrap(ann.client.applyAgain(id)));
  await agree(ann, gm);
  expect(reasonsOf(ann)).toEqual([]);
  expect(rowOf(gm, again[0] ?? '')).toMatchObject({
    offline: false,
    outcome: { dice: [{ sides: 8 }] },
  });
  expect(gm.client.snapshot.state.tokens.hero).toMatchObject({ col: 3, row: 2 });
});

test('a token that the GM deleted stays deleted, and its offline owner is told', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  await unplug(ann);
  const move = step(ann, 'hero', 3, 2);
  act(gm, { type: 'edit', scene: 'hall', edits: [{ op: 'remove', kind: 'tokens', id: 'hero' }] });
  await agree(gm);
  await plugIn(ann);
  expect(ann.client.snapshot.state.tokens.hero).toBeUndefined();
  expect(reasonsOf(ann)).toEqual(['That token is no longer on the table.']);
  ann.client.discard(move);
  expect(ann.client.snapshot.returned).toEqual([]);
});

test('under witnessed rolls only, a player’s roll waits for the relay', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  act(gm, { type: 'settings', fields: { witnessedRollsOnly: true } });
  await agree(gm, ann);
  await Promise.all([unplug(ann), unplug(gm)]);
  const [hers, his] = [ann, gm].map((member) => act(member, { type: 'roll', expression: '1d20' }));
  expect([entryOf(ann, hers ?? '')?.standing, entryOf(gm, his ?? '')?.standing]).toEqual([
    'rolling',
    'waiting',
  ]);
  await Promise.all([plugIn(ann), plugIn(gm)]);
  await agree(gm, ann);
  expect([rowOf(gm, hers ?? '')?.offline, rowOf(ann, his ?? '')?.offline]).toEqual([false, true]);
});

test('a roll made offline before that setting came on is returned', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  await unplug(ann);
  act(ann, { type: 'roll', expression: '1d20' });
  act(gm, { type: 'settings', fields: { witnessedRollsOnly: true } });
  await agree(gm);
  await plugIn(ann);
  expect(reasonsOf(ann)).toEqual([expect.stringContaining('witnessed rolls only')]);
});

test('a table made and played offline reaches the relay after the browser has been closed', async () => {
  const club = await Club.open({ limits: { chapterRows: 5 } });
  const laptop = await club.device();
  laptop.cable.cut();
  const table = unwrap(
    await laptop.tables.create({ name: 'Far away', system: 'open-tabletop', gmName: 'Mara' }),
  );
  const away = await club.tab(laptop, table);
  await unplug(away);
  const picture = unwrap(await away.client.images.put(pictureOf('portrait')));
  const fighters: Token[] = ['hero', 'goblin'].map((id, col) =>
    makeToken({ id, name: id, col, picture }),
  );
  publish(away, hall(), fighters);
  act(away, { type: 'start-fight', tokens: ['hero', 'goblin'] });
  for (let i = 0; i < 12; i++)
    act(away, { type: 'end-turn', turn: away.client.snapshot.state.fight?.turn ?? 0 });
  journalOf(away).insert(0, 'Written on the train');
  const { state } = away.client.snapshot;
  await away.client.close();

  const reopened = await club.tab(laptop, table);
  expect(reopened.client.snapshot.state).toEqual(state);
  // The table itself, an image, 14 actions and the journal.
  expect(reopened.client.snapshot.saving.waiting).toBe(17);
  await plugIn(reopened);
  expect(reopened.client.snapshot.confirmed).toEqual(state);
  const ann = await club.guest(reopened, 'Ann');
  expect(ann.client.snapshot.state.fight).toEqual(state.fight);
  expect(journalOf(ann).toString()).toBe('Written on the train');
  expect(unwrap(await ann.client.images.get(picture)).type).toBe('image/png');
});

test('typing done apart merges, and is counted until the relay has it', async () => {
  const { gm, ann } = await (await Club.open()).evening();
  journalOf(gm).insert(0, 'We met.');
  await agree(gm, ann);
  await until(ann.client, () => journalOf(ann).length > 0);
  await Promise.all([unplug(gm), unplug(ann)]);
  journalOf(gm).insert(0, 'Monday. ');
  journalOf(ann).insert(7, ' It rained.');
  await until(ann.client, ({ saving }) => saving.waiting === 1);
  await plugIn(gm);
  await plugIn(ann);
  expect(journalOf(ann).toString()).toBe('Monday. We met. It rained.');
});

test('two tabs of one seat both keep their offline work', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const second = await club.sit(ann, ann.client.table);
  await Promise.all([unplug(ann), unplug(second)]);
  say(ann, 'From one');
  say(second, 'From two');
  await Promise.all([ann.client.close(), second.client.close()]);
  const third = await club.tab(ann, gm.client.table);
  await plugIn(third);
  await agree(gm, third);
  expect(said(gm).sort()).toEqual(['From one', 'From two']);
});

test('a new device does not wait for an answer that lies in a chapter it never loaded', async () => {
  const club = await Club.open({ limits: { chapterRows: 3 } });
  const { gm, ann } = await club.evening();
  say(ann, 'Sent, and never trimmed');
  ann.cable.state = 'silent';
  await until(gm.client, () => said(gm).length > 0);
  for (let i = 0; i < 15; i++) say(gm, 'Later');
  await agree(gm);
  const phone = await club.guest(ann, '', 'seat');
  expect(isSettled(phone.client.snapshot)).toBe(true);
  expect(phone.client.seat).toBe(ann.client.seat);
});

test('a player far behind skips to the last chapter, and a GM reads every row', async () => {
  const club = await Club.open({ limits: { chapterRows: 3 } });
  const { gm, ann } = await club.evening();
  const bo = await club.guest(gm, 'Bo');
  await Promise.all([unplug(gm), unplug(ann)]);
  const heard: string[] = [];
  gm.client.onRow(({ action }) => action.type === 'say' && heard.push(action.text));
  const lines = Array.from({ length: 20 }, (_, i) => `Line ${i}.`);
  for (const line of lines) say(bo, line);
  await agree(bo);
  await Promise.all([plugIn(gm), plugIn(ann)]);
  expect(heard).toEqual(lines);
  expect(ann.cable.hasCarried('Line 9.')).toBe(false);
  expect(ann.client.snapshot.state).toEqual(gm.client.snapshot.state);
});
