import type { Choice, Field } from '../../../contract';
import { done, fail, type Done } from '../../../data/result';
import {
  beginTurn,
  endTurn,
  isFighting,
  isTurnOf,
  outOfAction,
  signed,
  upNext,
} from '../../../mechanics';
import { percent } from '../../../odds';
import { attempt, chanceOfSix, diceCount, poolText } from '../rolls/pool';
import { PILES, type Pile } from '../sheet/book';
import type { Actor, Input, Lines, Offer, Play, Table } from '../sheet/sheet';
import { magicLeft, sumOf, type Part } from '../sheet/stats';
import { ownParry, parryBonuses, setAside } from './parry';
import { heroTurnOf, updateHeroTurn } from './round';

export const ACTION_DICE = 3;
export const SPELL_COST = 2;

const PILE_NAMES = { attack: 'Attack', move: 'Move', parry: 'Parry', spell: 'Spell' } as const;

/** How many Action Dice lie in each pile. */
export type Split = Readonly<Record<Pile, number>>;

export function splitOf(input: Input): Split {
  const on = (pile: Pile) => input.list('dice').filter((other) => other === pile).length;
  return { attack: on('attack'), move: on('move'), parry: on('parry'), spell: on('spell') };
}

export const diceLeft = (table: Table, hero: Actor): number =>
  isFighting(table, hero) ? Math.max(0, ACTION_DICE - heroTurnOf(table, hero).spent) : ACTION_DICE;

export const actionDice = (value: number): Part => ({
  label: value === 1 ? 'Action Die' : 'Action Dice',
  value,
});

/** Why a hero cannot act now, if they cannot. Outside a fight, anyone standing can. */
export function cannotAct(table: Table, hero: Actor): string | undefined {
  const down = outOfAction(table, hero);
  if (down !== undefined || !isFighting(table, hero)) return down;
  if (table.state.fight?.acted.includes(hero.id)) return `${hero.name} has gone this round.`;
  if (Object.keys(table.state.prompts).length > 0) return 'A question must be answered first.';
  const free = isTurnOf(table, hero) || upNext(table).some(({ id }) => id === hero.id);
  return free ? undefined : `It is not ${hero.name}'s turn.`;
}

/** Heroes go in any order, so to act is to take the turn. */
export function claimTurn(play: Play, hero: Actor): void {
  if (isFighting(play, hero) && !isTurnOf(play, hero)) beginTurn(play, hero);
}

/** Why no die can go on a pile, if none can. */
export function pileClosed(table: Table, hero: Actor, pile: Pile): string | undefined {
  if (pile === 'parry') return isFighting(table, hero) ? undefined : 'Only in a fight.';
  if (heroTurnOf(table, hero).used.includes(pile)) return 'Done this turn.';
  if (pile !== 'spell') return undefined;
  if (Object.keys(hero.sheet.spells).length === 0) return 'No spells.';
  if (magicLeft(hero.sheet) === 0) return 'No Magic Dice.';
  return diceLeft(table, hero) < SPELL_COST ? `Takes ${SPELL_COST} Action Dice.` : undefined;
}

function pileChoice(table: Table, hero: Actor, pile: Pile): Choice {
  const { attack, move } = hero.sheet;
  const bonus = { attack, move, parry: sumOf(parryBonuses(hero.sheet)), spell: 0 }[pile];
  return {
    value: pile,
    label: PILE_NAMES[pile],
    hint: pile === 'spell' ? `takes ${SPELL_COST}` : `${signed(bonus)} bonus`,
    blocked: pileClosed(table, hero, pile),
  };
}

/** The hero's unspent dice: `first` of them on one pile, and the rest where they are likely wanted. */
export function actionDiceField(
  table: Table,
  hero: Actor,
  pile: Pile,
  first = ACTION_DICE,
  piles: readonly Pile[] = PILES,
): Field {
  const spare: Pile[] = pile === 'move' ? ['attack', 'parry'] : ['parry', 'attack'];
  const rest = spare.find((other) => pileClosed(table, hero, other) === undefined) ?? pile;
  const casts = Object.keys(hero.sheet.spells).length > 0;
  return {
    id: 'dice',
    label: 'Action Dice',
    hint: 'Press a pile, or drag a die to it.',
    kind: 'piles',
    value: Array.from({ length: diceLeft(table, hero) }, (_, die) => (die < first ? pile : rest)),
    piles: piles
      .filter((other) => other !== 'spell' || casts)
      .map((other) => pileChoice(table, hero, other)),
  };
}

