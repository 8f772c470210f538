import { deepEqual, difference, SOURCE_PRESETS, unwrap, valueAt } from '@darklantern/rules';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { patch } from '../prep/test-crypt';
import { testSeats } from '../prep/test-table';
import { everything, GM_ACTS, PLAYER_ACTS } from './test-acts';

beforeEach(() => void vi.useFakeTimers());

/** The crypt in the dark, with the hero at its door. The lurker is out of play, since no undo hides it again. */
function table(status) {
  const all = testSeats(vi.runAllTimers, status === 'prep' ? 'prep' : 'shown');
  const { bob, scene, hero, goblin, assassin, ghoul, deliver } = all;
  unwrap(
    bob.editor.edit(scene, [
      { op: 'settings', fields: { ambientLight: 0 } },
      { op: 'remove', kind: 'tokens', id: ghoul.id },
      patch('tokens', hero, { col: 5, row: 3, light: SOURCE_PRESETS.candle }),
    ]),
  );
  if (status !== 'prep') unwrap(bob.history.act({ type: 'reset-fog', scene }));
  if (status === 'fight')
    unwrap(bob.history.act({ type: 'start-fight', tokens: [hero.id, goblin.id, assassin.id] }));
  deliver();
  const look = () => {
    deliver();
    return everything(bob);
  };
  const perform = ([who, name, n]) => {
    GM_ACTS[name](all[who], all, n);
    return look();
  };
  return { ...all, look, perform };
}

const actBy = (who) =>
  fc.tuple(
    fc.constant(who),
    fc.constantFrom(...Object.keys(who === 'pat' ? PLAYER_ACTS : GM_ACTS)),
    fc.nat(11),
  );
const status = fc.constantFrom('prep', 'shown', 'shown', 'fight');
const mine = fc.constantFrom('ann', 'ann', 'pat');
const walkThenReset = [
  ['ann', 'walk', 10],
  ['ann', 'carry', 0],
  ['ann', 'resetFog', 0],
];
const leaveThenWithdraw = [
  ['ann', 'takeParty', 2],
  ['bob', 'withdraw', 4],
];
const numRuns = Number(process.env.RUNS ?? 40);

test('undoing a run of acts passes back through each state, and redoing passes forward again', () => {
  const story = mine.chain((who) => fc.array(actBy(who), { minLength: 1, maxLength: 6 }));
  const property = fc.property(status, story, fc.boolean(), (from, acts, offline) => {
    const all = table(from);
    const { history, client } = all[acts[0][0]];
    const states = [all.look()];
    let steps = 0;
    const stop = history.subscribe(() => steps++);
    for (const act of acts) {
      const [count, state] = [steps, all.perform(act)];
      if (steps > count) states.push(state);
      else expect(state).toEqual(states.at(-1));
    }
    stop();
    for (const expected of states.toReversed().slice(1)) {
      client.setOnline(!offline);
      unwrap(history.undo());
      client.setOnline(true);
      expect(all.look()).toEqual(expected);
    }
    for (const expected of states.slice(1)) {
      unwrap(history.redo());
      expect(all.look()).toEqual(expected);
    }
    expect(client.snapshot.returned).toEqual([]);
  });
  fc.assert(property, { seed: 13, numRuns, examples: [['shown', walkThenReset, false]] });
}, 600_000);

/** What is explored follows from who stands where, so the other seat has no share in it of its own. */
const changedPaths = (before, after) =>
  difference([], before, after)
    .map(({ path }) => path)
    .filter((path) => !path.includes('explored'));
const overlap = (a, b) => a.every((key, i) => i >= b.length || key === b[i]);

test('an undo keeps what another seat did since and takes back the rest, or else changes nothing', () => {
  const pair = mine.chain((who) =>
    fc.tuple(actBy(who), who === 'pat' ? actBy('bob') : fc.oneof(actBy('bob'), actBy('pat'))),
  );
  const property = fc.property(status, pair, (from, [my, their]) => {
    const all = table(from);
    const { history } = all[my[0]];
    const before = all.look();
    let steps = 0;
    history.subscribe(() => steps++);
    const afterMine = all.perform(my);
    fc.pre(steps > 0);
    const afterTheirs = all.perform(their);
    const undone = history.undo();
    const now = all.look();
    if (!undone.ok) {
      expect(undone.error).toMatch(/^Cannot undo .+\. .+\.$/);
      expect(deepEqual(afterTheirs, afterMine)).toBe(false);
      expect(now).toEqual(afterTheirs);
      return;
    }
    const [myPaths, theirPaths] = [
      changedPaths(before, afterMine),
      changedPaths(afterMine, afterTheirs),
    ];
    const apartFrom = (others) => (path) => !others.some((other) => overlap(path, other));
    const at = (state, paths) => paths.map((path) => [path.join('/'), valueAt(state, path)]);
    // We may both have changed the turn order, which is then a merge of the two.
    const kept = theirPaths.filter(([root]) => root !== 'fight' || apartFrom(myPaths)([root]));
    expect(at(now, kept)).toEqual(at(afterTheirs, kept));
    const restored = myPaths.filter(apartFrom(theirPaths));
    expect(at(now, restored)).toEqual(at(before, restored));
  });
  fc.assert(property, { seed: 13, numRuns: 2 * numRuns, examples: [['shown', leaveThenWithdraw]] });
}, 600_000);
