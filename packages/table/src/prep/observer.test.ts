import { moveAlong, unwrap } from '@darklantern/rules';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { patch } from './test-crypt';
import { testSeats } from './test-table';

beforeEach(() => void vi.useFakeTimers());
const seats = (status) => testSeats(vi.runAllTimers, status);

const along = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, i) => ({ col: from + i, row: 3 }));
const walk = ({ client, history }, token, path) => {
  const { state } = client.snapshot;
  unwrap(history.act(moveAlong(state, state.tokens[token.id], path)));
};
const flask = (hero, tile) => ({ type: 'act', actor: hero.id, offer: 'flask', tile });

describe('a monster that lies in wait', () => {
  test('appears when glimpsed in mid-path, and a hidden one in plain sight does not', () => {
    const { table, ann, pat, deliver, hero, ghoul, assassin } = seats('shown');
    walk(pat, hero, along(1, 4));
    deliver();
    expect(table.state.tokens[ghoul.id]).toBeUndefined();
    walk(pat, hero, along(5, 11));
    deliver();
    expect(table.state.tokens[ghoul.id]).toEqual({ ...ghoul, presence: 'shown' });
    expect(table.state.tokens[assassin.id]).toBeUndefined();
    expect(ann.client.snapshot.returned).toEqual([]);
  });

  test('appears when a door opens on it, but not in the dark', () => {
    const { table, ann, deliver, scene, hero, ghoul, door } = seats('shown');
    const light = (ambientLight) =>
      ann.editor.edit(scene, [{ op: 'settings', fields: { ambientLight } }]);
    unwrap(light(0));
    unwrap(
      ann.editor.edit(scene, [
        patch('tokens', hero, { col: 5 }),
        patch('tokens', ghoul, { col: 5 }),
      ]),
    );
    unwrap(ann.history.act({ type: 'door', scene, wall: door.id, to: 'open' }));
    deliver();
    expect(table.state.tokens[ghoul.id]).toBeUndefined();
    unwrap(light(1));
    deliver();
    expect(table.state.tokens[ghoul.id]).toBeDefined();
  });

  test('appears at once to a GM who plays offline', () => {
    const { ann, hero, ghoul } = seats('shown');
    ann.client.setOnline(false);
    walk(ann, hero, along(1, 11));
    expect(ann.client.snapshot.state.tokens[ghoul.id]).toBeDefined();
  });

  test('is not revealed by a walk made before it was placed', () => {
    const { table, ann, bob, deliver, scene, hero, ghoul } = seats('shown');
    for (const gm of [ann, bob]) gm.client.setOnline(false);
    unwrap(ann.editor.edit(scene, [patch('tokens', ghoul, { presence: 'hidden' })]));
    walk(ann, hero, along(1, 11));
    unwrap(ann.editor.edit(scene, [patch('tokens', ghoul, { presence: 'lurking' })]));
    ann.client.setOnline(true);
    deliver();
    expect(table.state.tokens[ghoul.id]).toBeUndefined();
  });

  test('is not raised from the dead by a co-GM who catches up later', () => {
    const { table, ann, bob, pat, deliver, scene, hero, ghoul } = seats('shown');
    bob.client.setOnline(false);
    walk(pat, hero, along(1, 8));
    deliver();
    unwrap(ann.editor.edit(scene, [{ op: 'remove', kind: 'tokens', id: ghoul.id }]));
    deliver();
    bob.client.setOnline(true);
    deliver();
    expect(table.state.tokens[ghoul.id]).toBeUndefined();
    expect(bob.editor.token(ghoul.id)).toBeUndefined();
  });

  test('keeps an edit that a co-GM made while it was still hidden from them', () => {
    const { table, bob, pat, deliver, scene, hero, ghoul } = seats('shown');
    bob.client.setOnline(false);
    unwrap(bob.editor.edit(scene, [patch('tokens', ghoul, { name: 'Ghast' })]));
    walk(pat, hero, along(1, 8));
    deliver();
    bob.client.setOnline(true);
    deliver();
    expect(table.state.tokens[ghoul.id].name).toBe('Ghast');
  });
});

