import { setTimeout as sleep } from 'node:timers/promises';
import { unwrap, type Action } from '@darklantern/rules';
import type { TableClient } from '@darklantern/table';
import { WebSocket } from 'ws';
import { WebsocketProvider } from 'y-websocket';
import * as Y from 'yjs';
import { seatParty, wander } from '../sync/party';
import { quantile } from './figures';
import type { Server } from './relay-server';
import { seeded } from './sight-dungeon';

export const SEATS = 6;
const ROLL: Action = { type: 'roll', expression: '2d6+1' };
const DRAIN_MS = 30_000;

export interface Load {
  readonly tables: number;
  /** Actions a second, over all the tables. */
  readonly rate: number;
  readonly seconds: number;
}

/** One stretch of load on one server. */
export interface Turn {
  readonly cpuUs: number;
  readonly rssMb: number;
  readonly latencies: readonly number[];
}

export function figuresOf(turns: readonly Turn[]) {
  const latencies = turns.flatMap((turn) => turn.latencies);
  const rss = turns.map(({ rssMb }) => rssMb);
  return {
    cpuUs: turns.reduce((sum, { cpuUs }) => sum + cpuUs, 0) / latencies.length,
    rssMb: quantile(rss, 0.5),
    medianMs: quantile(latencies, 0.5),
    p99Ms: quantile(latencies, 0.99),
  };
}

/** Sends from one seat, and resolves when the next seat at that table has it. */
type Send = (table: number, seat: number) => Promise<unknown>;

/** Sends by the clock, whether or not earlier actions have been answered, from each seat in turn. */
export async function drive(
  server: Server,
  { tables, rate, seconds }: Load,
  send: Send,
  turn = 0,
): Promise<Turn> {
  const count = Math.round(rate * seconds);
  const first = turn * count;
  const latencies: Promise<number>[] = [];
  const before = await server.usage();
  for (let i = 0, start = performance.now(); i < count; i++) {
    await sleep(start + (i * 1000) / rate - performance.now());
    const sent = performance.now();
    const seat = Math.floor((first + i) / tables) % SEATS;
    latencies.push(send((first + i) % tables, seat).then(() => performance.now() - sent));
  }
  const times = await Promise.race([Promise.all(latencies), sleep(DRAIN_MS, null, { ref: false })]);
  if (!times) throw new Error('Some actions were never answered.');
  const after = await server.usage();
  return { cpuUs: after.cpuUs - before.cpuUs, rssMb: after.rss / 2 ** 20, latencies: times };
}

function pairAt<T>(tables: readonly (readonly T[])[], table: number, seat: number) {
  return [seat, seat + 1].map((at) => tables[table]?.[at % SEATS]) as [T, T];
}

/** Seats the tables, and gives ways to send from them. `row` is the text of one roll's row. */
export async function seatOurs(server: Server, count: number) {
  const tables: TableClient[][] = [];
  while (tables.length < count) {
    const party = await seatParty(server.url, Array<'invite'>(SEATS - 1).fill('invite'));
    tables.push(party.map(({ client }) => client));
  }
  let row = '';
  const sending =
    (choose: (client: TableClient) => Action): Send =>
    (table, seat) => {
      const [sender, hearer] = pairAt(tables, table, seat);
      const id = unwrap(sender.act(choose(sender)));
      return new Promise<void>((settle) => {
        const stop = hearer.onRow((heard) => {
          if (heard.id !== id) return;
          row ||= JSON.stringify(heard);
          stop();
          settle();
        });
      });
    };
  const draw = seeded('moves');
  const roll = sending(() => ROLL);
  await roll(0, 0);
  return {
    roll,
    move: sending(({ snapshot, seat }) => wander(snapshot.state, seat, draw)),
    row,
    close: () => Promise.all(tables.flat().map((client) => client.close())),
  };
}

/** Each update pushes the text of one of our rows onto a Y.Array. */
export async function seatStock(server: Server, count: number, row: string) {
  const connect = (room: string) =>
    new Promise<WebsocketProvider>((settle) => {
      const provider = new WebsocketProvider(server.url.replace('http', 'ws'), room, new Y.Doc(), {
        WebSocketPolyfill: WebSocket as never,
        disableBc: true,
      });
      provider.once('sync', () => settle(provider));
    });
  const tables: WebsocketProvider[][] = [];
  while (tables.length < count)
    tables.push(
      await Promise.all(Array.from({ length: SEATS }, () => connect(`table-${tables.length}`))),
    );

  const update: Send = (table, seat) => {
    const [{ doc: sender }, { doc: hearer }] = pairAt(tables, table, seat);
    sender.getArray('rows').push([row]);
    const clock = Y.getState(sender.store, sender.clientID);
    return new Promise<void>((settle) => {
      const check = () => {
        if (Y.getState(hearer.store, sender.clientID) < clock) return;
        hearer.off('update', check);
        settle();
      };
      hearer.on('update', check);
    });
  };
  function close(): void {
    for (const provider of tables.flat()) {
      provider.destroy();
      provider.doc.destroy();
    }
  }
  return { update, close };
}
