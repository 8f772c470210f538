import type { BoonId } from './boons/catalogue';
import type { Actor, Play, Sheet, Table } from './sheet';
import { has, hitDiceCount, levelIn, timesTaken } from './stats';

const once = () => 1;

/** How often each boon that counts its uses can be used between long rests. */
const ALLOWANCES = {
  sanctifier: (sheet) => levelIn(sheet, 'sanctifier'),
  spellblade: (sheet) => levelIn(sheet, 'spellblade'),
  bard: (sheet) => levelIn(sheet, 'bard'),
  'lord-of-war': hitDiceCount,
  'avatar-of-faith': once,
  'savants-touch': once,
  ranger: once,
} satisfies Partial<Record<BoonId, (sheet: Sheet) => number>>;

export type Counted = keyof typeof ALLOWANCES;

export const isCounted = (id: BoonId): id is Counted => id in ALLOWANCES;

export const allowance = (sheet: Sheet, id: Counted): number =>
  has(sheet, id) ? ALLOWANCES[id](sheet) : 0;

export const usesLeft = (sheet: Sheet, id: Counted): number =>
  Math.max(0, allowance(sheet, id) - (sheet.spent[id] ?? 0));

/** `when` finishes the sentence that says when it comes back. */
export const whySpent = (actor: Actor, id: Counted, when = 'a long rest'): string | undefined =>
  usesLeft(actor.sheet, id) > 0
    ? undefined
    : `${actor.name} has no use of that left until ${when}.`;

export function spend(play: Play, actor: Actor, what: Counted | `${string}-${number}`): void {
  play.updateSheet(actor, ({ spent }) => ({ spent: { ...spent, [what]: (spent[what] ?? 0) + 1 } }));
}

type OnceATurn = 'momentum' | 'riposte' | 'war-die' | 'move';

/** Outside a fight there are no turns to count. */
export const doneThisTurn = (table: Table, actor: Actor, what: OnceATurn): boolean =>
  table.state.fight !== null && table.latest(actor).sheet.doneOn[what] === table.state.turns;

export function markDone(play: Play, actor: Actor, what: OnceATurn): void {
  if (play.state.fight)
    play.updateSheet(actor, ({ doneOn }) => ({ doneOn: { ...doneOn, [what]: play.state.turns } }));
}

export const hasEpiphany = (sheet: Sheet): boolean => timesTaken(sheet, 'bard') > 1;

/** How many inspiration dice are still spent after a short rest. */
export function inspirationSpentAfterRest(sheet: Sheet): number {
  const spent = sheet.spent.bard ?? 0;
  return hasEpiphany(sheet) ? Math.min(spent, Math.ceil(levelIn(sheet, 'bard') / 2)) : spent;
}
