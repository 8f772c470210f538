import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Relay } from '../journeys/support/relay';
import { runFaults, totalOf } from '../sync/faults';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: 'lantern' },
    actions: { type: 'string', default: '5000' },
    kills: { type: 'string', default: '20' },
    disasters: { type: 'string', default: '12' },
  },
});

const plan = {
  seed: values.seed,
  actions: Number(values.actions),
  kills: Number(values.kills),
  disasters: Number(values.disasters),
};
const relay = await Relay.create(['--log-level', 'warn'], resolve('dist/darklantern.js'));
try {
  const reports = await runFaults(relay, plan);
  const total = totalOf(Object.values(reports));
  const columns = Object.entries({ ...reports, total });
  const rowOf = (key: string) =>
    columns.map(([name, report]) => [name, report[key as keyof typeof total]]);
  console.log(`Seed: ${plan.seed}`);
  console.table(
    Object.fromEntries(Object.keys(total).map((key) => [key, Object.fromEntries(rowOf(key))])),
  );
  const { actions, kills, lost, duplicated, diverged, heldBack } = total;
  console.log(JSON.stringify({ actions, kills, lost, duplicated, diverged, heldBack }));
  if (lost + duplicated + diverged + heldBack > 0) process.exitCode = 1;
} finally {
  await relay.destroy();
}
