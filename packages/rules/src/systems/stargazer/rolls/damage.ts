import type { Blow } from '../../../contract';
import { caughtIn, chanceToIgnite, damageTaken, harm } from '../../../mechanics';
import type { Tile } from '../../../model';
import { chanceOf, mapOdds, oddsFrom, percent, type Odds } from '../../../odds';
import type { Actor, Lines, Play, Table, Weapon } from '../sheet';
import { chanceWith, rollStat } from './checks';

/** What one hit point is worth in the points that fire and range dice show. */
const POINTS_PER_HP = 3.5;

export const fromPoints = (points: number): number => Math.floor(points / POINTS_PER_HP);

/** Just over its worth, so that doubling or halving it comes back as the right hit points. */
const toPoints = (hp: number): number => (hp > 0 ? Math.floor(hp * POINTS_PER_HP) + 1 : 0);

/** Where damage comes from and where it falls. */
export interface Impact {
  readonly from: Actor;
  readonly kind: Weapon['damage'];
  readonly spell?: boolean;
  readonly at: Actor | Tile;
  /** Above 0, everyone this near is caught, and saves for half. */
  readonly radius: number;
}

export function victimsOf(table: Table, { from, at, radius }: Impact): Actor[] {
  if (radius === 0) return 'id' in at ? [at] : [];
  const others = table
    .actorsIn(from.scene)
    .filter((actor) => actor.id !== from.id && table.isStanding(actor));
  return caughtIn(table, { scene: from.scene, centre: at, radius }, others);
}

const blowOf = ({ from, kind, spell = false, radius }: Impact, hp: number): Blow => ({
  amount: kind === 'fire' ? toPoints(hp) : hp,
  kind,
  from: from.id,
  area: radius > 0,
  marks: { spell },
});

const saves = (impact: Impact, victim: Actor) => impact.radius > 0 && victim.kind === 'creature';

const halved = (hp: number) => Math.floor(hp / 2);

/** Deals damage in hit points. Returns the most that any one victim took. */
export function land(play: Play, impact: Impact, hp: number): number {
  if (hp <= 0) return 0;
  const victims = victimsOf(play, impact);
  if (victims.length === 0) play.say('Nobody is caught in it.', 'quiet');
  const { from, at, radius, kind } = impact;
  if (kind === 'fire' && radius > 0 && from.scene) {
    const centre = { col: at.col, row: at.row };
    play.noteBlast({ scene: from.scene, centre, radius, amount: toPoints(hp) });
  }
  const taken = victims.map((victim) => {
    const saved = saves(impact, victim) && rollStat(play, victim, 'dex', 'saves for half');
    return harm(play, victim, blowOf(impact, saved ? halved(hp) : hp));
  });
  return Math.max(0, ...taken);
}

function afterSave(impact: Impact, victim: Actor, hp: Odds): Odds {
  const saved = saves(impact, victim) ? chanceWith(victim, 'dex') : 0;
  return oddsFrom(
    [...hp.chances].flatMap(([total, chance]) => [
      [halved(total), chance * saved] as const,
      [total, chance * (1 - saved)] as const,
    ]),
    hp.exact,
  );
}

/** The hit points that one victim stands to lose. */
export const lossOdds = (impact: Impact, victim: Actor, hp: Odds): Odds =>
  mapOdds(afterSave(impact, victim, hp), (total) => {
    const amount = damageTaken(victim, blowOf(impact, total));
    return impact.kind === 'fire' ? fromPoints(amount) : amount;
  });

export function damageLines(table: Table, impact: Impact, hp: Odds): Lines {
  return victimsOf(table, impact).flatMap((victim) => {
    const loss = lossOdds(impact, victim, hp);
    const hit = percent(chanceOf(loss, (total) => total > 0));
    const points = mapOdds(afterSave(impact, victim, hp), toPoints);
    const ignite = impact.kind === 'fire' && percent(chanceToIgnite(table, victim, points));
    if (impact.radius > 0) {
      const value = `${loss.mean.toFixed(2)} damage${ignite ? `, ${ignite} to ignite` : ''}`;
      return [{ label: victim.name, value, about: victim.id }];
    }
    return [
      { label: 'Chance to hit', value: hit },
      { label: 'Expected damage', value: loss.mean.toFixed(2) },
      ...(ignite ? [{ label: 'Chance to ignite', value: ignite }] : []),
    ];
  });
}
