import { setTimeout as sleep } from 'node:timers/promises';
import { SYSTEM_IDS, unwrap, type Action, type SystemId } from '@darklantern/rules';
import type { TableClient } from '@darklantern/table';
import { seeded, type Draw } from '../bench/sight-dungeon';
import { Chooser } from '../formats/evenings/chooser';
import type { Relay } from '../journeys/support/relay';
import { isSettled, until } from './device';
import { DISASTERS } from './disasters';
import { Ledger, type Verdict } from './ledger';
import { castFor, nextInFight } from './next-action';
import { heroOf, joinBy, seatParty, wander, type Player } from './party';

type DisasterName = keyof typeof DISASTERS;

export interface Plan {
  readonly seed: string;
  readonly actions: number;
  readonly kills: number;
  /** Lost disks, rolled-back disks and goings back, which come in turn. */
  readonly disasters: number;
}

export interface Report extends Verdict, Readonly<Record<DisasterName, number>> {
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
/** After a lost disk nobody can connect before the GM does, and the GM may be offline. */
const RESTART_MS = 5000;

const isOnline = ({ client }: Player) => client.snapshot.link.kind === 'online';

function mustReopen({ client }: Player): boolean {
  const { link } = client.snapshot;
  return link.kind === 'refused' && link.reopen === true;
}

/** The GM's browsers also move other people's heroes, which is what makes an offline move stale. */
function outOfFight(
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

interface Evening {
  readonly seed: string;
  readonly system: SystemId;
  readonly actions: number;
  readonly kills: number;
  readonly disasters: readonly DisasterName[];
}

async function playEvening(relay: Relay, evening: Evening): Promise<Report> {
  const { seed, system, actions, kills, disasters } = evening;
  const [fate, whim] = [seeded(`${seed}/faults`), seeded(`${seed}/play`)];
  const chooser = new Chooser(seed);
  const links = ['co-gm', 'invite', 'invite', 'invite', 'invite'] as const;
  const party = await seatParty(relay.url, links, system);
  const [gm] = party;
  const anyone = (draw: Draw) => party[draw(party.length)] as Player;
  const ledger = new Ledger();
  for (const { client } of party) ledger.watch(client);
  unwrap(gm.client.act(castFor(gm.client.snapshot.state)));
  const counts = {
    ...{ kills: 0, killsInFlight: 0, madeOffline: 0, cuts: 0, longSpells: 0, reloads: 0 },
    ...{ disksLost: 0, disksRolledBack: 0, goingsBack: 0 },
  };
  const mendAt = new Map<Player, number>();
  const stretch = Math.floor(actions / (kills + 1));
  let restartAt: number | undefined;
  let blow: (() => Promise<void>) | undefined;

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

  async function reopen(player: Player): Promise<void> {
    await player.client.close();
    player.client = unwrap(await player.tables.open(player.client.table));
    ledger.watch(player.client);
  }

  async function settleOne(player: Player): Promise<void> {
    await until(player.client, (now) => isSettled(now) || mustReopen(player));
    if (!mustReopen(player)) return;
    await reopen(player);
    await settleOne(player);
  }

  async function settle(): Promise<void> {
    if (mendAt.delete(gm)) gm.cable.mend();
    const connected = party.filter((player) => !mendAt.has(player));
    await within(SETTLE_MS, Promise.all(connected.map(settleOne)));
    await within(SETTLE_MS, ledger.whenHeardBy(connected.map(({ client }) => client)));
  }

  /** Play goes on once one client is back, while the rest are still catching up. */
  async function restart(): Promise<void> {
    restartAt = undefined;
    await relay.start();
    await within(RESTART_MS, Promise.race(party.map(({ client }) => until(client, isSettled))));
  }

  /** Each disaster has an equal share of the evening, and falls late in it. */
  async function courtDisaster(turn: number): Promise<void> {
    const share = Math.floor(actions / disasters.length);
    const name = disasters[Math.floor(turn / share)];
    const isDue = turn % share === Math.floor(share * (blow ? 0.8 : 0.6));
    if (!name || !isDue) return;
    if (restartAt !== undefined) await restart();
    if (blow) {
      await blow();
      blow = undefined;
      counts[name]++;
    } else blow = await DISASTERS[name]({ relay, ledger, gm, settle, reopen });
  }

  function play({ client }: Player): void {
    const fighting = whim(2) ? nextInFight(client.snapshot.state, client.seat, chooser) : undefined;
    if (!fighting || !ledger.act(client, fighting))
      while (!ledger.act(client, outOfFight(client, anyone(whim).client, whim)));
    if (whim(10) === 0) ledger.write(client, whim);
    if (whim(20) === 0) ledger.review(client);
  }

  await settle();
  for (let turn = 1; turn <= actions; turn++) {
    disturb(turn);
    await courtDisaster(turn);
    for (const player of party.filter(mustReopen)) await reopen(player);
    if (fate(stretch) === 0) {
      await reopen(anyone(fate));
      counts.reloads++;
    }
    const isFatal = turn % stretch === 0 && counts.kills < kills;
    // The GMs run the monsters, and so do half of all that is done.
    const chosen = whim(4) === 0 ? (party[whim(2)] as Player) : anyone(whim);
    const player = isFatal && !isOnline(chosen) ? (party.find(isOnline) ?? chosen) : chosen;
    play(player);
    if (!isOnline(player)) counts.madeOffline++;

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
  mendAt.clear();
  await settle();
  const clients = party.map(({ client }) => client);
  // The judge is a new browser, reading a relay that has only its disk to go by.
  await relay.stop('SIGTERM');
  await relay.start();
  const { client: judge } = await joinBy(relay.url, gm.client, 'seat');
  await within(SETTLE_MS, ledger.whenCaughtUp(judge, clients));
  const verdict = await ledger.judge(judge, clients);
  await Promise.all([judge, ...clients].map((client) => client.close()));
  return { actions, ...counts, ...verdict };
}

/**
 * Plays an evening under each game system, with six real clients against a relay's process, through
 * faults. The seed fixes when each fault falls and on whom; what is in flight at that moment, and
 * how the dice fall, is left to the machine.
 */
export async function runFaults(relay: Relay, plan: Plan): Promise<Record<SystemId, Report>> {
  const names = Object.keys(DISASTERS) as DisasterName[];
  const disasters = Array.from({ length: plan.disasters }, (_, i) => names[i % names.length]);
  const reports = [];
  for (const [i, system] of SYSTEM_IDS.entries()) {
    const shareOf = (total: number) => Math.floor((total + i) / SYSTEM_IDS.length);
    const report = await playEvening(relay, {
      seed: `${plan.seed}/${system}`,
      system,
      actions: shareOf(plan.actions),
      kills: shareOf(plan.kills),
      disasters: disasters.splice(0, shareOf(plan.disasters)) as DisasterName[],
    });
    reports.push([system, report]);
  }
  return Object.fromEntries(reports) as Record<SystemId, Report>;
}

export function totalOf(reports: readonly Report[]): Report {
  const keys = Object.keys(reports[0] ?? {}) as (keyof Report)[];
  const sums = keys.map((key) => [key, reports.reduce((sum, report) => sum + report[key], 0)]);
  return Object.fromEntries(sums) as Report;
}

const within = (ms: number, work: Promise<unknown>) =>
  Promise.race([work, sleep(ms, undefined, { ref: false })]);
