import type { Forecast, Reach, Targeting } from '../../../contract';
import { done, unwrap } from '../../../data/result';
import { parseDice } from '../../../dice';
import { counted, outOfAction, rangeLines, rollRangePenalty, shotAt } from '../../../mechanics';
import { oddsOf, percent, rangedDamageOdds, type Odds } from '../../../odds';
import { asMonsterTurn } from '../monsters/counterattack';
import { chanceWith, statPool } from '../rolls/checks';
import { damageLines, fromPoints, land, victimsOf, type Impact } from '../rolls/damage';
import { saveOrDie } from '../rolls/save-or-die';
import {
  isHero,
  magicLeft,
  type Actor,
  type Input,
  type Lines,
  type Offer,
  type Play,
  type Spell,
  type Table,
} from '../sheet';
import { paidInDice, SPELL_COST } from './action-dice';

const HARMS_FROM = 2;
const SPENT_FROM = 4;

const magicDice = (count: number) => counted(count, 'Magic Die', 'Magic Dice');

const harms = ({ effect }: Spell) => effect === 'magic' || effect === 'fire';

const reachOf = (spell: Spell): Reach => ({
  min: 1,
  max: spell.range,
  beyond: harms(spell) ? 'penalty' : 'never',
});

function targetingOf(spell: Spell): Targeting | undefined {
  if (spell.effect === 'other') return undefined;
  const reach = reachOf(spell);
  return spell.radius > 0
    ? { kind: 'tile', reach, radius: spell.radius }
    : { kind: 'token', reach };
}

export function spellSummary(spell: Spell): string {
  if (spell.effect === 'other') return 'The GM says what it does';
  const effect = harms(spell) ? `1 ${spell.effect} damage a die` : 'Save or die';
  return `${effect}, range ${spell.range}${spell.radius > 0 ? `, radius ${spell.radius}` : ''}`;
}

const impactOf = (caster: Actor, spell: Spell, { targets, tile }: Input): Impact => ({
  from: caster,
  kind: spell.effect === 'fire' ? 'fire' : 'magic',
  spell: true,
  at: targets[0] ?? tile ?? caster,
  radius: spell.radius,
});

const doomed = (table: Table, impact: Impact) =>
  victimsOf(table, impact).filter((actor) => actor.kind === 'creature' && table.isStanding(actor));

/** The chance that no face comes up more than `most` times among these dice. */
function chanceOfAtMost(most: number, dice: number, faces = 6): number {
  if (faces === 1) return Number(dice <= most);
  let [chance, ways] = [0, 1];
  for (let alike = 0; alike <= Math.min(most, dice); alike++) {
    const share = ways * (1 / faces) ** alike * (1 - 1 / faces) ** (dice - alike);
    chance += share * chanceOfAtMost(most, dice - alike, faces - 1);
    ways *= (dice - alike) / (alike + 1);
  }
  return chance;
}

function riskLines(dice: number): Lines {
  const [clean, undoomed] = [chanceOfAtMost(1, dice), chanceOfAtMost(2, dice)];
  const doom = dice > 2 ? `, ${percent(1 - undoomed)} doom` : '';
  const risks = `${percent(undoomed - clean)} mishap${doom}`;
  return [
    { label: 'Each Magic Die', value: '50% to be spent' },
    ...(dice > 1 ? [{ label: 'Risk', value: risks }] : []),
  ];
}

function forecastSpell(table: Table, caster: Actor, spell: Spell, input: Input): Forecast {
  const dice = input.number('magic');
  const impact = impactOf(caster, spell, input);
  if (spell.effect === 'other') return { lines: riskLines(dice) };
  if (spell.effect === 'save-or-die') {
    const lines = doomed(table, impact).map((victim) => ({
      label: `${victim.name} fails its save`,
      value: percent(1 - chanceWith(victim, spell.save)),
      about: victim.id,
    }));
    return { lines: [...lines, ...riskLines(dice)] };
  }
  const shot = shotAt(table, caster, impact.at, reachOf(spell));
  const rolled: Odds = unwrap(oddsOf(unwrap(parseDice(`${dice}d6>=${HARMS_FROM}`))));
  const odds = rangedDamageOdds(rolled, shot.penalty, fromPoints);
  return {
    lines: [...rangeLines(shot), ...damageLines(table, impact, odds), ...riskLines(dice)],
    chart: { label: 'Damage rolled', odds },
  };
}

/** Rolls Magic Dice and settles what they cost. Returns how many would do damage. */
function channel(play: Play, caster: Actor, spell: Spell, count: number): number {
  const rolled = play.rollPool(count, 6);
  const faces = rolled.dice.map(({ face }) => face);
  const damage = faces.filter((face) => face >= HARMS_FROM).length;
  const spent = faces.filter((face) => face >= SPENT_FROM).length;
  const dice = rolled.dice.map((die) => ({ ...die, success: die.face >= HARMS_FROM }));
  play.show({
    ...rolled,
    ...(harms(spell) && { dice, total: damage }),
    label: spell.name,
    expression: magicDice(count),
    parts: [],
    verdict: `${spent} spent, ${magicLeft(caster.sheet) - spent} left`,
  });
  play.updateSheet(caster, ({ magicSpent }) => ({ magicSpent: magicSpent + spent }));
  const alike = Math.max(...faces.map((face) => faces.filter((other) => other === face).length));
  if (alike === 2) play.say('Doubles: a mishap. The GM says what goes wrong.', 'dark');
  if (alike > 2) play.say('Triples: a doom. The GM says what it is.', 'dark');
  return damage;
}

function cast(play: Play, caster: Actor, spell: Spell, input: Input): void {
  const impact = impactOf(caster, spell, input);
  play.title(`${caster.name} casts ${spell.name}`);
  const damage = channel(play, caster, spell, input.number('magic'));
  if (spell.notes !== '') play.say(spell.notes, 'quiet');
  if (spell.effect === 'save-or-die')
    for (const victim of doomed(play, impact))
      saveOrDie(play, victim, statPool(play, victim, spell.save));
  if (!harms(spell)) return;
  const shot = shotAt(play, caster, impact.at, reachOf(spell));
  const left = damage > 0 ? damage - fromPoints(rollRangePenalty(play, shot)) : 0;
  if (left > 0) land(play, impact, left);
  else play.say('It does no harm.', 'quiet');
}

export function spellOffer(table: Table, caster: Actor, key: string, spell: Spell): Offer {
  const left = magicLeft(caster.sheet);
  const offer: Offer = {
    id: `spell:${key}`,
    label: spell.name,
    group: 'Spells',
    hint: `${spellSummary(spell)}.`,
    verb: 'Cast',
    quick: true,
    blocked: outOfAction(table, caster) ?? (left > 0 ? undefined : 'No Magic Dice until a rest.'),
    target: targetingOf(spell),
    fields: [
      {
        id: 'magic',
        label: 'Magic Dice',
        hint: `${left} left`,
        kind: 'number',
        value: 1,
        min: 1,
        max: Math.max(1, left),
      },
    ],
    forecast: (input) => forecastSpell(table, caster, spell, input),
    run(play, input) {
      cast(play, caster, spell, input);
      return done;
    },
  };
  const cost = { pile: 'spell', first: SPELL_COST } as const;
  return isHero(caster)
    ? paidInDice(table, caster, cost, offer)
    : asMonsterTurn(table, caster, offer);
}
