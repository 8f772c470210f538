import { fail, ok, type Action, type Id, type Result, type TableState } from '@darklantern/rules';
import type { Doc } from 'yjs';
import { randomKey } from '../protocol/keys';
import { LIMITS, sizeInWords } from '../protocol/limits';
import { idOfOutboxItem, type OutboxItem } from '../protocol/mailbox';
import { checkKeepsFounder } from '../protocol/referee';
import type { Returned } from '../protocol/row';
import { actionAgain, writerAgain } from './mailbox/apply-again';
import type { Connection } from './connection/connection';
import { addInvite } from './seats/invites';
import { checkSpace } from './mailbox/mailbox-space';
import { WHY_UNSEATED } from './seats/own-seat';
import type { Prediction } from './mailbox/prediction';
import type { Publisher, SnapshotSource } from './core/publisher';
import type { Replica } from './connection/reconcile';

interface Parts extends Replica {
  readonly docs: { readonly mailbox: Doc; readonly prep?: Doc };
  readonly prediction: Prediction;
  readonly connection: Connection;
  readonly publisher: Publisher;
  readonly client: SnapshotSource;
}

/** Checks a seat's actions, shows each at once and puts it in the outbox. */
export class ActionSender {
  readonly #writer = randomKey();
  #count = 0;

  constructor(private readonly parts: Parts) {}

  act(action: Action): Result<Id> {
    return this.#queue(action, { writer: this.#writer, count: ++this.#count });
  }

  applyAgain(id: Id): Result<Id> {
    const { context, mailbox, log } = this.parts;
    const [{ seat }, { edition }] = [context.credentials, log.cursor];
    const returned = mailbox.returned.find((one) => one.id === id);
    if (!returned) return fail('That is no longer waiting for review.');
    const action = actionAgain({ seat, edition, state: this.#state, mailbox }, returned);
    if (!action.ok) return action;
    const again = action.value
      ? this.#queue(action.value, writerAgain(edition, id), returned.rolled)
      : ok(id);
    if (again.ok) this.discard([id]);
    return again;
  }

  discard(ids: readonly Id[]): void {
    this.parts.mailbox.discard(ids);
    this.parts.publisher.now();
  }

  renewInvite(): Result<Id> {
    const { prep } = this.parts.docs;
    return prep
      ? this.act({ type: 'renew-invite', hash: addInvite(prep) })
      : fail('Only the GM can do that.');
  }

  get #state(): TableState {
    return this.parts.client.snapshot().state;
  }

  #queue(
    action: Action,
    place: Pick<OutboxItem, 'writer' | 'count'>,
    rolled?: Returned['rolled'],
  ): Result<Id> {
    const { context, client, ownSeat, docs, connection, prediction, mailbox, publisher } =
      this.parts;
    const { table, seat, role } = context.credentials;
    if (!client.isOpen()) return fail('This table has been closed.');
    if (ownSeat.unseated === 'removed') return fail(WHY_UNSEATED.removed);
    const lawful = checkKeepsFounder(table, action);
    if (!lawful.ok) return lawful;
    const text = JSON.stringify(action);
    const most = LIMITS.action[role];
    if (text.length > most)
      return fail(
        `That action is ${sizeInWords(text.length)}, and the limit is ${sizeInWords(most)}.`,
      );
    const fits = checkSpace(docs.mailbox, LIMITS.desk[role], text.length);
    if (!fits.ok) return fits;
    client.refresh();
    // Read back, so that it is resolved here exactly as the relay will receive it.
    const draft = { ...place, action: JSON.parse(text) as unknown, at: Date.now() };
    const id = idOfOutboxItem(seat, draft);
    const { kind } = connection.link;
    const unseatsGm = action.type === 'unseat' && this.#state.seats[action.seat]?.role === 'gm';
    const offline = kind === 'offline' || kind === 'refused';
    const pending = prediction.add(id, draft, { offline, rolled });
    if (!pending.ok) return pending;
    mailbox.send(pending.value);
    // A GM who is removed knows the invites, and could otherwise walk straight back in.
    if (unseatsGm) this.renewInvite();
    publisher.now();
    return ok(id);
  }
}
