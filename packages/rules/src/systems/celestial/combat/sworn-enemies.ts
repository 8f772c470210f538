import type { Id } from '../../../data/schema';
import { addCondition, hasCondition } from '../../../mechanics';
import { isFearless } from '../rolls/auras';
import type { Actor, Play } from '../sheet/sheet';
import { hitDiceCount, levelIn, maxHpOf, timesTaken } from '../sheet/stats';

export const FLEEING = 'fleeing';
const FLIGHT_ROUNDS = 6;

/** Of `foes`, lowest hit dice first, as many as the celestial die and the Sanctifier level cover. */
export function turnedBy(sanctifier: Actor, foes: readonly Actor[], celestial: number): Actor[] {
  let left = celestial + levelIn(sanctifier.sheet, 'sanctifier');
  return foes.filter((foe) => (left -= hitDiceCount(foe.sheet)) >= 0);
}

/** It may be done again with a better die, and then only adds to what it did. */
export function turnFoes(play: Play, actor: Actor, ids: readonly Id[], celestial: number): void {
  const level = levelIn(actor.sheet, 'sanctifier');
  const destroys = timesTaken(actor.sheet, 'sanctifier') > 1;
  const foes = ids.flatMap((id) => play.actor(id) ?? []);
  play.say(`${celestial} + Sanctifier level ${level} turns ${celestial + level} hit dice.`);
  for (const foe of turnedBy(actor, foes, celestial)) {
    if (!play.isStanding(foe)) continue;
    if (destroys && hitDiceCount(foe.sheet) < level / 2) {
      play.update(foe, { damage: maxHpOf(foe.sheet) });
      play.say(`${foe.name} is destroyed.`, 'good');
    } else if (isFearless(play, foe)) {
      play.say(`${foe.name} knows no fear.`, 'quiet');
    } else {
      if (!hasCondition(foe, FLEEING)) play.say(`${foe.name} must flee.`, 'good');
      addCondition(play, foe, FLEEING, FLIGHT_ROUNDS);
    }
  }
}
