import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { rounded } from './figures';
import { measureJoins } from './relay-join';
import { drive, figuresOf, SEATS, seatOurs, seatStock, type Turn } from './relay-load';
import { freePort, startOurs, startStock } from './relay-server';

const { values } = parseArgs({
  options: {
    tables: { type: 'string', default: '100' },
    rate: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '75' },
    rounds: { type: 'string', default: '5' },
  },
});
const rounds = Number(values.rounds);
const seconds = Number(values.seconds) / rounds;
/**
 * Turns are short, so that a slow spell of the machine falls on both servers. Rounds are long, since
 * heartbeats, awareness and collections come in bursts up to half a minute apart.
 */
const load = { tables: Number(values.tables), rate: Number(values.rate), seconds: 1 };
const turns = Math.ceil(seconds / load.seconds);

const MOVING_SECONDS = 10;

async function compare(data: string) {
  const [ourServer, stockServer] = [
    await startOurs(data, await freePort()),
    await startStock(await freePort()),
  ];
  const ours = await seatOurs(ourServer, load.tables);
  const theirs = await seatStock(stockServer, load.tables, ours.row);
  const runs = Array.from({ length: 1 + rounds }, () => ({
    roll: [] as Turn[],
    stock: [] as Turn[],
  }));
  for (const [round, { roll, stock }] of runs.entries())
    for (let turn = round * turns; roll.length < turns; turn++) {
      roll.push(await drive(ourServer, load, ours.roll, turn));
      stock.push(await drive(stockServer, load, theirs.update, turn));
    }
  // The first round warms the compiler.
  runs.shift();
  theirs.close();
  // Every client resolves each move again, and one process holds them all.
  const walking = { ...load, rate: load.rate / 4, seconds: MOVING_SECONDS };
  await drive(ourServer, walking, ours.move);
  const move = await drive(ourServer, walking, ours.move);
  await ours.close();
  await Promise.all([ourServer.stop(), stockServer.stop()]);
  return {
    roll: figuresOf(runs.flatMap(({ roll }) => roll)),
    stock: figuresOf(runs.flatMap(({ stock }) => stock)),
    move: figuresOf([move]),
    cpuRatios: runs.map(({ roll, stock }) => figuresOf(roll).cpuUs / figuresOf(stock).cpuUs),
  };
}

const folder = mkdtempSync(join(tmpdir(), 'darklantern-bench-'));
try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
  console.log(
    `${load.tables} tables of ${SEATS} clients, ${load.rate} actions a second, in ${rounds} rounds of ${turns} turns each`,
  );
  const { roll, move, stock, cpuRatios } = await compare(join(folder, 'load'));
  console.table({
    'stock update': rounded(stock),
    'our roll': rounded(roll),
    'our move': rounded(move),
  });

  const joins = await measureJoins(join(folder, 'joins'), [10_000, 100_000]);
  console.table(joins.map(rounded));
  const [short, long] = joins as [(typeof joins)[0], (typeof joins)[0]];
  console.log(
    JSON.stringify(
      rounded({
        cpuRatio: roll.cpuUs / stock.cpuUs,
        cpuRatioLeast: Math.min(...cpuRatios),
        cpuRatioMost: Math.max(...cpuRatios),
        memoryRatio: roll.rssMb / stock.rssMb,
        joinRatio: Math.max(long.coldMs / short.coldMs, long.warmMs / short.warmMs),
        latencyMs: roll.medianMs,
        latencyP99Ms: roll.p99Ms,
        rollCpuUs: roll.cpuUs,
        moveCpuUs: move.cpuUs,
        stockCpuUs: stock.cpuUs,
      }),
    ),
  );
} finally {
  rmSync(folder, { recursive: true });
}
