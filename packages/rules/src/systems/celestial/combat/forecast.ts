import type { Blow, Forecast } from '../../../contract';
import { chanceToIgnite, damageTaken, harmLines } from '../../../mechanics';
import { mapOdds, type Odds } from '../../../odds';
import { knightsGuard } from '../boons/knight';
import type { Actor, Table } from '../sheet';

/** What damage with these odds comes to, once the target's nature and boons have had their say. */
export function forecastHarm(
  table: Table,
  actor: Actor,
  target: Actor,
  kind: Blow['kind'],
  damage: Odds,
): Forecast {
  const guard = knightsGuard(target, actor.id);
  const odds = mapOdds(damage, (amount) =>
    Math.max(0, damageTaken(target, { amount, kind }) - guard),
  );
  const ignites = kind === 'fire' ? chanceToIgnite(table, target, damage) : 0;
  return {
    lines: harmLines(odds, ignites),
    chart: { label: 'Damage', odds },
  };
}
