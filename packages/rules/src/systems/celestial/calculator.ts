import * as v from 'valibot';
import type { Calculator, Flags } from '../../contract';
import { fail, ok, type Result } from '../../data/result';
import { check, flag, whole } from '../../data/schema';
import { bonus, totalOf } from '../../mechanics';
import { damageOdds, damageParts } from './combat/damage';
import { manyDice, MOST_ADVANTAGE } from './rolls/attempt';
import { cardDice } from './rolls/card';
import { chancesOf } from './rolls/chances';
import { draw, keepDice, readingOf } from './rolls/pool';
import { poolFor } from './rolls/result';
import { makeAttack, makeCheck, type Attack, type Check } from './sheet/check';
import { BASE_DEFENSE } from './sheet/old-school';
import { BARE_ARMOR, weapon } from './sheet/weapons';

const FlagsSchema = v.object({
  modifier: v.optional(whole(-100, 100), 0),
  defense: v.optional(whole(0, 100), BASE_DEFENSE),
  armor: v.optional(whole(0, 100), BARE_ARMOR),
  advantage: v.optional(whole(-MOST_ADVANTAGE, MOST_ADVANTAGE), 0),
  'two-handed': flag(),
  unarmed: flag(),
});

function attackFrom(flags: Flags): Result<{ check: Check; attack: Attack }> {
  const read = check(FlagsSchema, flags, 'That attack');
  if (!read.ok) return read;
  const { modifier, defense, armor, advantage, unarmed, 'two-handed': bothHands } = read.value;
  if (unarmed && bothHands) return fail('An attack cannot be both two-handed and unarmed.');
  const attack = makeAttack({
    kind: 'attack',
    target: 'target',
    weapon: weapon('Weapon'),
    bothHands,
  });
  const attackRoll = makeCheck({
    label: 'Attack',
    difficulty: defense,
    threshold: armor,
    modifiers: bonus('Modifier', modifier),
    bonusDice: manyDice('Advantage', advantage),
    penaltyDice: manyDice('Disadvantage', -advantage),
    steps: bonus('Unarmed', -1, unarmed),
    aim: attack,
  });
  return ok({ check: attackRoll, attack });
}

/** The damage of one attack, a miss counting as 0. */
export const calculator: Calculator = {
  flags: [
    { name: 'modifier', kind: 'number', about: 'added to the attack roll (default 0)' },
    { name: 'defense', kind: 'number', about: `the total that hits (default ${BASE_DEFENSE})` },
    { name: 'armor', kind: 'number', about: `the target's armor (default ${BARE_ARMOR})` },
    { name: 'advantage', kind: 'number', about: 'bonus dice, or penalty dice if negative' },
    { name: 'two-handed', kind: 'switch', about: 'a two-handed or dual-wielded attack' },
    { name: 'unarmed', kind: 'switch', about: 'an unarmed attack, a phase lower' },
  ],

  roll(flags, dice) {
    const read = attackFrom(flags);
    if (!read.ok) return read;
    const { check, attack } = read.value;
    const pool = poolFor(check);
    const roll = keepDice(pool, draw(pool, dice), dice);
    const total = totalOf(damageParts(check, attack, readingOf(roll.kept)));
    return ok({ total, dice: cardDice(roll).map(({ role, ...die }) => die) });
  },

  odds(flags) {
    const read = attackFrom(flags);
    if (!read.ok) return read;
    const { check, attack } = read.value;
    return ok(damageOdds(check, attack, chancesOf(poolFor(check))));
  },
};
