import { apply, type TableState } from '@darklantern/rules';
import type { Chapter, Opening } from '../../protocol/chapter';
import { facesFollowSeed, verifyRow } from '../../protocol/verify';
import type { LogEntry } from '../core/types';
import type { Row } from '../../protocol/row';

type Line = Extract<LogEntry, { row: Row }>;

/** How long rows are checked at a stretch, so that a long catch-up never freezes the page. */
const STRETCH_MS = 8;

const lineOf = (row: Row, standing: Line['standing']) => ({ standing, id: row.id, row }) as Line;

/** The rows worth showing, each resolved again from its seed. */
export class CheckedLog {
  lines: readonly Line[] = [];
  /** The oldest chapter that has been read, and when it began. */
  from = { chapter: 0, at: 0 };
  #added: Line[] = [];
  #unchecked: { row: Row; before: TableState }[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #private = new WeakMap<Row, Line>();

  constructor(private readonly onChange: () => void) {}

  begin(chapter: number, { at }: Opening): void {
    [this.lines, this.#added, this.#unchecked] = [[], [], []];
    this.from = { chapter, at: chapter === 0 ? 0 : at };
  }

  add(row: Row, before: TableState, check: 'due' | 'passed' | 'skipped'): void {
    if (row.outcome.card)
      this.#added.push(lineOf(row, check === 'passed' ? 'verified' : 'unchecked'));
    if (check === 'due') this.#unchecked.push({ row, before });
  }

  prepend(chapter: number, { opening, rows }: Chapter): void {
    let state = opening.state;
    const lines: Line[] = [];
    for (const row of rows) {
      if (row.outcome.card) {
        lines.push(lineOf(row, 'unchecked'));
        this.#unchecked.push({ row, before: state });
      }
      state = apply(state, row.outcome.effects);
    }
    this.lines = [...lines, ...this.lines];
    this.from = { chapter, at: chapter === 0 ? 0 : opening.at };
  }

  /** Brings `lines` up to date, checking the newest rows now and leaving the rest for later. */
  settle(budget = STRETCH_MS): void {
    let lines = this.#added.length > 0 ? [...this.lines, ...this.#added] : undefined;
    this.#added = [];
    for (const until = performance.now() + budget; performance.now() < until;) {
      const next = this.#unchecked.pop();
      if (!next) break;
      const standing = verifyRow(next.before, next.row);
      if (standing === 'unchecked' || (standing === 'verified' && !next.row.outcome.card)) continue;
      lines ??= [...this.lines];
      const last = lines.findLastIndex(({ row }) => (row.seq ?? 0) <= (next.row.seq ?? 0));
      const isListed = lines[last]?.row === next.row;
      lines.splice(isListed ? last : last + 1, isListed ? 1 : 0, lineOf(next.row, standing));
    }
    if (lines) this.lines = lines;
    if (this.#unchecked.length === 0) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.settle();
      this.onChange();
    }, STRETCH_MS * 4);
  }

  /** Lays private rows among the public ones, by the relay's clock. */
  withPrivate(rows: readonly Row[], state: TableState): Line[] {
    // The id of a row that was delivered again is its maker's word, and two lines must not share one.
    const taken = new Set(rows.length > 0 ? this.lines.map(({ id }) => id) : []);
    const secrets = rows.filter(
      (row) => row.at >= this.from.at && row.outcome.card && !taken.has(row.id),
    );
    const merged: Line[] = [];
    let next = 0;
    const takeUntil = (at: number) => {
      for (let row = secrets[next]; row && row.at < at; row = secrets[++next])
        merged.push(this.#privateLine(row, state));
    };
    for (const line of this.lines) {
      takeUntil(line.row.at);
      merged.push(line);
    }
    takeUntil(Infinity);
    return merged;
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  /** The state that a private row met is not recorded, so only its faces can prove it wrong. */
  #privateLine(row: Row, state: TableState): Line {
    const known = this.#private.get(row);
    if (known) return known;
    const isRight = verifyRow(state, row) === 'verified';
    const line = lineOf(
      row,
      isRight ? 'verified' : facesFollowSeed(row) ? 'unchecked' : 'mismatch',
    );
    this.#private.set(row, line);
    return line;
  }
}
