import {
  cardFor,
  exceptionsFor,
  inOrder,
  overruledBy,
  type Card,
  type Id,
  type Onlooker,
  type TableState,
} from '@darklantern/rules';
import { inStretches } from '../client/core/stretches';
import type { WholeLog } from '../client/core/whole-log-types';
import type { Row } from '../protocol/row';
import { WordIndex } from './word-index';
import { matches, wordsOf } from './words';

/** A row of the log, as one onlooker is told it. */
export interface FoundLine {
  readonly id: Id;
  readonly seat: Id;
  readonly at: number;
  /** Absent for a private row, and for one that the relay has yet to answer. */
  readonly chapter?: number;
  readonly text: string;
}

export function textOfCard({ kind, title, lines, group }: Card): string {
  const said = lines.map((line) => {
    if (line.kind === 'text') return line.text;
    const roll = [line.label, line.expression, `= ${line.test?.value ?? line.total}`, line.verdict];
    return roll.filter(Boolean).join(' ');
  });
  if (kind === 'chat') return `${title && `${title}: `}${said.join('')}`;
  const names = group?.creatures.map(({ name }) => name).join(', ');
  return [title, ...said, names].filter(Boolean).join(' · ');
}

/** All that `cardFor` reads of a state. Lines that were indexed under another such may tell too much. */
function knowledgeIn(state: TableState, onlooker: Onlooker): unknown {
  if (onlooker?.role === 'gm') return 'all';
  const { hitPointsShown = 'exact', defencesShown = 'shown' } = state.settings;
  const exceptions = inOrder(state.tokens).flatMap((token) => {
    const { hitPoints = hitPointsShown, defences = defencesShown } = exceptionsFor(state, token);
    const isOrdinary =
      !token.realName && hitPoints === hitPointsShown && defences === defencesShown;
    return isOrdinary ? [] : [[token.id, token.name, token.realName, hitPoints, defences]];
  });
  return [hitPointsShown, defencesShown, exceptions];
}

/** What has been read of one log, for one state of knowledge. */
class Reading {
  /** Each is filled newest first, so that the first matches are the newest. */
  readonly public = new WordIndex<FoundLine>();
  readonly private = new WordIndex<FoundLine>();
  /** What has been written since the reading began, oldest first. */
  readonly later = new WordIndex<FoundLine>();
  readonly rows = new Set<Id>();
  /** Closed chapters by their numbers, and bundles by their names. */
  readonly finished = new Set<number | string>();
  readonly rulings: Pick<Row, 'seq' | 'action'>[] = [];
  hasBegun = false;

  constructor(
    readonly basis: string,
    readonly beganInChapter: number,
  ) {}
}

/**
 * Finds lines in the whole of a seat's log. It keeps their words and not their rows, so it reads
 * the log again when the GM changes what players know.
 */
export class LogIndex {
  /** How many chapters and bundles were out of reach in the last update. */
  missing = 0;
  #reading = new Reading('', 0);
  #unanswered: { line: FoundLine; words: string[] }[] = [];
  #updates = 0;

  constructor(private readonly log: WholeLog) {}

  /** The cards that stand overruled, in as much as has been read. */
  get overruled(): Set<Id> {
    return overruledBy(this.#reading.rulings.toSorted((a, b) => Number(a.seq) - Number(b.seq)));
  }

  /**
   * Reads what is new, newest first, and calls `onProgress` after each part. True once all within
   * reach can be found, and false where a later call has taken over.
   */
  async update(state: TableState, onlooker: Onlooker, onProgress?: () => void): Promise<boolean> {
    const { log } = this;
    const basis = JSON.stringify([log.copy, knowledgeIn(state, onlooker)]);
    if (basis !== this.#reading.basis) this.#reading = new Reading(basis, log.lastChapter);
    const [reading, update, last] = [this.#reading, ++this.#updates, log.lastChapter];
    const isStopped = () => update !== this.#updates;
    const lineOf = (row: Row, chapter?: number): FoundLine | undefined => {
      const card = cardFor(state, onlooker, row);
      return card && { id: row.id, seat: row.seat, at: row.at, chapter, text: textOfCard(card) };
    };
    const wordsFor = ({ seat, text }: FoundLine) => `${state.seats[seat]?.name ?? ''} ${text}`;
    this.#unanswered = log.unanswered
      .flatMap((row) => lineOf(row) ?? [])
      .map((line) => ({ line, words: wordsOf(wordsFor(line)) }));

    const add = (index: WordIndex<FoundLine>, rows: readonly Row[], chapter?: number) => {
      const unread = rows.filter(({ id, outcome }) => outcome.card && !reading.rows.has(id));
      const addRow = (row: Row) => {
        const line = lineOf(row, chapter);
        if (line) index.add(line, wordsFor(line));
        reading.rows.add(row.id);
        if (row.action.type === 'overrule')
          reading.rulings.push({ seq: row.seq, action: row.action });
      };
      return inStretches(unread.reverse(), addRow, isStopped);
    };

    const chapters = Array.from({ length: last + 1 }, (_, back) => last - back).map((number) => ({
      name: number === last ? undefined : number,
      mayBeNew: number >= reading.beganInChapter,
      index: reading.public,
      chapter: number,
      async read() {
        const chapter = await log.chapter(number);
        return chapter.ok ? chapter.value.rows : undefined;
      },
    }));
    const bundles = log.privateParts.map(({ name, read }) => ({
      name,
      mayBeNew: name === undefined,
      index: reading.private,
      chapter: undefined,
      async read() {
        const rows = await read();
        return rows.ok ? rows.value : undefined;
      },
    }));

    let missing = 0;
    const isFirst = !reading.hasBegun;
    reading.hasBegun = true;
    const parts = [...chapters.slice(0, 1), ...bundles, ...chapters.slice(1)];
    for (const { name, mayBeNew, index, chapter, read } of parts) {
      if (name !== undefined && reading.finished.has(name)) continue;
      const rows = await read();
      if (!(await add(mayBeNew && !isFirst ? reading.later : index, rows ?? [], chapter)))
        return false;
      if (!rows) missing++;
      else if (name !== undefined) reading.finished.add(name);
      onProgress?.();
    }
    this.missing = missing;
    onProgress?.();
    return true;
  }

  /** Ends the update that is under way. The next goes on from there. */
  pause(): void {
    this.#updates++;
  }

  /** The newest first. A line is found by its seat's name too. */
  find(query: string, most: number): FoundLine[] {
    const [reading, typed] = [this.#reading, wordsOf(query)];
    if (typed.length === 0) return [];
    const unanswered = this.#unanswered
      .filter(({ line, words }) => !reading.rows.has(line.id) && matches(words, typed))
      .map(({ line }) => line);
    return [
      ...unanswered.reverse(),
      ...reading.later.find(query),
      ...reading.private.find(query, most),
      ...reading.public.find(query, most),
    ]
      .sort((a, b) => b.at - a.at)
      .slice(0, most);
  }
}
