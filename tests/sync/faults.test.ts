import { expect, onTestFinished, test } from 'vitest';
import { Relay } from '../journeys/support/relay';
import { runFaults, totalOf } from './faults';

test('six clients lose nothing through cuts, offline spells and kills of the built relay', async () => {
  const relay = await Relay.create();
  onTestFinished(() => relay.destroy());
  const plan = { seed: 'short', actions: 400, kills: 3, disasters: 0 };
  const report = totalOf(Object.values(await runFaults(relay, plan)));
  expect(report).toMatchObject({
    actions: 400,
    kills: 3,
    lost: 0,
    duplicated: 0,
    diverged: 0,
    heldBack: 0,
  });
  for (const count of [
    report.cuts,
    report.longSpells,
    report.reloads,
    report.madeOffline,
    report.offers,
  ])
    expect(count).toBeGreaterThan(0);
});
