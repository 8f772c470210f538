import {
  apply,
  BLANK_TABLE,
  ok,
  RELAY,
  resolve,
  RULES_VERSION,
  unwrap,
  type Action,
  type Effect,
  type Id,
  type Result,
  type TableState,
} from '@darklantern/rules';
import { applyUpdate, Doc, encodeStateAsUpdate, encodeStateVector } from 'yjs';
import type { LogEntry, Snapshot } from '../client/core/types';
import type { Returned, Row } from '../protocol/row';
import { openHistory } from '../undo/history';
import { Listeners } from '../client/core/listeners';
import { addCrypt } from './test-crypt';
import type { PrepClient } from './types';
import { openPrepEditor } from './editor';

type Unsent = Pick<Row, 'id' | 'seat' | 'action' | 'seed' | 'offline'>;

function rowOf(state: TableState, attempt: Unsent, seq: number | null): Result<Row> {
  const outcome = resolve(state, attempt);
  return outcome.ok
    ? ok({ ...attempt, seq, rules: RULES_VERSION, at: 0, outcome: outcome.value })
    : outcome;
}

const copy = (from: Doc, to: Doc) =>
  applyUpdate(to, encodeStateAsUpdate(from, encodeStateVector(to)));

/** A relay for tests, where nothing travels until the test says so, and in the order that it says. */
export class TestTable {
  state = BLANK_TABLE;
  readonly rows: Row[] = [];
  readonly prep = new Doc();
  readonly seats: TestSeat[] = [];

  take(attempt: Unsent): Result<Row> {
    const row = rowOf(this.state, attempt, this.rows.length);
    if (!row.ok) return row;
    this.rows.push(JSON.parse(JSON.stringify(row.value)) as Row);
    this.state = apply(this.state, row.value.outcome.effects);
    return row;
  }

  /** Changes the log as no rule of this version would. */
  force(effects: readonly Effect[]): void {
    const action: Action = { type: 'settings', fields: {} };
    const attempt = { id: 'forced', seat: 'ann', action, seed: '', offline: false };
    const row = unwrap(rowOf(this.state, attempt, this.rows.length));
    this.rows.push({ ...row, outcome: { dice: [], effects } });
    this.state = apply(this.state, effects);
  }

  seat(id: Id, role: 'gm' | 'player'): TestSeat {
    const seat = { id, name: id, keyHash: '0'.repeat(64) };
    const action: Action =
      this.state.system === null
        ? { type: 'found', name: 'Test', system: 'open-tabletop', gm: seat }
        : { type: 'join', seat, role };
    unwrap(this.take({ id: `seat-${id}`, seat: RELAY, action, seed: id, offline: false }));
    const seated = new TestSeat(this, id, role);
    this.seats.push(seated);
    for (const other of this.seats) if (other.online) other.receiveRows();
    return seated;
  }
}

export class TestSeat implements PrepClient {
  readonly docs;
  snapshot: Snapshot;
  online = true;
  #confirmed = BLANK_TABLE;
  #read = 0;
  #made = 0;
  #outbox: Unsent[] = [];
  #posted = 0;
  #returned: Returned[] = [];
  readonly #changes = new Listeners<[Snapshot]>();
  readonly #rows = new Listeners<[Row, TableState]>();

  constructor(
    private readonly table: TestTable,
    readonly seat: Id,
    role: 'gm' | 'player',
  ) {
    this.docs = { prep: role === 'gm' ? new Doc() : undefined, commons: new Doc() };
    this.snapshot = this.#refresh();
  }

  get rowsRead(): number {
    return this.#read;
  }

  subscribe = (listener: (snapshot: Snapshot) => void) => this.#changes.add(listener);
  onRow = (listener: (row: Row, before: TableState) => void) => this.#rows.add(listener);

  act(action: Action): Result<Id> {
    const id = `${this.seat}-${++this.#made}`;
    const attempt = { id, seat: this.seat, action, seed: id, offline: !this.online };
    const outcome = resolve(this.snapshot.state, attempt);
    if (!outcome.ok) return outcome;
    this.#outbox.push(attempt);
    this.#refresh();
    return ok(id);
  }

  sendActions(): void {
    for (const attempt of this.#outbox.slice(this.#posted)) {
      const row = this.table.take(attempt);
      if (row.ok) continue;
      this.#outbox = this.#outbox.filter((other) => other !== attempt);
      this.#returned = [...this.#returned, { ...attempt, reason: row.error }];
    }
    this.#posted = this.#outbox.length;
  }

  receiveRows(): void {
    for (const row of this.table.rows.slice(this.#read)) {
      const before = this.#confirmed;
      this.#read++;
      this.#confirmed = apply(before, row.outcome.effects);
      if (this.#outbox[0]?.id === row.id) {
        this.#outbox.shift();
        this.#posted--;
      }
      this.#refresh(() => this.#rows.tell(row, before));
    }
    this.#refresh();
  }

  exchangePrep(): void {
    if (!this.docs.prep) return;
    copy(this.docs.prep, this.table.prep);
    copy(this.table.prep, this.docs.prep);
  }

  setOnline(online: boolean): void {
    if (online) {
      this.sendActions();
      this.receiveRows();
      this.exchangePrep();
    }
    this.online = online;
    this.#refresh();
  }

  #refresh(first?: () => void): Snapshot {
    let state = this.#confirmed;
    const log = this.table.rows
      .slice(0, this.#read)
      .filter(({ outcome }) => outcome.card)
      .map((row): LogEntry => ({ standing: 'verified', id: row.id, row }));
    for (const attempt of this.#outbox) {
      const row = rowOf(state, attempt, null);
      if (!row.ok) continue;
      state = apply(state, row.value.outcome.effects);
      log.push({ standing: 'waiting', id: attempt.id, row: row.value });
    }
    this.snapshot = {
      state,
      confirmed: this.#confirmed,
      log,
      hasEarlier: false,
      returned: this.#returned,
      link: { kind: this.online ? 'online' : 'offline' },
      saving: { here: 'saved', waiting: this.#outbox.length },
    };
    first?.();
    this.#changes.tell(this.snapshot);
    return this.snapshot;
  }
}

/** Two GMs and a player, with the crypt in prep or shown. `wait` must run the timers that are due. */
export function testSeats(wait: () => void, status: 'prep' | 'shown') {
  const table = new TestTable();
  const gm = (id: Id) => {
    const client = table.seat(id, 'gm');
    const editor = openPrepEditor(client);
    return { client, editor, history: openHistory(client, editor) };
  };
  const [ann, bob] = [gm('ann'), gm('bob')];
  const client = table.seat('pat', 'player');
  const pat = { client, history: openHistory(client) };

  /** Carries everything between the seats that are online, until nothing more changes. */
  function deliver(): void {
    for (let round = 0; round < 4; round++) {
      const online = table.seats.filter((seat) => seat.online);
      for (const seat of [...online, ...online]) seat.setOnline(true);
      wait();
    }
  }
  const crypt = addCrypt(ann.editor, 'pat');
  if (status === 'shown') unwrap(ann.editor.show(crypt.scene));
  deliver();
  return { table, ann, bob, pat, deliver, ...crypt };
}
