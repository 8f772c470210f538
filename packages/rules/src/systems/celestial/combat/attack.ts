import type { Forecast, Input } from '../../../contract';
import { done } from '../../../data/result';
import { rangeLines, shotAt, signed, TORCH_ODDS, totalOf } from '../../../mechanics';
import { oddsFrom, percent, rangedDamageOdds, type Odds } from '../../../odds';
import { spellbladeFields, weaveSpell, wovenLines } from '../boons/spellblade';
import { PRECISE_STRIKE, preciseStrikeFields, spendWarDie, warDieSides } from '../boons/war-dice';
import { adjusted, attempt, ROLL_FIELDS } from '../rolls/attempt';
import { celestialLine, trialLines } from '../rolls/card';
import { chancesOf, chanceThat, plusDie } from '../rolls/chances';
import { judge, poolFor } from '../rolls/trial';
import type { Actor, Offer, Sheet, Table } from '../sheet';
import type { Arm } from './arms';
import { damageOdds } from './damage';
import { forecastHarm } from './forecast';
import { asWielded, attackTrial, hitBonuses, manoeuvreFields } from './manoeuvres';
import { blowKind, GRIP_RULES, reachOf, type Weapon } from './weapons';

export function weaponSummary(actor: Actor, weapon: Weapon): string {
  const { grip, extraDice, extraSides, min, max, deals } = asWielded(actor.sheet, weapon);
  const extra = extraDice > 0 ? ` with ${extraDice}d${extraSides} as bonus dice` : '';
  const range = max > 1 ? `, ${min} to ${max} tiles` : '';
  const damage = deals === 'torch' ? 'Deals 1d4 fire, and goes out on a 1.' : GRIP_RULES[grip];
  return `${signed(totalOf(hitBonuses(actor, weapon)))} to hit${extra}${range}. ${damage}`;
}

const torchOdds = (hit: number): Odds =>
  oddsFrom([
    [0, 1 - hit],
    ...Array.from(TORCH_ODDS.chances, ([face, chance]) => [face, chance * hit] as const),
  ]);

function forecastAttack(table: Table, actor: Actor, weapon: Weapon, input: Input<Sheet>): Forecast {
  const [target] = input.targets;
  if (!target) return { lines: [] };
  const plain = attackTrial(actor, weapon, target, input);
  const trial = adjusted(plain, actor, input);
  const rolled = chancesOf(poolFor(trial));
  const chances = input.on(PRECISE_STRIKE) ? plusDie(rolled, warDieSides(actor.sheet)) : rolled;
  const hit = chanceThat(chances, (reading) => judge(trial, reading).success);
  const shot = shotAt(table, actor, target, reachOf(weapon));
  const damage = weapon.deals === 'torch' ? torchOdds(hit) : damageOdds(trial, plain.aim, chances);
  const left = rangedDamageOdds(damage, shot.penalty);
  const { lines, chart } = forecastHarm(table, actor, target, blowKind(weapon), left);
  return {
    lines: [
      ...rangeLines(shot),
      ...trialLines(trial),
      ...(weapon.deals === 'torch' ? [] : [celestialLine(trial)]),
      { label: 'Chance to hit', value: percent(hit) },
      ...lines,
      ...wovenLines(table, actor, target, input),
    ],
    chart,
  };
}

export function attackOffer(table: Table, actor: Actor, { id, weapon, blocked }: Arm): Offer {
  const isLastResort = id === 'unarmed' || id === 'improvised';
  const hasWeapons = Object.keys(actor.sheet.weapons).length > 0;
  return {
    id,
    label: weapon.name,
    group: 'Attacks',
    hint: weaponSummary(actor, weapon),
    quick: blocked === undefined && (!isLastResort || (id === 'unarmed' && !hasWeapons)),
    blocked,
    target: { kind: 'token', reach: reachOf(weapon) },
    fields: [
      ...manoeuvreFields(actor.sheet, weapon),
      ...preciseStrikeFields(table, actor),
      ...spellbladeFields(table, actor),
      ...ROLL_FIELDS,
    ],
    forecast: (input) => forecastAttack(table, actor, weapon, input),
    run(play, input) {
      const [target] = input.targets;
      if (!target) return done;
      play.title(`${actor.name} attacks ${target.name}: ${weapon.name}`);
      const trial = adjusted(attackTrial(actor, weapon, target, input), actor, input);
      const precise = input.on(PRECISE_STRIKE) ? [spendWarDie(play, actor, 'Precise strike')] : [];
      attempt(play, actor, { ...trial, modifiers: [...trial.modifiers, ...precise] }, input);
      return weaveSpell(play, actor, target, input);
    },
  };
}
