import { done } from '../../../data/result';
import {
  chanceToIgnite,
  douseOffer,
  dropAndRollOffers,
  fireOdds,
  flaskOffer,
  isFighting,
  outOfAction,
  REACHES,
  spendingFlask,
  strikeWithTorch,
  TORCH_ODDS,
  torchBlocked,
} from '../../../mechanics';
import { chanceOf, combineOdds, percent } from '../../../odds';
import { DIFFICULTY_FIELD, difficultyOf, poolText, sixesOdds } from '../rolls/pool';
import type { Actor, Input, Offer, Table } from '../sheet/sheet';
import { isHero } from '../sheet/sides';
import { sumOf } from '../sheet/stats';
import { weapon } from '../sheet/weapons';
import { cannotAct, claimTurn, paidInDice } from './action-dice';
import { noteTempo, rollAttack, type Attack } from './attack';
import { asMonsterTurn } from './counterattack';
import { heroAttack } from './hero-actions';
import { attackDiceLeft, monsterAttack } from './monster-attack';
import { parry, parryPool } from './parry';
import { heroTurnOf } from './round';

const TORCH = weapon('Torch', { damage: 'fire' });

function torchOffer(table: Table, actor: Actor): Offer {
  const attack = (target: Actor, input: Input): Attack =>
    isHero(actor)
      ? { ...heroAttack(table, actor, TORCH, target, input), explodes: false }
      : monsterAttack(actor, TORCH, target, [...attackDiceLeft(table, actor), difficultyOf(input)]);
  return {
    id: 'torch',
    label: 'Torch',
    group: 'Fire',
    hint: 'Any six hits for 1d4 fire. A 2 or more is 1 damage, and a 4 ignites.',
    blocked: outOfAction(table, actor) ?? torchBlocked(actor),
    target: { kind: 'token', reach: REACHES.melee },
    fields: [DIFFICULTY_FIELD],
    forecast(input) {
      const [target] = input.targets;
      if (!target) return { lines: [] };
      const { pool } = attack(target, input);
      const guard = sixesOdds(sumOf(parryPool(table, target, actor)));
      const hits = combineOdds(sixesOdds(sumOf(pool)), guard, (a, b) => Number(a > 0 && b === 0));
      const points = combineOdds(hits, TORCH_ODDS, (hit, fire) => hit * fire);
      const odds = fireOdds(table, target, points);
      return {
        lines: [
          { label: 'Pool', value: poolText(pool) },
          { label: 'Chance to hit', value: percent(chanceOf(hits, (hit) => hit > 0)) },
          { label: 'Expected damage', value: odds.mean.toFixed(2) },
          { label: 'Chance to ignite', value: percent(chanceToIgnite(table, target, points)) },
        ],
        chart: { label: 'Damage', odds },
      };
    },
    run(play, input) {
      for (const target of input.targets) {
        play.title(`${actor.name} attacks ${target.name}: Torch`);
        const swing = attack(target, input);
        const hits = parry(play, target, actor, Math.min(1, rollAttack(play, swing)));
        const dealt = hits > 0 ? strikeWithTorch(play, actor, target) : 0;
        noteTempo(play, swing, dealt > 0);
      }
      return done;
    },
  };
}

function asWholeTurn(table: Table, hero: Actor, offer: Offer): Offer {
  const { used, spent, countered } = heroTurnOf(table, hero);
  // A bait keeps its dice for the attack. A kite costs one, but before anyone's turn.
  const baited = countered && spent === 0;
  const begun = isFighting(table, hero) && (used.length > 0 || baited);
  return {
    ...offer,
    blocked: cannotAct(table, hero) ?? (begun ? 'It takes the whole turn.' : undefined),
    run(play, input) {
      claimTurn(play, hero);
      return offer.run(play, input);
    },
  };
}

export const dropAndRoll = (table: Table, actor: Actor): Offer[] =>
  dropAndRollOffers(table, actor).map((offer) =>
    isHero(actor) ? asWholeTurn(table, actor, offer) : asMonsterTurn(table, actor, offer),
  );

/** For a hero, each of these is the turn's attack. */
export function fireOffers(table: Table, actor: Actor): Offer[] {
  const torch = torchOffer(table, actor);
  const flask = flaskOffer(table, actor);
  const oils = [
    {
      ...flask,
      hint: `${flask.hint ?? ''} A 2 to 5 is 1 damage and a 6 is 2. A 4 or more ignites.`,
    },
    douseOffer(actor),
  ].map((offer) => spendingFlask(table, actor, { ...offer, verb: 'Throw' }));
  if (!isHero(actor)) return [torch, ...oils].map((offer) => asMonsterTurn(table, actor, offer));
  return [
    paidInDice(table, actor, { pile: 'attack' }, torch),
    ...oils.map((offer) => paidInDice(table, actor, { pile: 'attack', first: 1 }, offer)),
  ];
}
