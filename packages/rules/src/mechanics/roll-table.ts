import type { Play } from '../contract';
import { fail, ok, type Result } from '../data/result';
import type { Id } from '../data/schema';
import type { RollTable } from '../model';

export const rowFor = ({ rows }: RollTable, total: number): readonly string[] =>
  (rows.find((row) => total <= row.upTo) ?? rows.at(-1))?.cells ?? [];

/** Rolls on one of the table's roll tables and shows the roll. Returns the row's cells. */
export function rollOnTable(
  play: Play,
  id: Id,
  bonuses: readonly { label: string; value: number }[] = [],
): Result<readonly string[]> {
  const table = play.state.rollTables[id];
  if (!table) return fail('That roll table has been deleted.');
  const roll = play.roll(table.dice);
  if (!roll.ok) return fail(`The dice of "${table.name}" cannot be rolled. ${roll.error}`);
  const added = bonuses.filter((bonus) => bonus.value !== 0);
  const total = added.reduce((sum, bonus) => sum + bonus.value, roll.value.total);
  const cells = rowFor(table, total);
  const { dice, parts } = roll.value;
  play.show({
    label: table.name,
    expression: table.dice,
    dice,
    parts: [...parts, ...added],
    total,
    verdict: cells[0] ?? '',
  });
  return ok(cells);
}
