import { isDeepStrictEqual } from 'node:util';
import {
  apply,
  BLANK_TABLE,
  resolve,
  unwrap,
  type Action,
  type Id,
  type TableState,
} from '@darklantern/rules';
import type { Row, TableClient } from '@darklantern/table';
import { lastSeqOf } from '@darklantern/table/file';
import type { Draw } from '../bench/sight-dungeon';
import { isSettled, until } from './device';
import { meansTheSame, resolvesWithSameDice, type Made } from './held-back';

export interface Verdict {
  /** Actions that the relay refused. */
  readonly returned: number;
  /** Of those, the ones that would have resolved with the same dice, on the same thing. */
  readonly heldBack: number;
  /** Of those, the ones that would have resolved, but on another turn, tile or question. */
  readonly misaimed: number;
  /** Rows that a relay lost with its disk, and that were listed for their makers. */
  readonly offeredAgain: number;
  readonly appliedAgain: number;
  /** Rows of the final log that are turns, offers and answers to prompts. */
  readonly turns: number;
  readonly offers: number;
  readonly answers: number;
  /** Journal and prep edits. */
  readonly edits: number;
  /** What is in no log, list or document; rows that were taken back; and whispers not delivered. */
  readonly lostActions: number;
  readonly lostEdits: number;
  readonly lostRows: number;
  readonly lostWhispers: number;
  readonly lost: number;
  readonly duplicated: number;
  readonly diverged: number;
}

const journalOf = ({ docs }: TableClient) => docs.commons.getText('journal');
const ideasOf = ({ docs }: TableClient) => docs.prep?.getArray<string>('ideas');
const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
const isAlike = (a: unknown, b: unknown) => isDeepStrictEqual(asStored(a), asStored(b));
const countOf = <T>(items: Iterable<T>, test: (item: T) => boolean) =>
  [...items].filter(test).length;

const privateRowsOf = ({ snapshot }: TableClient): Row[] =>
  snapshot.log.flatMap((entry) =>
    'row' in entry && entry.standing !== 'waiting' && entry.row.seq === null ? entry.row : [],
  );

const wordsOf = (client: TableClient) => [
  ...journalOf(client).toString().split(/\s/),
  ...(ideasOf(client) ?? []),
];

export async function lastSeqHeldBy(client: TableClient): Promise<number> {
  const last = unwrap(await client.chapters()).at(-1);
  return last ? lastSeqOf(last) : 0;
}

/** An account of all that the clients did and were told, kept apart from the code under test. */
export class Ledger {
  /** Each action, with how many rows had been heard of when it was made. */
  readonly #made = new Map<Id, Made & { heard: number }>();
  /** Every row that some client was told of, in the order first heard, lost ones too. */
  readonly #heard = new Map<string, { row: Row; before: TableState }>();
  /** The rows that nothing may take back. */
  readonly #told = new Set<Row>();
  /** Actions and words that the GM undid on purpose, by going back. */
  readonly #undone = new Set<string>();
  /** Actions that came back and were applied again, which takes them off the list. */
  readonly #reviewed: Id[] = [];
  /** By the id that an action got when applied again, its first. Only one of the two may stand. */
  readonly #firstIds = new Map<Id, Id>();
  readonly #words = { journal: [] as string[], ideas: [] as string[] };
  #rollCalls = 0;

