import { setTimeout as sleep } from 'node:timers/promises';
import { unwrap, type Action } from '@darklantern/rules';
import type { TableClient } from '@darklantern/table';
import { seeded, type Draw } from '../bench/sight-dungeon';
import type { Relay } from '../journeys/support/relay';
import { isSettled, until } from './device';
import { Ledger, type Verdict } from './ledger';
import { heroOf, joinBy, seatParty, wander, type Player } from './party';

export interface Plan {
  readonly seed: string;
  readonly actions: number;
  readonly kills: number;
}

export interface Report extends Verdict {
  readonly actions: number;
  readonly kills: number;
  /** Kills that found an online client waiting for an answer. */
  readonly killsInFlight: number;
  readonly madeOffline: number;
  readonly cuts: number;
  readonly longSpells: number;
  readonly reloads: number;
}

/** A run that has not settled by then is judged as it stands. */
const SETTLE_MS = 90_000;

const isOnline = ({ client }: Player) => client.snapshot.link.kind === 'online';

/** The GM's browsers also move other people's heroes, which is what makes an offline move stale. */
function chooseAction(
  { snapshot: { state }, seat }: TableClient,
  other: TableClient,
  draw: Draw,
): Action {
  const target = state.seats[seat]?.role === 'gm' && draw(8) === 0 ? other.seat : seat;
  const kind = draw(20);
  if (kind < 7) return wander(state, target, draw);
  if (kind < 12) return { type: 'roll', expression: `${1 + draw(4)}d6+1` };
  if (kind < 15) return { type: 'say', text: `I try [[1d20]] on door ${draw(1000)}.` };
  if (kind < 18) return { type: 'hit-points', token: heroOf(target), by: draw(2) ? 1 : -1 };
  if (kind < 19) return { type: 'say', text: 'Psst', to: [other.seat] };
  return { type: 'roll', expression: '1d20', to: 'gm' };
}

/**
 * Plays six real clients against a relay's process, through faults. The seed fixes when each fault
 * falls and on whom; what is in flight at that moment is left to the machine.
 */
export async function runFaults(relay: Relay, { seed, actions, kills }: Plan): Promise<Report> {
  const [fate, whim] = [seeded(`${seed}/faults`), seeded(`${seed}/play`)];
  const party = await seatParty(relay.url, ['co-gm', 'invite', 'invite', 'invite', 'invite']);
  const anyone = (draw: Draw) => party[draw(party.length)] as Player;
  const ledger = new Ledger();
  for (const { client } of party) ledger.watch(client);
  const counts = { kills: 0, killsInFlight: 0, madeOffline: 0, cuts: 0, longSpells: 0, reloads: 0 };
  const mendAt = new Map<Player, number>();
  const stretch = Math.floor(actions / (kills + 1));
  let restartAt: number | undefined;

  function disturb(turn: number): void {
    for (const [player, at] of mendAt) if (at <= turn && mendAt.delete(player)) player.cable.mend();
    const [player, kind, length] = [anyone(fate), fate(Math.ceil(stretch / 5)), fate(12)];
    if (kind > 0 || mendAt.has(player) || mendAt.size >= party.length / 2) return;
    const isLong = length === 0 || counts.longSpells === 0;
    if (length === 1) player.cable.state = 'silent';
    else player.cable.cut();
    counts[isLong ? 'longSpells' : 'cuts']++;
    mendAt.set(player, turn + (isLong ? Math.ceil(actions / 4) : 1 + fate(40)));
  }

  async function reload(player: Player): Promise<void> {
    await player.client.close();
    player.client = unwrap(await player.tables.open(player.client.table));
    ledger.watch(player.client);
    counts.reloads++;
  }

  /** Play goes on once one client is back, while the rest are still catching up. */
  async function restart(): Promise<void> {
    restartAt = undefined;
    await relay.start();
    await within(SETTLE_MS, Promise.race(party.map(({ client }) => until(client, isSettled))));
  }

  for (let turn = 1; turn <= actions; turn++) {
    disturb(turn);
    if (fate(stretch) === 0) await reload(anyone(fate));
    const isFatal = turn % stretch === 0 && counts.kills < kills;
    const chosen = anyone(whim);
    const player = isFatal && !isOnline(chosen) ? (party.find(isOnline) ?? chosen) : chosen;
    ledger.act(player.client, chooseAction(player.client, anyone(whim).client, whim));
    if (!isOnline(player)) counts.madeOffline++;
    if (whim(10) === 0) ledger.write(player.client, whim);

    if (isFatal) {
      // Somewhere between the action's leaving and its answer.
      await sleep(fate(3));
      const waits = (one: Player) => isOnline(one) && one.client.snapshot.saving.waiting > 0;
      if (party.some(waits)) counts.killsInFlight++;
      await relay.stop('SIGKILL');
      counts.kills++;
      restartAt = turn + 1 + fate(Math.ceil(stretch / 8));
    } else if (turn === restartAt) await restart();
    else await sleep(fate(12));
  }

  if (restartAt !== undefined) await restart();
  for (const { cable } of party) cable.mend();
  const clients = party.map(({ client }) => client);
  await within(SETTLE_MS, Promise.all(clients.map((client) => until(client, isSettled))));
  // The judge is a new browser, reading a relay that has only its disk to go by.
  await relay.stop('SIGTERM');
  await relay.start();
  const { client: judge } = await joinBy(relay.url, party[0].client, 'seat');
  await within(SETTLE_MS, ledger.whenCaughtUp(judge, clients));
  const verdict = await ledger.judge(judge, clients);
  await Promise.all([judge, ...clients].map((client) => client.close()));
  return { actions, ...counts, ...verdict };
}

const within = (ms: number, work: Promise<unknown>) =>
  Promise.race([work, sleep(ms, undefined, { ref: false })]);
