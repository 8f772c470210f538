import { bonus, totalOf, type Bonus } from '../../../mechanics';
import type { Odds } from '../../../odds';
import { oddsOver, type Chances } from '../rolls/chances';
import { halfMoon, PHASE_RULES } from '../rolls/phase';
import type { Reading } from '../rolls/pool';
import { resultOf } from '../rolls/result';
import type { Attack, Check } from '../sheet/check';

/** An attack's damage, each part named. A miss has none, unless it is a slow blade's. */
export function damageParts(check: Check, attack: Attack, reading: Reading): Bonus[] {
  const { total, success, phase, celestial } = resultOf(check, reading);
  if (!success)
    return bonus('The Slow Blade: half the moon die', halfMoon(reading), attack.slowBlade);
  const pastArmor = Math.max(0, total - check.difficulty - check.threshold);
  return [
    ...bonus(`Celestial die (${PHASE_RULES[phase].name.toLowerCase()})`, celestial),
    ...bonus('Both hands: half the moon die', halfMoon(reading), attack.bothHands),
    ...bonus('Past defense and armor', pastArmor),
    ...attack.extraDamage,
  ];
}

export const damageOdds = (check: Check, attack: Attack, chances: Chances): Odds =>
  oddsOver(chances, (reading) => totalOf(damageParts(check, attack, reading)));
