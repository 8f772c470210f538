import {
  apply,
  deepEqual,
  freeSeatName,
  seated,
  seatNamed,
  type Seat,
  type Action,
  type Id,
  type Result,
  type TableState,
} from '@darklantern/rules';
import * as Y from 'yjs';
import { addInvite, invitesIn } from '../client/seats/invites';
import type { Archive } from '../client/core/types';
import type { Row } from '../protocol/row';
import { inboxOf } from '../protocol/mailbox';
import { hashText, randomKey, seatIdOf } from '../protocol/keys';
import { closingState, type Chapter } from '../protocol/chapter';
import { draftRelayRow, draftRow, referee, typeOf } from '../protocol/referee';
import { returnedItem } from '../protocol/returned';
import { draftRowBy } from '../protocol/row-by';
import { mailboxIn, docOf, lastSeqOf } from './rows';

/** An archive's last chapter, as it gains rows. */
class GrowingLog {
  state: TableState;
  readonly #last: Chapter;
  readonly #added: Row[] = [];

  constructor(private readonly chapters: Archive['chapters']) {
    const last = chapters.at(-1);
    if (!last) throw new Error('An archive has at least one chapter.');
    this.#last = last;
    this.state = closingState(last);
  }

  add(row: Result<Row>): void {
    if (!row.ok) return;
    this.#added.push({ ...row.value, seq: lastSeqOf(this.#last) + this.#added.length + 1 });
    this.state = apply(this.state, row.value.outcome.effects);
  }

  act(seat: Id, action: Action): void {
    this.add(draftRowBy(this.state, seat, action));
  }

  seat({ id, name, role }: Pick<Seat, 'id' | 'name' | 'role'>, keyHash: string): void {
    this.add(draftRelayRow(this.state, { type: 'join', role, seat: { id, name, keyHash } }));
  }

  get whole(): Chapter[] {
    return this.chapters.with(-1, { ...this.#last, rows: [...this.#last.rows, ...this.#added] });
  }
}

/**
 * Moves an archive's unsent actions into its log. They may have been sent since, and a relay that
 * has answered an action once would drop it. Whispers change nothing, and so stay in the outbox.
 */
export function withOutboxPlayed(archive: Archive): Archive {
  const { seat, doc, mailbox } = mailboxIn(archive);
  const log = new GrowingLog(archive.chapters);
  const refused = new Map<Id, string>();
  const typeOfReturned = (id: Id) => refused.get(id) ?? mailbox.typeOfReturned(id);
  for (const { id, item } of mailbox.pending) {
    const { action, at } = item;
    // One that was waiting for the relay's seed gets this browser's, and is marked for it.
    const row = item.offline
      ? referee(log.state, { id, seat, item, at, typeOfReturned })
      : draftRow(log.state, { id, seat, action, seed: randomKey(), offline: true }, at);
    if (row.ok && row.value.outcome.audience) continue;
    log.add(row);
    mailbox.noteAnswered(id);
    if (row.ok) continue;
    refused.set(id, typeOf(action));
    inboxOf(doc).push([JSON.stringify({ returned: returnedItem(id, item, row.error) })]);
  }
  mailbox.trim();
  return { ...archive, chapters: log.whole, desk: Y.encodeStateAsUpdate(doc) };
}

/** The table as it is just before going back. */
export interface Present {
  readonly state: TableState;
  readonly prep: Uint8Array;
}

/** Whoever had the name at the time steps aside, if they are called something else by now. */
function keepName(log: GrowingLog, { id, name }: Seat, present: TableState['seats']): void {
  const holder = seatNamed(log.state, name, id);
  if (holder && holder.name !== present[holder.id]?.name)
    log.act(holder.id, { type: 'rename', name: freeSeatName(log.state, name) });
  log.act(id, { type: 'rename', name });
}

function keepSeat(log: GrowingLog, gm: Id, seat: Seat, present: TableState['seats']): void {
  const { id, name, keyHash, savedRolls } = seat;
  // One that came and went since is seated only to be removed, or it could ask to be let back in.
  if (!log.state.seats[id]) log.seat(seat, keyHash ?? hashText(randomKey()));
  const was = log.state.seats[id];
  if (!was?.keyHash) return;
  if (keyHash === null) return log.act(gm, { type: 'unseat', seat: id });
  if (was.keyHash !== keyHash) log.act(gm, { type: 'return-seat', seat: id, keyHash });
  if (was.name !== name) keepName(log, seat, present);
  for (const roll of new Set([...Object.keys(was.savedRolls), ...Object.keys(savedRolls)]))
    if (!deepEqual(was.savedRolls[roll], savedRolls[roll]))
      log.act(id, { type: 'save-roll', id: roll, roll: savedRolls[roll] ?? null });
}

/**
 * Seats are never taken back: each keeps its place, key, name and saved rolls, a removed one stays removed
 * and a renewed invite stays renewed. The GM then says `word`, so that the log owns up to the change.
 */
export function withAccessKept(past: Archive, present: Present | undefined, word: string): Archive {
  const { seat } = mailboxIn(past);
  const log = new GrowingLog(past.chapters);
  const prep = docOf(past.prep);
  const now = present?.state.seats ?? {};
  const seats = Object.values(now);
  // Removals come first, since they make room and free heroes.
  for (const one of seats) if (one.keyHash === null) keepSeat(log, seat, one, now);
  for (const one of seats) if (one.keyHash !== null) keepSeat(log, seat, one, now);
  const hash = present?.state.inviteHash;
  if (hash && hash !== log.state.inviteHash) {
    const key = invitesIn(docOf(present.prep)).get(hash);
    if (key) invitesIn(prep).set(hash, key);
    log.act(seat, { type: 'renew-invite', hash });
  }
  log.act(seat, { type: 'say', text: word });
  return { ...past, chapters: log.whole, prep: Y.encodeStateAsUpdate(prep) };
}

/** The same game under a new GM key. Every other seat's key was for the old table, so they are removed. */
export function asNewTable(archive: Archive): Archive {
  const log = new GrowingLog(archive.chapters);
  const [prep, gmKey] = [docOf(archive.prep), randomKey()];
  const id = seatIdOf(hashText(gmKey));
  const name = log.state.seats[mailboxIn(archive).seat]?.name ?? 'GM';
  log.seat({ id, name, role: 'gm' }, hashText(gmKey));
  for (const other of seated(log.state))
    if (other.id !== id) log.act(id, { type: 'unseat', seat: other.id });
  log.act(id, { type: 'renew-invite', hash: addInvite(prep) });
  log.act(id, { type: 'settings', fields: { name: `${log.state.settings.name} (copy)` } });
  const chapters = log.whole;
  return {
    ...archive,
    gmKey,
    table: undefined,
    restores: 0,
    chapters,
    prep: Y.encodeStateAsUpdate(prep),
  };
}
