import {
  apply,
  canApply,
  IdSchema,
  isRecord,
  STATE_VERSION,
  versionOf,
  type Effect,
  type TableState,
} from '@darklantern/rules';
import * as v from 'valibot';
import type { Row } from './row';
import { grant, refuse, type Reply } from './reply';
import { checkVersion } from './versions';
import { messageOf } from './json';
import { CountSchema } from './wire';
import { KB } from './limits';
import { LARGE, pack, unpack, type Division, type Pieces } from './bulk';

/** The state that a chapter starts from. */
export interface Opening {
  /** The last row before this chapter. */
  readonly seq: number;
  readonly at: number;
  readonly state: TableState;
}

export interface Chapter {
  readonly opening: Opening;
  readonly rows: readonly Row[];
}

/** A chapter as it is stored and sent: its opening and then its rows, each one packed. */
export type Entries = readonly string[];

const OpeningSchema = v.object({
  seq: CountSchema,
  at: v.number(),
  state: v.object({ seats: v.object({}), scenes: v.object({}), tokens: v.object({}) }),
});

const RowSchema = v.object({
  seq: CountSchema,
  id: IdSchema,
  seat: IdSchema,
  seed: v.string(),
  outcome: v.object({ dice: v.custom(Array.isArray), effects: v.custom(Array.isArray) }),
});

/** A piece cannot name another, so a record whose entries have pieces of their own stays in the text. */
const INLINE: Division = { ...LARGE, leastEntries: Infinity };
/** Anything smaller is cheaper to repeat in each opening than to fetch with a request of its own. */
const OF_A_SCENE: Division = { ...LARGE, leastEntries: 1, leastBytes: 2 * KB };
/** Some tokens change in every chapter, and each has its whole piece stored again. */
const TOKENS: Division = { ...LARGE, pieceBytes: 64 * KB };

/** Most scenes lie untouched from one chapter to the next, so what each holds is stored once. */
function divisionsOf({ scenes, fog, tokens }: TableState): Map<unknown, Division> {
  const entriesOf = (record: unknown) => (isRecord(record) ? Object.values(record) : []);
  const ofScenes = [...entriesOf(scenes).flatMap(entriesOf), ...entriesOf(fog)];
  return new Map([
    ...ofScenes.map((part) => [part, OF_A_SCENE] as const),
    [scenes, INLINE],
    [fog, INLINE],
    [tokens, TOKENS],
  ]);
}

export const packOpening = (opening: Opening, isHeld?: (hash: string) => boolean) =>
  pack(
    { format: versionOf(opening.state), ...opening },
    { isHeld, divisions: divisionsOf(opening.state) },
  );

const damaged = (cause: string) => refuse('damaged', `This table’s log is damaged: ${cause}.`);

const TOO_NEW = refuse(
  'format',
  'This table has been changed by a newer version of Dark Lantern. Reload or update to go on: your unsent work is kept.',
);

/** What is no effect at all is damage, which shows when the row is played. */
const isTooNew = (effect: Effect | null) => typeof effect?.op === 'string' && !canApply(effect);

/** Reads rows that should follow the row `after`. */
export function readRows(entries: Entries, bulk: Pieces, after: number): Reply<Row[]> {
  const rows: Row[] = [];
  for (const entry of entries) {
    const seq = after + rows.length + 1;
    try {
      const row = unpack(entry, bulk);
      if (!v.is(RowSchema, row) || row.seq !== seq) return damaged(`row ${seq} is missing`);
      if ((row as Row).outcome.effects.some(isTooNew)) return TOO_NEW;
      rows.push(row as Row);
    } catch (error) {
      return damaged(`row ${seq} cannot be read (${messageOf(error)})`);
    }
  }
  return grant(rows);
}

export function readChapter([first, ...rest]: Entries, bulk: Pieces): Reply<Chapter> {
  if (first === undefined) return damaged('a chapter is missing');
  bulk.unpacked?.age();
  try {
    const { format, ...opening } = unpack(first, bulk) as Opening & { format: unknown };
    const known = checkVersion(format, STATE_VERSION, 'This table');
    if (!known.ok) return known;
    if (!v.is(OpeningSchema, opening)) return damaged('a chapter has no snapshot');
    const rows = readRows(rest, bulk, opening.seq);
    return rows.ok ? grant({ opening, rows: rows.value }) : rows;
  } catch (error) {
    return damaged(`a snapshot cannot be read (${messageOf(error)})`);
  }
}

/** The state after a chapter's last row. */
export const closingState = ({ opening, rows }: Chapter): TableState =>
  apply(
    opening.state,
    rows.flatMap((row) => row.outcome.effects),
  );

const padded = (count: number) => String(count).padStart(6, '0');

/** Store keys, which sort in the order of the log. */
export const chapterKey = (log: string, chapter: number): string => `${log}${padded(chapter)}/`;
export const entryKey = (log: string, chapter: number, index: number): string =>
  chapterKey(log, chapter) + padded(index);
