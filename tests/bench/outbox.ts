import { resolve } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setImmediate as nextTask, setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { unwrap, type Action, type Id, type TableState } from '@darklantern/rules';
import { Relay } from '../journeys/support/relay';
import { isSettled, until } from '../sync/device';
import { heroOf, seatParty, wander, type Player } from '../sync/party';
import { seeded } from './sight-dungeon';

const { values } = parseArgs({ options: { actions: { type: 'string', default: '3000' } } });
const actions = Number(values.actions);

/** The actions at each end of the outbox whose costs are compared. */
const SAMPLE = 200;
const CHAT_EVERY_MS = 500;
const MOST = { queueRatio: 1.5, stallRatio: 0.25 };

const draw = seeded('outbox');
const mean = (times: readonly number[]) => times.reduce((sum, time) => sum + time) / times.length;
const rounded = (value: number) => Number(value.toPrecision(3));

function nthAction(count: number, state: TableState, seat: Id): Action {
  const token = heroOf(seat);
  const round: Action[] = [
    wander(state, seat, draw),
    { type: 'roll', expression: '2d6+1' },
    { type: 'hit-points', token, by: -1 },
    { type: 'say', text: 'I try [[1d20]].' },
    { type: 'hit-points', token, by: 1 },
  ];
  return round[count % round.length] as Action;
}

/** Gives the milliseconds that each action took. */
async function queue({ client }: Player, count: number): Promise<number[]> {
  const times = [];
  for (let i = 0; i < count; i++) {
    const action = nthAction(i, client.snapshot.state, client.seat);
    const start = performance.now();
    unwrap(client.act(action));
    await nextTask();
    times.push(performance.now() - start);
  }
  return times;
}

async function goOffline({ cable, client }: Player): Promise<void> {
  cable.cut();
  await until(client, ({ link }) => link.kind === 'offline');
}

const relay = await Relay.create(['--log-level', 'warn'], resolve('dist/darklantern.js'));
try {
  const [gm, ann, bo] = (await seatParty(relay.url, ['invite', 'invite'])) as [
    Player,
    Player,
    Player,
  ];
  // Another seat warms the code up, or the first actions would look dear.
  await goOffline(bo);
  await queue(bo, 2 * SAMPLE);
  await bo.client.close();

  await goOffline(gm);
  unwrap(gm.client.act(wander(gm.client.snapshot.state, ann.client.seat, draw)));
  unwrap(ann.client.act(wander(ann.client.snapshot.state, ann.client.seat, draw)));
  const times = await queue(gm, actions - 1);
  const [firstMs, lastMs] = [mean(times.slice(0, SAMPLE)), mean(times.slice(-SAMPLE))];

  await gm.client.close();
  const reloading = performance.now();
  gm.client = unwrap(await gm.tables.open(gm.client.table));
  const reloadMs = performance.now() - reloading;

  // Each line of chat changes the table under what is still waiting.
  let lines = 0;
  const chat = setInterval(
    () => ann.client.act({ type: 'rename', name: `Ann ${++lines}` }),
    CHAT_EVERY_MS,
  );
  const stalls = monitorEventLoopDelay();
  stalls.enable();
  await sleep(50);
  const [reconnecting, cpu] = [performance.now(), process.cpuUsage()];
  gm.cable.mend();
  await until(gm.client, isSettled);
  const [drainMs, { user, system }] = [performance.now() - reconnecting, process.cpuUsage(cpu)];
  clearInterval(chat);
  const stallMs = stalls.max / 1e6;

  const figures = {
    firstMs,
    lastMs,
    reloadMs,
    stallMs,
    drainMs,
    drainCpuMs: (user + system) / 1000,
    queueRatio: lastMs / firstMs,
    // Opening resolves the whole outbox at a stretch, which reconnecting must never do.
    stallRatio: stallMs / reloadMs,
  };
  const report = {
    actions,
    returned: gm.client.snapshot.returned.length,
    ...Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, rounded(value)])),
  };
  console.table(report);
  console.log(JSON.stringify(report));
  if (figures.queueRatio > MOST.queueRatio || figures.stallRatio > MOST.stallRatio)
    process.exitCode = 1;
  await Promise.all([gm.client.close(), ann.client.close()]);
} finally {
  await relay.destroy();
}