export const movePool = (hero: Actor, dice: number): Part[] => [
  actionDice(dice),
  { label: 'Move', value: hero.sheet.move },
];

export function checkSplit(split: Split, pile: Pile): Done {
  if (split[pile] === 0) return fail(`Put at least one die on ${PILE_NAMES[pile]}.`);
  return split.spell === 0 || split.spell === SPELL_COST
    ? done
    : fail(`A spell takes exactly ${SPELL_COST} Action Dice.`);
}

/** What becomes of the dice that lie on any pile but the one being played. */
export function otherPiles(table: Table, hero: Actor, split: Split, pile: Pile): Lines {
  const lines = [];
  if (pile !== 'move' && split.move > 0) {
    const dice = sumOf(movePool(hero, split.move));
    lines.push({ label: 'Move', value: `${diceCount(dice)}, ${percent(chanceOfSix(dice))}` });
  }
  if (split.parry > 0) {
    const earlier = isTurnOf(table, hero) ? (table.book.parries[hero.id] ?? 0) : 0;
    const pool = ownParry(hero, earlier + split.parry);
    lines.push({
      label: 'Parry',
      value: `${pile === 'parry' ? poolText(pool) : diceCount(sumOf(pool))}, ${percent(chanceOfSix(sumOf(pool)))} to stop any`,
    });
  }
  for (const kept of ['attack', 'spell'] as const)
    if (kept !== pile && split[kept] > 0)
      lines.push({ label: PILE_NAMES[kept], value: `${diceCount(split[kept])} kept for next` });
  return lines;
}

/** Move and Parry need no target, so they are played along with whatever else is done. */
export function playOtherPiles(play: Play, hero: Actor, split: Split, pile: Pile): void {
  if (pile !== 'move' && split.move > 0)
    attempt(play, `${hero.name} moves`, movePool(hero, split.move));
  if (split.parry > 0) setAside(play, hero, split.parry);
}

/** Spends the dice on these piles. The last die ends the turn. */
function spend(play: Play, hero: Actor, split: Split, piles: readonly Pile[]): void {
  if (!isFighting(play, hero)) return;
  const { spent, used } = heroTurnOf(play, hero);
  const played = PILES.filter((pile) => piles.includes(pile) && split[pile] > 0);
  updateHeroTurn(play, hero, {
    spent: played.reduce((sum, pile) => sum + split[pile], spent),
    used: [...new Set([...used, ...played])],
  });
  if (diceLeft(play, hero) === 0) endTurn(play, hero);
}

interface Cost {
  readonly pile: Pile;
  /** How many dice start on that pile; all of them unless it says otherwise. */
  readonly first?: number;
  /** The pile's dice are needed, but are not spent yet. */
  readonly keeps?: boolean;
}

/** Makes an offer part of a hero's turn, paid for by dealing Action Dice. */
export function paidInDice(table: Table, hero: Actor, cost: Cost, offer: Offer): Offer {
  const { pile, first, keeps } = cost;
  return {
    ...offer,
    blocked: cannotAct(table, hero) ?? offer.blocked ?? pileClosed(table, hero, pile),
    fields: [actionDiceField(table, hero, pile, first), ...(offer.fields ?? [])],
    forecast(input) {
      const split = splitOf(input);
      const checked = checkSplit(split, pile);
      if (!checked.ok) return { lines: [{ label: 'Action Dice', value: checked.error }] };
      const own = offer.forecast?.(input);
      return { ...own, lines: [...(own?.lines ?? []), ...otherPiles(table, hero, split, pile)] };
    },
    run(play, input) {
      const split = splitOf(input);
      const checked = checkSplit(split, pile);
      if (!checked.ok) return checked;
      claimTurn(play, hero);
      playOtherPiles(play, hero, split, pile);
      const ran = offer.run(play, input);
      spend(play, hero, split, keeps ? ['move', 'parry'] : [pile, 'move', 'parry']);
      return ran;
    },
  };
}
