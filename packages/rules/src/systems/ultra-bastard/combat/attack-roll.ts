import { done } from '../../../data/result';
import { BONUS_FIELD, shotAt } from '../../../mechanics';
import { chanceToCheck, otherBonus, rollCheck } from '../rolls/checks';
import { bestSkill, skillFields } from '../rolls/skills';
import { armourClass, isHero } from '../sheet/stats';
import type { Actor, Input, Offer, Table } from '../sheet/types';
import { dealDamage, forecastStrike } from './damage';
import { askForDefence, chanceToGetPast } from './defence';
import { distract } from './lookup';
import { strikeSummary, type Strike } from './strike';

/** Players roll all the dice that they can: their own attacks, and their defence against monsters. */
export function strikeOffer(
  table: Table,
  actor: Actor,
  id: string,
  strike: Strike,
  shotTo = (target: Actor) => shotAt(table, actor, target, strike.reach),
): Offer {
  const isDefended = (target: Actor) => isHero(target) && !isHero(actor);
  const bonuses = (input: Input) => [
    ...strike.toHit,
    ...bestSkill(table, actor, input),
    otherBonus(input),
  ];
  const skills = skillFields(table, actor).map((field) => ({
    ...field,
    hint: 'Only the best counts.',
    rare: true,
  }));
  return {
    id,
    label: strike.name,
    group: 'Attacks',
    hint: strikeSummary(strike),
    quick: true,
    verb: isHero(actor) ? 'Roll' : 'Attack',
    target: { kind: 'token', reach: strike.reach },
    fields: isHero(actor) ? [BONUS_FIELD, ...skills] : [],
    forecast(input) {
      const [target = actor] = input.targets;
      const shot = shotTo(target);
      const hits = isDefended(target)
        ? chanceToGetPast(table, target, strike, shot)
        : chanceToCheck(bonuses(input), armourClass(target.sheet));
      return forecastStrike(table, target, strike, shot, hits);
    },
    run(play, input) {
      const [target = actor] = input.targets;
      const shot = shotTo(target);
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
