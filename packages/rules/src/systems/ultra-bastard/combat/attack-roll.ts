import { done } from '../../../data/result';
import { BONUS_FIELD, shotAt } from '../../../mechanics';
import { chanceToCheck, otherBonus, rollCheck } from '../rolls/checks';
import { armourClass, isHero } from '../sheet/stats';
import type { Actor, Input, Offer, Table } from '../sheet/types';
import { dealDamage, forecastStrike } from './damage';
import { askForDefence, chanceToGetPast } from './defence';
import { distract } from './lookup';
import { strikeSummary, type Strike } from './strike';

/** Players roll all the dice that they can: their own attacks, and their defence against monsters. */
export function strikeOffer(table: Table, actor: Actor, id: string, strike: Strike): Offer {
  const isDefended = (target: Actor) => isHero(target) && !isHero(actor);
  const bonuses = (input: Input) => [...strike.toHit, otherBonus(input)];
  return {
    id,
    label: strike.name,
    group: 'Attacks',
    hint: strikeSummary(strike),
    quick: true,
    verb: isHero(actor) ? 'Roll' : 'Attack',
    target: { kind: 'token', reach: strike.reach },
    fields: isHero(actor) ? [BONUS_FIELD] : [],
    forecast(input) {
      const [target = actor] = input.targets;
      const hits = isDefended(target)
        ? chanceToGetPast(table, target, strike)
        : chanceToCheck(bonuses(input), armourClass(target.sheet));
      return forecastStrike(
        table,
        target,
        strike,
        shotAt(table, actor, target, strike.reach),
        hits,
      );
    },
    run(play, input) {
      const [target = actor] = input.targets;
      const shot = shotAt(play, actor, target, strike.reach);
      play.title(`${actor.name} attacks ${target.name}: ${strike.name}`, actor);
      distract(play, target);
      if (isDefended(target) && play.isStanding(target)) {
        askForDefence(play, actor, target, strike, shot);
        return done;
      }
      const hit =
        isDefended(target) ||
        rollCheck(play, 'Attack', bonuses(input), armourClass(target.sheet), [
          'Hit against AC',
          'Miss against AC',
        ]);
      return hit ? dealDamage(play, actor, target, strike, shot) : done;
    },
  };
}
