import { diceCount, rollSixes } from '../rolls/pool';
import type { Actor, Play, Sheet, Table } from '../sheet/sheet';
import { isHero } from '../sheet/sides';
import { sumOf, type Part } from '../sheet/stats';
import { without } from './round';

export const KITING_DICE = 2;

export const parryBonuses = ({ parry, shield }: Sheet): Part[] => [
  { label: 'Parry', value: parry },
  { label: 'shield', value: Number(shield) },
];

/** Bonus dice come only with an Action Die. */
export const ownParry = (hero: Actor, dice: number): Part[] =>
  dice > 0 ? [{ label: 'set aside', value: dice }, ...parryBonuses(hero.sheet)] : [];

export function parryPool(table: Table, target: Actor, attacker: Actor): Part[] {
  if (!isHero(target)) return [];
  const { parries, round } = table.book;
  const kited = round.kite !== null && !round.kite.seenThroughBy.includes(attacker.id);
  return [
    ...ownParry(target, parries[target.id] ?? 0),
    { label: 'kiting', value: kited ? KITING_DICE : 0 },
  ];
}

export function setAside(play: Play, hero: Actor, dice: number): void {
  const total = (play.book.parries[hero.id] ?? 0) + dice;
  play.updateBook(({ parries }) => ({ parries: { ...parries, [hero.id]: total } }));
  play.say(`${hero.name} stands ready to parry with ${diceCount(sumOf(ownParry(hero, total)))}.`);
}

export function clearParry(play: Play, hero: Actor): void {
  if (hero.id in play.book.parries)
    play.updateBook(({ parries }) => ({ parries: without(parries, hero.id) }));
}

/** Each six takes 1 off the damage. Returns what gets through. */
export function parry(play: Play, target: Actor, attacker: Actor, damage: number): number {
  const pool = parryPool(play, target, attacker);
  if (damage === 0 || sumOf(pool) <= 0) return damage;
  const rolled = rollSixes(play, pool);
  const stopped = Math.min(damage, rolled.total);
  play.show({
    ...rolled,
    label: `${target.name} parries`,
    verdict: stopped > 0 ? `Stops ${stopped}` : 'Stops nothing',
    tone: stopped > 0 ? 'good' : 'bad',
  });
  clearParry(play, target);
  return damage - stopped;
}
