import type { Blow, Forecast } from '../../../contract';
import { chanceToIgnite, damageTaken, dieOdds, harmLines } from '../../../mechanics';
import { mapOdds, type Odds } from '../../../odds';
import type { Actor, Table } from '../sheet/sheet';
import { challengeReduction } from './challenges';

/** What damage with these odds comes to, once the target's nature and boons have had their say. */
export function forecastHarm(
  table: Table,
  actor: Actor,
  target: Actor,
  kind: Blow['kind'],
  damage: Odds,
): Forecast {
  const guard = challengeReduction(target, actor.id);
  const odds = mapOdds(damage, (amount) =>
    Math.max(0, damageTaken(target, { amount, kind }) - guard),
  );
  const ignites = kind === 'fire' ? chanceToIgnite(table, target, damage) : 0;
  return {
    lines: harmLines(odds, ignites),
    chart: { label: 'Damage', odds },
  };
}

export function forecastDie(label: string, sides: number): Forecast {
  const odds = dieOdds(sides);
  return {
    lines: [{ label, value: `1d${sides}, ${odds.mean.toFixed(1)} on average` }],
    chart: { label, odds },
  };
}
