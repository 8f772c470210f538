import * as v from 'valibot';
import type { GameSystem, Play } from '../contract';
import { withValueAt } from '../data/json';
import { done, fail, ok, type Result } from '../data/result';
import { causeOf, IdSchema } from '../data/schema';
import { difference, inOrder, versionOf, type Effect, type TableState } from '../model';
import { ownActor, rule } from './rule';

const MOST_REPAIRS = 1000;

/** What is stored, with each number that has passed its limit brought back to it and nothing else changed. */
function repaired(stored: unknown, parse: (stored: unknown) => Result<unknown>): Result<unknown> {
  for (let value = stored, repairs = 0; ; repairs++) {
    const read = parse(value);
    if (read.ok) return ok(value);
    if (!read.limit || repairs === MOST_REPAIRS) return read;
    value = withValueAt(value, read.limit.path, read.limit.value);
  }
}

/** Release 1 could store a number past its limit, which made the whole sheet or book unreadable. */
function repairAll(state: TableState, system: GameSystem): Effect[] {
  const repair = (path: string[], stored: unknown, parse: GameSystem['parse']) => {
    const after = repaired(stored, parse);
    return after.ok ? difference(path, stored, after.value) : [];
  };
  return [
    ...inOrder(state.tokens).flatMap(({ id, sheet }) =>
      repair(['tokens', id, 'sheet'], sheet, system.parse),
    ),
    ...repair(['book'], state.book, system.parseBook),
  ];
}

/**
 * In order, from version 1 to 2. Each gives plain effects, which the row that first needs them
 * records, so that replaying a log never depends on this code.
 */
const UPGRADES: readonly ((state: TableState, system: GameSystem) => Effect[])[] = [repairAll];

/** The effects that take a table to its next version. */
export function nextUpgrade(state: TableState, system: GameSystem): Effect[] {
  const from = versionOf(state);
  const effects = UPGRADES[from - 1]?.(state, system) ?? [];
  return [...effects, { op: 'set', path: ['version'], value: from + 1 }];
}

/** Does nothing but need the newest version, for whoever is about to store something new outside the log. */
const upgrade = rule('upgrade', 'anyone', {}, () => done);

const beyondRepair = (what: string, cause: string) =>
  fail(`${what} cannot be repaired: ${cause}. It is kept as it is.`);

function repairBook(play: Play) {
  if (!play.byGm) return fail('Only the GM can do that.');
  const book = repaired(play.state.book, play.system.parseBook);
  if (!book.ok) return beyondRepair('The rule book', causeOf(book));
  play.repairBook(book.value);
  play.say('The rule book can be read again.', 'quiet');
  return done;
}

/** Repairs a token's sheet or, naming none, the rule book. */
const repair = rule('repair', 'players', { token: v.optional(IdSchema) }, (play, { token }) => {
  if (token === undefined) return repairBook(play);
  const own = ownActor(play, token);
  if (!own.ok) return own;
  const what = `${own.value.name}'s sheet`;
  const sheet = repaired(play.state.tokens[token]?.sheet, play.system.parse);
  if (!sheet.ok) return beyondRepair(what, causeOf(sheet));
  play.repairSheet(own.value, sheet.value);
  play.say(`${what} can be read again.`, 'quiet');
  return done;
});

export const UPGRADE_RULES = [upgrade, repair] as const;
