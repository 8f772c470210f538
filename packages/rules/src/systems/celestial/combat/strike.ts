import {
  addCondition,
  harm,
  rollRangePenalty,
  shotAt,
  strikeWithTorch,
  totalOf,
  type Bonus,
} from '../../../mechanics';
import type { Reading } from '../rolls/pool';
import { resultOf } from '../rolls/result';
import type { Attack, Check } from '../sheet/check';
import type { Actor, Play } from '../sheet/sheet';
import { standingFoesOf } from '../sheet/sides';
import { has } from '../sheet/stats';
import { doneThisTurn } from '../sheet/uses';
import { blowKind, reachOf } from '../sheet/weapons';
import { challengeReduction, challengesAfterAttack } from './challenges';
import { damageParts } from './damage';
import { attacksReaching } from './options';
import { FOOTING, MOMENTUM } from './prompts';
import { SLOWED } from './wounds';

/** In rounds. */
const A_MINUTE = 6;

export function fall(play: Play, target: Actor): void {
  addCondition(play, target, 'prone');
  play.say(`${target.name} is knocked prone.`, 'bad');
}

function trip(play: Play, target: Actor, attackTotal: number): void {
  if (target.sheet.avatar) return play.say(`${target.name} cannot be toppled.`, 'quiet');
  if (target.size === 1) return fall(play, target);
  FOOTING.ask(play, {
    actor: target.id,
    title: `Does ${target.name} keep its feet?`,
    text: `It is big enough to save against Overpower, at a difficulty of ${attackTotal}.`,
    data: attackTotal,
  });
}

/** Combat Momentum. `target` is as it was before the blow. */
function offerMomentum(play: Play, actor: Actor, target: Actor): void {
  const felled = play.health(target).hp > 0 && play.health(play.latest(target)).hp === 0;
  if (!felled || target.kind === 'object' || target.side === actor.side) return;
  if (!has(actor.sheet, 'combat-momentum') || doneThisTurn(play, actor, 'momentum')) return;
  const others = standingFoesOf(play, actor).filter((foe) => foe.id !== target.id);
  if (!others.some((foe) => attacksReaching(play, actor, foe).length > 0)) return;
  MOMENTUM.ask(play, {
    actor: actor.id,
    title: 'Combat Momentum',
    text: `${actor.name} has felled ${target.name}, and may attack another foe at once.`,
    data: target.id,
  });
}

function dealDamage(play: Play, actor: Actor, target: Actor, attack: Attack, parts: Bonus[]) {
  if (parts.length === 0) return 0;
  const total = totalOf(parts);
  play.show({ label: 'Damage', dice: [], parts, total });
  const left = total - rollRangePenalty(play, shotAt(play, actor, target, reachOf(attack.weapon)));
  harm(play, target, { amount: Math.max(0, left), kind: blowKind(attack.weapon), from: actor.id });
  return left;
}

/** All that follows an attack roll. Returns its damage after the range penalty. */
export function landAttack(
  play: Play,
  actor: Actor,
  check: Check,
  attack: Attack,
  reading: Reading,
): number {
  const target = play.actor(attack.target);
  if (!target) return 0;
  const { success, total } = resultOf(check, reading);
  const isTorch = attack.weapon.deals === 'torch';
  if (isTorch && success) strikeWithTorch(play, actor, target);
  const parts = isTorch ? [] : damageParts(check, attack, reading);
  const damage = dealDamage(play, actor, target, attack, parts);

  const touched = success && !(target.incorporeal && attack.weapon.deals === 'weapon');
  const stands = target.kind === 'creature' && play.isStanding(play.latest(target));
  if (touched && stands && attack.trips) trip(play, target, total);
  if (touched && stands && attack.slows) {
    addCondition(play, target, SLOWED, A_MINUTE);
    play.say(`${target.name} is ${SLOWED} for a minute.`, 'bad');
  }
  challengesAfterAttack(play, actor, [target]);
  offerMomentum(play, actor, target);
  return damage;
}

/** Deals the difference when a hit that has landed grows from `was` to `now`. */
export function addToHit(play: Play, actor: Actor, attack: Attack, was: number, now: number): void {
  const target = play.actor(attack.target);
  if (!target) return;
  const through = (damage: number) => Math.max(0, damage - challengeReduction(target, actor.id));
  harm(play, target, {
    amount: through(now) - through(was),
    kind: blowKind(attack.weapon),
    from: actor.id,
    marks: { guarded: true },
  });
  offerMomentum(play, actor, target);
}