  watch(client: TableClient): void {
    client.onRow((row, before) => {
      const key = `${row.seq}/${row.id}/${row.seed}`;
      if (row.seq === null || this.#heard.has(key)) return;
      this.#heard.set(key, { row, before });
      this.#told.add(row);
    });
  }

  /** False where the luck of its dice has the rules refuse it on the spot. */
  act(client: TableClient, action: Action): boolean {
    const on = client.snapshot.state;
    const id = client.act(action);
    if (id.ok) this.#note(client, id.value, action, on);
    return id.ok;
  }

  /** Applies again the latest roll, chat or blow that has come back, if there is one. */
  review(client: TableClient): void {
    const { state, returned } = client.snapshot;
    const chosen = returned.findLast(
      ({ action }) =>
        ['say', 'roll', 'hit-points'].includes(action.type) ||
        (action.type === 'act' && action.prompt === undefined),
    );
    const again = chosen && client.applyAgain(chosen.id);
    if (!chosen || !again?.ok) return;
    this.#reviewed.push(chosen.id);
    this.#firstIds.set(again.value, this.#firstIdOf(chosen.id));
    this.#note(client, again.value, chosen.action, state);
  }

  #firstIdOf = (id: Id): Id => this.#firstIds.get(id) ?? id;

  #note({ seat, snapshot }: TableClient, id: Id, action: Action, on: TableState): void {
    const entry = snapshot.log.findLast((line) => line.id === id);
    const row = entry && 'row' in entry && entry.row.offline ? entry.row : undefined;
    const rolled = row && { seed: row.seed, dice: row.outcome.dice };
    const offline = ['offline', 'refused'].includes(snapshot.link.kind);
    this.#made.set(id, { id, seat, action, on, offline, rolled, heard: this.#heard.size });
  }

  /** The ids of a client's public rows, and the words in its documents. */
  async heldBy(client: TableClient): Promise<Set<string>> {
    const rows = unwrap(await client.chapters()).flatMap((chapter) => chapter.rows);
    return new Set([...rows.map(({ id }) => id), ...wordsOf(client)]);
  }

