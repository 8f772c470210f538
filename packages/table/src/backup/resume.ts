import {
  apply,
  inOrder,
  type Action,
  type Id,
  type Result,
  type TableState,
} from '@darklantern/rules';
import * as Y from 'yjs';
import { invitesIn } from '../client/invites';
import type { Archive } from '../client/types';
import type { Row } from '../protocol/row';
import { inboxOf } from '../protocol/mailbox';
import { randomKey } from '../protocol/keys';
import { closingState, type Chapter } from '../protocol/chapter';
import { draftRelayRow, draftRow, referee, typeOf } from '../protocol/referee';
import { returnedItem } from '../protocol/returned';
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

/**
 * Who may enter is never taken back: a newcomer keeps their seat, a removed seat stays removed and
 * a renewed invite stays renewed. The GM then says `word`, so that the log owns up to the change.
 */
export function withAccessKept(past: Archive, present: Present | undefined, word: string): Archive {
  const { seat } = mailboxIn(past);
  const log = new GrowingLog(past.chapters);
  const prep = docOf(past.prep);
  const byGm = (action: Action) => {
    const attempt = { id: `g${randomKey().slice(0, 19)}`, seat, action, seed: randomKey() };
    log.add(draftRow(log.state, attempt, Date.now()));
  };

  const seats = inOrder(present?.state.seats ?? {});
  for (const { id, keyHash } of seats)
    if (keyHash === null && log.state.seats[id]?.keyHash) byGm({ type: 'unseat', seat: id });
  for (const { id, name, keyHash, role } of seats)
    if (keyHash !== null && !log.state.seats[id])
      log.add(draftRelayRow(log.state, { type: 'join', role, seat: { id, name, keyHash } }));
  const hash = present?.state.inviteHash;
  if (hash && hash !== log.state.inviteHash) {
    const key = invitesIn(docOf(present.prep)).get(hash);
    if (key) invitesIn(prep).set(hash, key);
    byGm({ type: 'renew-invite', hash });
  }
  byGm({ type: 'say', text: word });
  return { ...past, chapters: log.whole, prep: Y.encodeStateAsUpdate(prep) };
}
