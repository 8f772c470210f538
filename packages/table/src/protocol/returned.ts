import type { Action, Id, Outcome, TableState } from '@darklantern/rules';
import type { OutboxItem } from './mailbox';
import { digestOfDice } from './referee';
import type { Returned, Row, Seen } from './row';

const MOST_DICE_LISTED = 30;

/**
 * What a review will need to say of an action, once the table that it was made on is gone. `dice`
 * are those that its maker saw land.
 */
export function seenOf(
  { action, outcome }: Row,
  dice: Outcome['dice'],
  before?: TableState,
): Seen | undefined {
  const title = action.type === 'act' ? outcome.card?.title : undefined;
  const question = 'prompt' in action ? before?.prompts[action.prompt ?? '']?.title : undefined;
  if (!title && !question && dice.length === 0) return undefined;
  return {
    ...(title && { title }),
    ...(question && { question }),
    dice: dice.slice(0, MOST_DICE_LISTED),
    moreDice: Math.max(0, dice.length - MOST_DICE_LISTED),
  };
}

export function returnedItem(id: Id, item: OutboxItem, reason: string): Returned {
  const { premise, seen, offline } = item;
  return {
    id,
    action: item.action as Action,
    reason,
    ...(premise && { premise }),
    ...(seen && { seen }),
    ...(offline?.dice && { rolled: { seed: offline.seed, digest: offline.dice } }),
  };
}

/** For a row that a relay once had, and has lost. */
export function returnedRow(row: Row, reason: string): Returned {
  const { id, action, seed, outcome } = row;
  const [seen, digest] = [seenOf(row, outcome.dice), digestOfDice(outcome)];
  return { id, action, reason, ...(seen && { seen }), ...(digest && { rolled: { seed, digest } }) };
}