describe('a flask of oil', () => {
  function armed() {
    const all = seats('shown');
    const { ann, scene, hero, assassin, ghoul, deliver } = all;
    unwrap(
      ann.editor.edit(scene, [
        patch('tokens', hero, { sheet: { flasks: 3 } }),
        patch('tokens', assassin, {
          col: 1,
          row: 2,
          sheet: { maxHp: 50 },
          fireDamage: 'vulnerable',
        }),
        patch('tokens', ghoul, { col: 2, row: 4 }),
      ]),
    );
    deliver();
    return all;
  }
  const burnt = (table) => table.rows.find(({ outcome }) => outcome.blast).outcome.blast.amount;

  test('finds a hidden creature and burns it once, with two GMs watching; walls shelter', () => {
    const { table, pat, deliver, hero, assassin, ghoul } = armed();
    unwrap(pat.history.act(flask(hero, { col: 2, row: 3 })));
    pat.client.sendActions();
    for (const seat of table.seats) seat.receiveRows();
    deliver();
    const amount = burnt(table);
    expect(amount).toBeGreaterThan(1);
    expect(table.rows.filter(({ action }) => action.type === 'appear')).toHaveLength(2);
    expect(table.state.tokens[assassin.id]).toMatchObject({
      damage: 2 * amount,
      burning: true,
      oiled: true,
    });
    expect(table.state.tokens[ghoul.id]).toBeUndefined();
  });

  test('thrown offline finds it at once, and not again on reconnecting', () => {
    const { table, ann, deliver, hero, assassin } = armed();
    ann.client.setOnline(false);
    unwrap(ann.history.act(flask(hero, { col: 2, row: 3 })));
    const { damage } = ann.client.snapshot.state.tokens[assassin.id];
    ann.client.setOnline(true);
    deliver();
    expect([damage, table.state.tokens[assassin.id].damage]).toEqual([2 * burnt(table), damage]);
  });
});

test('a token that is shown and hidden again before the relay hears of either is not lost', () => {
  const { table, ann, bob, deliver, scene, assassin } = seats('shown');
  ann.client.setOnline(false);
  for (const presence of ['shown', 'hidden'])
    unwrap(ann.editor.edit(scene, [patch('tokens', assassin, { presence })]));
  ann.client.setOnline(true);
  deliver();
  expect(table.state.tokens[assassin.id]).toBeUndefined();
  expect(bob.editor.token(assassin.id)).toEqual(assassin);
});

test('lights and notes pass between prep and the log as they are hidden and revealed', () => {
  const { table, ann, bob, deliver, scene, lamp, wisp, note } = seats('shown');
  unwrap(
    ann.editor.edit(scene, [
      patch('lights', lamp, { hidden: true }),
      patch('lights', wisp, { hidden: false }),
      patch('notes', note, { hidden: false }),
    ]),
  );
  deliver();
  const { lights, notes } = table.state.scenes[scene];
  expect([Object.keys(lights), Object.keys(notes)]).toEqual([[wisp.id], [note.id]]);
  expect(bob.editor.board(scene).scene.lights[lamp.id]).toEqual({ ...lamp, hidden: true });
});

test('what a GM does to a hidden token stays out of the log', () => {
  const { table, ann, deliver, assassin } = seats('shown');
  const [rows, token] = [table.rows.length, assassin.id];
  unwrap(ann.history.act(moveAlong(table.state, assassin, [{ col: 4, row: 2 }])));
  unwrap(ann.history.act({ type: 'hit-points', token, by: -2 }));
  unwrap(ann.history.act({ type: 'carry-light', token, preset: 'candle' }));
  expect(ann.history.act(flask(assassin, { col: 1, row: 1 })).error).toBe(
    'Assassin must be shown to the table first.',
  );
  deliver();
  expect(ann.editor.token(token)).toMatchObject({
    col: 4,
    row: 2,
    damage: 2,
    presence: 'hidden',
    light: { name: 'Candle' },
  });
  expect(table.rows).toHaveLength(rows);
});

describe('a hidden creature in a fight', () => {
  function fighting() {
    const all = seats('shown');
    const tokens = [all.hero.id, all.assassin.id, all.goblin.id];
    unwrap(all.ann.history.act({ type: 'start-fight', tokens }));
    all.deliver();
    return all;
  }

  test('leaves the players no name, picture or gap', () => {
    const { table, bob, assassin } = fighting();
    expect(table.state.fight.order).toHaveLength(2);
    expect(table.rows.at(-1).outcome.dice).toHaveLength(2);
    expect(JSON.stringify(table.rows)).not.toMatch(new RegExp(`Assassin|${assassin.id}`));
    const [{ token, score }] = bob.editor.hiddenCombatants;
    expect([token, score >= 1 && score <= 20]).toEqual([assassin, true]);
  });

  test('takes its place with the score that it rolled, and keeps it if hidden again', () => {
    const { table, bob, deliver, scene, assassin } = fighting();
    const [{ score, before }] = bob.editor.hiddenCombatants;
    unwrap(bob.editor.edit(scene, [patch('tokens', assassin, { presence: 'shown' })]));
    deliver();
    const { order, scores } = table.state.fight;
    expect([scores[assassin.id], order[order.indexOf(assassin.id) + 1] ?? null]).toEqual([
      score,
      before,
    ]);
    expect(bob.editor.hiddenCombatants).toEqual([]);
    unwrap(bob.history.undo());
    deliver();
    expect(bob.editor.hiddenCombatants).toMatchObject([{ score }]);
  });

  test('is not in the next fight', () => {
    const { ann, bob, deliver, hero } = fighting();
    unwrap(ann.history.act({ type: 'end-fight' }));
    unwrap(ann.history.act({ type: 'start-fight', tokens: [hero.id] }));
    deliver();
    expect(bob.editor.hiddenCombatants).toEqual([]);
  });
});
