import { bonus, totalOf, type Bonus } from '../../../mechanics';
import type { Odds } from '../../../odds';
import { oddsOver, type Chances } from '../rolls/chances';
import { halfMoon, PHASE_RULES } from '../rolls/phase';
import type { Reading } from '../rolls/pool';
import { judge, type Attack, type Trial } from '../rolls/trial';

/** An attack's damage, each part named. A miss has none, unless it is a slow blade's. */
export function damageParts(trial: Trial, attack: Attack, reading: Reading): Bonus[] {
  const { total, success, phase, celestial } = judge(trial, reading);
  if (!success)
    return bonus('The Slow Blade: half the moon die', halfMoon(reading), attack.slowBlade);
  const pastArmor = Math.max(0, total - trial.difficulty - trial.threshold);
  return [
    ...bonus(`Celestial die (${PHASE_RULES[phase].name.toLowerCase()})`, celestial),
    ...bonus('Both hands: half the moon die', halfMoon(reading), attack.bothHands),
    ...bonus('Past defense and armor', pastArmor),
    ...attack.extraDamage,
  ];
}

export const damageOdds = (trial: Trial, attack: Attack, chances: Chances): Odds =>
  oddsOver(chances, (reading) => totalOf(damageParts(trial, attack, reading)));
