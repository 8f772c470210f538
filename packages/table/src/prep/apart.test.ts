import { isSecret, keyById, makeLight, makeToken, tokensIn, UNITS } from '@darklantern/rules';
import { hasLineOfSight } from '@darklantern/rules/sight';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { patch, wall } from './test-crypt';
import { testSeats } from './test-table';

const pick = (things, n) => things[n % things.length];
const edit = (gm, { scene }, ...edits) => gm.editor.edit(scene, edits);

/** Nothing here deletes, so whatever was ever made must be there at the end. */
const EVENTS = {
  show: (gm, { scene }) => gm.editor.show(scene),
  withdraw: (gm, { scene }) => gm.editor.withdraw(scene),
  addToken(gm, all, n) {
    const thing = makeToken({
      id: `t${all.made.length}`,
      name: 'Rat',
      presence: pick(['shown', 'hidden'], n),
    });
    if (edit(gm, all, { op: 'put', kind: 'tokens', thing }).ok) all.made.push(thing.id);
  },
  addLight(gm, all, n) {
    const thing = makeLight({
      id: `l${all.made.length}`,
      x: 0,
      y: 0,
      inner: 0,
      outer: 1,
      hidden: n % 2 === 0,
    });
    if (edit(gm, all, { op: 'put', kind: 'lights', thing }).ok) all.made.push(thing.id);
  },
  addWall(gm, all, n) {
    const col = all.made.length;
    const thing = wall(`w${col}`, [col, 6, col + 1, 6], { kind: pick(['plain', 'secret'], n) });
    if (edit(gm, all, { op: 'put', kind: 'walls', thing }).ok) all.made.push(thing.id);
  },
  hideToken: (gm, all, n) =>
    edit(gm, all, patch('tokens', all.goblin, { presence: pick(['shown', 'hidden'], n) })),
  moveToken: (gm, all, n) => edit(gm, all, patch('tokens', all.goblin, { col: n % 12 })),
  hideLight: (gm, all, n) => edit(gm, all, patch('lights', all.lamp, { hidden: n % 2 === 0 })),
  workDoor: (gm, all, n) =>
    edit(gm, all, patch('walls', all.secret, { door: pick(['open', 'closed'], n) })),
  revealDoor: (gm, all, n) =>
    edit(gm, all, patch('walls', all.secret, { kind: pick(['door', 'secret'], n) })),
  stretchWall: (gm, all, n) =>
    edit(gm, all, patch('walls', all.west, { x1: ((n % 3) - 1) * UNITS })),
  cut: (gm) => gm.client.setOnline(false),
  reconnect: (gm) => gm.client.setOnline(true),
  send: (gm) => gm.client.online && gm.client.sendActions(),
  hearLog: (gm) => gm.client.online && gm.client.receiveRows(),
  hearPrep: (gm) => gm.client.online && gm.client.exchangePrep(),
  deliver: (gm, all) => all.deliver(),
  wait: () => vi.runAllTimers(),
};

const story = fc.array(
  fc.tuple(fc.constantFrom('ann', 'bob'), fc.constantFrom(...Object.keys(EVENTS)), fc.nat(11)),
  { maxLength: 30, size: 'max' },
);

test('whatever two GMs do and in whatever order it travels, they agree and lose nothing', () => {
  vi.useFakeTimers();
  const property = fc.property(fc.constantFrom('prep', 'shown'), story, (status, events) => {
    const all = { ...testSeats(vi.runAllTimers, status), made: [] };
    const { table, ann, bob, scene, deliver } = all;
    const first = ann.editor.board(scene);
    all.first = Object.keys({
      ...first.scene.walls,
      ...first.scene.lights,
      ...keyById(first.tokens),
    }).filter((id) => id !== all.hero.id);
    for (const [who, event, n] of events) EVENTS[event](all[who], all, n);
    for (const gm of [ann, bob]) gm.client.setOnline(true);
    deliver();
    ann.editor.show(scene);
    deliver();
    deliver();

    const board = ann.editor.board(scene);
    const { walls, lights } = board.scene;
    expect(bob.editor.board(scene)).toEqual(board);
    const ids = [...board.tokens.map(({ id }) => id), ...Object.keys({ ...walls, ...lights })];
    const returned = JSON.stringify([ann, bob].map(({ client }) => client.snapshot.returned));
    const wanted = [...all.made, ...all.first];
    expect(wanted.filter((id) => !ids.includes(id) && !returned.includes(`"${id}"`))).toEqual([]);
    expect(ids.filter((id) => !wanted.includes(id) && id !== all.hero.id)).toEqual([]);
    const shown = board.tokens.filter((token) => !isSecret(token)).map(({ id }) => id);
    expect(tokensIn(table.state, scene).map(({ id }) => id)).toEqual(shown);
    for (let col = 0; col < 12; col++)
      for (const row of [3, 5]) {
        const sees = (within) =>
          hasLineOfSight(
            within,
            { x: col * UNITS + 128, y: row * UNITS + 128 },
            { x: col * UNITS + 128, y: row * UNITS + 384 },
          );
        expect(sees(table.state.scenes[scene])).toBe(sees(board.scene));
      }
  });
  fc.assert(property, {
    seed: 6,
    path: process.env.FCPATH ?? '',
    endOnFailure: !!process.env.FCPATH,
    numRuns: Number(process.env.RUNS ?? 40),
  });
}, 200_000);
