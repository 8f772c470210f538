import type { Play } from '../contract';
import { fail, ok, type Result } from '../data/result';
import type { Id } from '../data/schema';
import { parseChatRoll, splitInlineRolls } from '../dice';
import type { RollTable } from '../model';
import { rollInMessage, type ShownRoll } from './message-rolls';

export const rowFor = ({ rows }: RollTable, total: number): readonly string[] =>
  (rows.find((row) => total <= row.upTo) ?? rows.at(-1))?.cells ?? [];

type Cells = readonly string[];
type Bonuses = readonly { label: string; value: number }[];

/** Puts its total in the place of each `[[2d6]]`. Brackets that hold no roll stay as written. */
function rollCells(play: Play, row: Cells): Result<{ cells: Cells; rolls: ShownRoll[] }> {
  const rollNext = rollInMessage(play);
  const cells: string[] = [];
  const rolls: ShownRoll[] = [];
  for (const written of row) {
    let cell = '';
    for (const { kind, text } of splitInlineRolls(written)) {
      if (kind === 'text' || !parseChatRoll(text).ok) {
        cell += kind === 'text' ? text : `[[${text}]]`;
        continue;
      }
      const rolled = rollNext(text);
      if (!rolled.ok) return rolled;
      rolls.push(...rolled.value);
      cell += rolled.value.map(({ total }) => total).join(', ');
    }
    cells.push(cell);
  }
  return ok({ cells, rolls });
}

/** Rolls on one of the table's roll tables and shows the roll. Returns the row's cells. */
export function rollOnTable(play: Play, id: Id, bonuses: Bonuses = []): Result<Cells> {
  const rolled = rollRow(play, id, bonuses);
  return rolled.ok ? ok(rolled.value.cells) : rolled;
}

/** As `rollOnTable`, and also gives the row as written, by which two rolls of one row are known. */
export function rollRow(
  play: Play,
  id: Id,
  bonuses: Bonuses = [],
): Result<{ row: Cells; cells: Cells }> {
  const table = play.state.rollTables[id];
  if (!table) return fail('That roll table has been deleted.');
  const roll = play.roll(table.dice);
  if (!roll.ok) return fail(`The dice of "${table.name}" cannot be rolled. ${roll.error}`);
  const added = bonuses.filter((bonus) => bonus.value !== 0);
  const total = added.reduce((sum, bonus) => sum + bonus.value, roll.value.total);
  const row = rowFor(table, total);
  const filled = rollCells(play, row);
  if (!filled.ok) return fail(`A row of "${table.name}" cannot be rolled. ${filled.error}`);
  const { cells, rolls } = filled.value;
  const { dice, parts } = roll.value;
  play.show({
    label: table.name,
    expression: table.dice,
    dice,
    parts: [...parts, ...added],
    total,
    verdict: cells[0] ?? '',
  });
  for (const line of rolls) play.show(line);
  return ok({ row, cells });
}