  /** Later rows may leave the log. Each must still be accounted for, unless it is `undone`. */
  allowForLossAfter(seq: number, undone: readonly string[] = []): void {
    for (const row of this.#told) if (Number(row.seq) > seq) this.#told.delete(row);
    for (const one of undone) this.#undone.add(one);
  }

  /**
   * The relay takes a seat's actions in order, so it refused this one on a state between the rows of
   * that seat's actions before and after it. Gives every such state.
   */
  #statesAround(made: Made & { heard: number }): TableState[] {
    const own = [...this.#made.values()].filter(({ seat }) => seat === made.seat);
    const earlier = new Set(own.slice(0, own.indexOf(made)).map(({ id }) => id));
    const later = new Set(own.slice(own.indexOf(made) + 1).map(({ id }) => id));
    const heard = [...this.#heard.values()];
    const last = heard.findLastIndex(({ row }) => earlier.has(row.id));
    const from = Math.max(last + 1, made.heard);
    const next = heard.findIndex(({ row }, i) => i >= from && later.has(row.id));
    const previous = heard[from - 1];
    return [
      ...(previous ? [apply(previous.before, previous.row.outcome.effects)] : []),
      ...heard.slice(from, next < 0 ? undefined : next + 1).map(({ before }) => before),
    ];
  }

  #judgeReturned(ids: readonly Id[]) {
    const wasRow = new Set([...this.#heard.values()].map(({ row }) => row.id));
    const refused = ids.flatMap((id) => (wasRow.has(id) ? [] : (this.#made.get(id) ?? [])));
    const resolvable = refused
      .map((made) => ({ made, states: this.#statesAround(made) }))
      .filter(({ made, states }) => states.every((state) => resolvesWithSameDice(state, made)));
    const heldBack = countOf(resolvable, ({ made, states }) =>
      states.every((state) => meansTheSame(state, made)),
    );
    return {
      returned: refused.length,
      heldBack,
      misaimed: resolvable.length - heldBack,
      offeredAgain: ids.length - refused.length,
      appliedAgain: this.#reviewed.length,
    };
  }

  /** Puts a word that is like no other between two in the journal, or in a GM's prep. */
  write(client: TableClient, draw: Draw): void {
    const { journal, ideas } = this.#words;
    const word = String(journal.length + ideas.length).padStart(7, '0');
    const [text, list] = [journalOf(client), draw(2) ? ideasOf(client) : undefined];
    if (list) list.push([word]);
    else text.insert(draw(text.length / 8 + 1) * 8, `${word} `);
    (list ? ideas : journal).push(word);
  }

  /** A last row from the first client shows that each has heard all that came before it. */
  async whenHeardBy([first, ...others]: readonly TableClient[]): Promise<void> {
    if (!first) return;
    const name = `Roll call ${++this.#rollCalls}`;
    unwrap(first.act({ type: 'rename', name }));
    for (const client of [first, ...others])
      await until(
        client,
        (now) => isSettled(now) && now.confirmed.seats[first.seat]?.name === name,
      );
  }

  async whenCaughtUp(judge: TableClient, clients: readonly TableClient[]): Promise<void> {
    await this.whenHeardBy([judge, ...clients]);
    for (const client of [judge, ...clients])
      while (client.snapshot.hasEarlier) unwrap(await client.loadEarlier());
  }

  async judge(judge: TableClient, clients: readonly TableClient[]): Promise<Verdict> {
    const rows = unwrap(await judge.archive()).chapters.flatMap((chapter) => chapter.rows);
    const secrets = new Map(clients.map((client) => [client.seat, privateRowsOf(client)]));
    const ownSecrets = [...secrets].flatMap(([seat, held]) =>
      held.filter((row) => row.seat === seat),
    );
    const listed = clients.flatMap(({ snapshot }) => snapshot.returned.map(({ id }) => id));
    const answers = new Map<Id, number>();
    const standing = [
      ...[...rows, ...ownSecrets].map(({ id }) => id),
      ...listed,
      ...wordsOf(judge),
    ];
    for (const id of standing.map(this.#firstIdOf)) answers.set(id, (answers.get(id) ?? 0) + 1);
    const actions = new Set([...this.#made.keys()].map(this.#firstIdOf));
    const words = Object.values(this.#words).flat();
    const undone = new Set([...this.#undone].map(this.#firstIdOf));

    let state = BLANK_TABLE;
    let unverified = 0;
    let misplaced = 0;
    for (const row of rows) {
      const made = this.#made.get(row.id);
      if (made && !meansTheSame(state, made)) misplaced++;
      if (!isAlike(resolve(state, row), { ok: true, value: row.outcome })) unverified++;
      state = apply(state, row.outcome.effects);
    }
    const hasOtherDice = ({ id, outcome }: Row) => {
      const shown = this.#made.get(id)?.rolled?.dice;
      return shown !== undefined && !isAlike(shown, outcome.dice);
    };
    const agrees = (client: TableClient) =>
      isSettled(client.snapshot) &&
      isAlike(client.snapshot.state, state) &&
      journalOf(client).toString() === journalOf(judge).toString() &&
      isAlike(ideasOf(client) ?? ideasOf(judge), ideasOf(judge));
    const missedAnEar = ({ id, outcome }: Row) =>
      (outcome.audience ?? []).some((seat) => !secrets.get(seat)?.some((row) => row.id === id));

    const isMissing = (id: string) => !answers.has(id) && !undone.has(id);
    const losses = {
      lostActions: countOf(actions, isMissing),
      lostEdits: countOf(words, isMissing),
      lostRows: countOf(this.#told, (row) => !isAlike(rows[Number(row.seq) - 1] ?? null, row)),
      lostWhispers: countOf(ownSecrets, missedAnEar),
    };

    return {
      ...this.#judgeReturned([...new Set([...listed, ...this.#reviewed])]),
      turns: countOf(rows, ({ action }) => action.type.endsWith('-turn')),
      offers: countOf(rows, ({ action }) => action.type === 'act' && !action.prompt),
      answers: countOf(rows, ({ action }) => action.type === 'act' && !!action.prompt),
      edits: words.length,
      ...losses,
      lost: Object.values(losses).reduce((sum, count) => sum + count),
      duplicated: countOf([...actions, ...words], (id) => (answers.get(id) ?? 0) > 1),
      diverged:
        countOf([judge, ...clients], (client) => !agrees(client)) +
        countOf([...rows, ...ownSecrets], hasOtherDice) +
        misplaced +
        unverified,
    };
  }
}
