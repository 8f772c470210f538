import {
  apply,
  SYSTEM_IDS,
  type Action,
  type Id,
  type SystemId,
  type TableState,
} from '@darklantern/rules';
import { Scenario } from '@darklantern/rules/scenario';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Prediction, type Pending } from '../../packages/table/src/client/mailbox/prediction';
import { randomKey } from '../../packages/table/src/protocol/keys';
import { readOutboxItem } from '../../packages/table/src/protocol/mailbox';
import { referee } from '../../packages/table/src/protocol/referee';
import { seeded } from '../bench/sight-dungeon';
import { Chooser } from '../formats/evenings/chooser';
import { meansTheSame, resolvesWithSameDice, type Made } from './held-back';
import { castFor, nextInFight } from './next-action';

const SEATS = ['gm', 'ann', 'bo'];
const noneReturned = () => undefined;

function seedTheKeys(seed: string): void {
  const draw = seeded(seed);
  const random = vi.spyOn(crypto, 'getRandomValues').mockClear();
  random.mockImplementation((bytes) => (bytes as Uint8Array).map(() => draw(256)));
  // Keys are drawn ahead, so those from before are used up.
  while (random.mock.calls.length === 0) randomKey();
}

function tableOf(system: SystemId) {
  const table = new Scenario(system);
  table.place('ann-1', { side: 'party', owner: 'ann', col: 3, row: 3 });
  table.place('bo-1', { side: 'party', owner: 'bo', col: 3, row: 6 });
  table.play('gm', castFor(table.state));
  return table;
}

function playOffline(start: TableState, seat: Id, count: number, chooser: Chooser) {
  const prediction = new Prediction(seat, start, noneReturned);
  const outbox: { pending: Pending; made: Made }[] = [];
  for (let i = 1; i <= count; i++) {
    const [id, on] = [`offline${i}`, prediction.state];
    const action: Action = nextInFight(on, seat, chooser) ?? { type: 'roll', expression: '1d6' };
    const draft = { writer: '0'.repeat(32), count: i, action, at: 0 };
    const added = prediction.add(id, draft, { offline: true });
    const item = added.ok && readOutboxItem(JSON.stringify(added.value.item));
    if (!item) continue;
    const entry = prediction.entries.find((one) => one.id === id);
    const row = entry && 'row' in entry ? entry.row : undefined;
    const rolled = row && { seed: row.seed, dice: row.outcome.dice };
    outbox.push({ pending: { id, item }, made: { id, seat, action, on, offline: true, rolled } });
  }
  return { prediction, outbox };
}

test.each(SYSTEM_IDS)(
  'under %s, an offline action comes back only if it is refused, rolls other dice or means something else',
  (system) => {
    onTestFinished(() => void vi.restoreAllMocks());
    const counts = { returned: 0, appliedAfterOne: 0 };
    const evening = fc.record({
      seed: fc.nat().map(String),
      away: fc.constantFrom('gm', 'gm', 'ann'),
      together: fc.nat(25),
      online: fc.integer({ min: 1, max: 12 }),
    });
    const holds = fc.property(evening, ({ seed, away, together, online }) => {
      seedTheKeys(seed);
      const [table, chooser] = [tableOf(system), new Chooser(seed)];
      const playOnline = (count: number) => {
        for (let i = 0; i < count; i++) {
          const seat = chooser.oneIn(2) ? 'gm' : (chooser.shuffled(SEATS)[0] ?? '');
          const action = nextInFight(table.state, seat, chooser);
          if (action) table.attempt(seat, action);
        }
      };
      playOnline(together);
      const { prediction, outbox } = playOffline(table.state, away, 50, chooser);
      playOnline(online);

      let { state } = table;
      let returned = 0;
      for (const { pending, made } of outbox) {
        const row = referee(state, { ...pending, seat: away, at: 0, typeOfReturned: noneReturned });
        // The turn that it ends may have another number by now.
        const action = row.ok && made.action.type === 'end-turn' ? row.value.action : made.action;
        const stands =
          resolvesWithSameDice(state, { ...made, action }) && meansTheSame(state, made);
        expect(row.ok, JSON.stringify([made.action, row.ok || row.error])).toBe(stands);
        if (row.ok) state = apply(state, row.value.outcome.effects);
        if (!row.ok) returned++;
        else if (returned > 0) counts.appliedAfterOne++;
      }
      counts.returned += returned;

      // With no time to spare it is played one action a stretch, and must come to the same.
      const pending = outbox.map((one) => one.pending);
      do prediction.update(table.state, pending, 0);
      while (prediction.isBehind);
      expect(prediction.state).toEqual(state);
    });
    fc.assert(holds, { seed: 14, numRuns: 12 });
    expect(Math.min(counts.returned, counts.appliedAfterOne)).toBeGreaterThan(10);
  },
);
