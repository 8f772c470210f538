import { inOrder, isOfParty, type Id, type TableState } from '@darklantern/rules';
import { hashText, invitedAs, seatIdOf, seatWithKey } from '../protocol/keys';
import { draftRelayRow } from '../protocol/referee';
import { draftRowBy } from '../protocol/row-by';
import { grant, refuse, type Reply } from '../protocol/reply';
import type { HeldSeat, SeatRequest, SeatStanding } from '../protocol/seat-request';
import type { RowSink } from './mailbox-room';
import type { HostContext } from './room';

const MOST_REQUESTS = 16;

const NOT_INVITED = refuse('no-seat', 'Asking for a seat back needs the table’s invite link.');

interface Asked extends HeldSeat {
  readonly keyHash: string;
  /** That of the invite which it came with. Renewing the links voids it. */
  readonly inviteHash: TableState['inviteHash'];
}

/**
 * Browsers that hold a seat which a restore has lost, and wait for a GM to let them back. Asking
 * takes an invite and writes nothing to the disk: a browser asks again if the relay has forgotten.
 */
export class SeatRequests {
  readonly #asked = new Map<Id, Asked>();

  constructor(
    private readonly context: HostContext,
    private readonly table: Pick<RowSink, 'log' | 'deliver'>,
    private readonly onChange: () => void,
  ) {}

  get list(): SeatRequest[] {
    return [...this.#waiting].map(([seat, { name, role, tokens }]) => ({
      seat,
      name,
      role,
      characters: tokens.filter(({ id }) => this.#isFree(id)).map((token) => token.name),
    }));
  }

  standingOf(key: string): SeatStanding {
    const { state } = this.table.log;
    if (seatWithKey(state, key)) return 'seated';
    const id = seatIdOf(hashText(key));
    if (state.seats[id] || this.context.disk.get(this.#declinedKey(id)) !== undefined)
      return 'removed';
    return this.#waiting.has(id) ? 'asked' : 'unknown';
  }

  /** To be asked before a request's body is read. */
  checkInvite(invite: string): Reply<HeldSeat['role']> {
    const role = invitedAs(this.table.log.state, invite);
    return role ? grant(role) : NOT_INVITED;
  }

  ask(key: string, invite: string, held: HeldSeat): Reply<SeatStanding> {
    const invited = this.checkInvite(invite);
    if (!invited.ok || (held.role === 'gm' && invited.value !== 'gm')) return NOT_INVITED;
    const standing = this.standingOf(key);
    if (standing !== 'unknown') return grant(standing);
    if (this.#waiting.size >= MOST_REQUESTS)
      return refuse('too-fast', `${MOST_REQUESTS} people are waiting for the GM already.`);
    const [keyHash, { inviteHash }] = [hashText(key), this.table.log.state];
    this.#asked.set(seatIdOf(keyHash), { ...held, keyHash, inviteHash });
    this.onChange();
    return grant('asked');
  }

  /** Gives a line for each character that the rules would not take. */
  answer(gm: Id, id: Id, admit: boolean): Reply<string[]> {
    const asked = this.#waiting.get(id);
    if (!asked) return refuse('missing', 'Nobody is waiting for that seat now.');
    if (!admit) this.context.queue.write([[this.#declinedKey(id), gm]]);
    const answered = admit ? this.#seat(gm, id, asked) : grant([]);
    if (answered.ok) this.#asked.delete(id);
    this.onChange();
    return answered;
  }

  get #waiting(): Map<Id, Asked> {
    const { seats, inviteHash } = this.table.log.state;
    for (const [id, asked] of this.#asked)
      if (seats[id] || asked.inviteHash !== inviteHash) this.#asked.delete(id);
    return this.#asked;
  }

  #declinedKey(seat: Id): string {
    return `${this.context.prefix}declined/${seat}`;
  }

  /** A request never takes a token from somebody else, or from the GM's side. */
  #isFree(id: Id): boolean {
    const token = this.table.log.state.tokens[id];
    return !token || (isOfParty(token) && token.owner === null);
  }

  /** The characters are put by the GM who consents, and so are held to all that a GM's edit is. */
  #seat(gm: Id, id: Id, { name, role, keyHash, tokens }: Asked): Reply<string[]> {
    const { log } = this.table;
    const theirs = tokens.filter((token) => this.#isFree(token.id));
    const joined = draftRelayRow(log.state, { type: 'join', role, seat: { id, name, keyHash } });
    if (!joined.ok) return refuse('invalid', joined.error);
    this.table.deliver(joined.value);

    const edit = (scene: unknown, change: object) => {
      const action = { type: 'edit', scene, edits: [{ kind: 'tokens', ...change }] };
      const row = draftRowBy(log.state, gm, action);
      if (row.ok) this.table.deliver(row.value);
      return row;
    };
    const give = (token: Id, owner: Id | null) =>
      edit(null, { op: 'patch', id: token, fields: { owner } });
    // Joining hands a newcomer a free hero, which this seat may never have had.
    for (const token of inOrder(log.state.tokens))
      if (token.owner === id && !theirs.some((one) => one.id === token.id)) give(token.id, null);

    return grant(
      theirs.flatMap((token) => {
        const put = { op: 'put', thing: { ...token, owner: id } };
        const placed = log.state.tokens[token.id] ? give(token.id, id) : edit(token.scene, put);
        // Its map may have been lost as well, and then it waits for the GM to place it.
        const kept = placed.ok ? placed : edit(null, put);
        return kept.ok ? [] : `${token.name} could not be brought back. ${kept.error}`;
      }),
    );
  }
}
