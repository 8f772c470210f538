import * as v from 'valibot';
import type { Field, Input } from '../../../contract';
import { done } from '../../../data/result';
import { whole } from '../../../data/schema';
import type { Draw } from '../../../dice';
import { bonus, type Bonus } from '../../../mechanics';
import type { Prompt } from '../../../model';
import { rememberRoll } from '../boons/last-roll';
import { turnFoes } from '../boons/turned';
import { fall, landAttack } from '../combat/strike';
import type { Actor, Offer, Play } from '../sheet';
import { phaseLines, showTrial } from './card';
import { endings, oddsOver } from './chances';
import { draw, handOf, ranked, readingOf, withChosenFirst } from './pool';
import { judge, poolFor, TrialSchema, type Trial } from './trial';

export const MOST_ADVANTAGE = 12;

/** What the table may add to any roll. */
export const ROLL_FIELDS: readonly Field[] = [
  {
    id: 'advantage',
    label: 'Advantage',
    hint: 'Bonus dice. Below 0, penalty dice.',
    kind: 'number',
    value: 0,
    min: -MOST_ADVANTAGE,
    max: MOST_ADVANTAGE,
  },
  {
    id: 'sides',
    label: 'Size of those dice',
    kind: 'choice',
    value: '6',
    rare: true,
    choices: ['4', '6', '8', '10', '12'].map((value) => ({ value, label: `d${value}` })),
  },
  { id: 'bonus', label: 'Other bonus', kind: 'number', value: 0, min: -50, max: 50, rare: true },
  {
    id: 'choose',
    label: 'Choose the kept dice myself',
    hint: 'With advantage. Otherwise the highest are kept.',
    kind: 'switch',
    value: false,
    rare: true,
  },
];

export const manyDice = (label: string, count: number, sides = 6): Bonus[] =>
  Array.from({ length: Math.max(0, count) }, () => ({ label, value: sides }));

/** Adds what was filled in under `ROLL_FIELDS`, and any dice that a bard has lent. */
export function adjusted(trial: Trial, actor: Actor, input: Input): Trial {
  const [advantage, sides] = [input.number('advantage'), input.number('sides')];
  return {
    ...trial,
    bonusDice: [
      ...trial.bonusDice,
      ...actor.sheet.inspired.map((value) => ({ label: 'Inspiration', value })),
      ...manyDice('Advantage', advantage, sides),
    ],
    penaltyDice: [...trial.penaltyDice, ...manyDice('Disadvantage', -advantage, sides)],
    modifiers: [...trial.modifiers, ...bonus('Other bonus', input.number('bonus'))],
  };
}

function settle(play: Play, actor: Actor, trial: Trial, rolled: Draw[], chosen?: Draw[]): void {
  const hand = handOf(poolFor(trial), rolled, play.dice, chosen);
  const reading = readingOf(hand.kept);
  const { success, celestial } = judge(trial, reading);
  const { aim } = trial;
  showTrial(play, trial, hand);
  if (aim.kind === 'turning') turnFoes(play, actor, aim.foes, celestial);
  if (aim.kind === 'footing' && !success) fall(play, actor);
  const damage = aim.kind === 'attack' ? landAttack(play, actor, trial, aim, reading) : 0;
  rememberRoll(play, actor, { trial, reading, damage });
}

/** Rolls, and does what the roll was for, unless the roller wants to choose the dice first. */
export function attempt(play: Play, actor: Actor, trial: Trial, input: Input): void {
  const pool = poolFor(trial);
  const rolled = draw(pool, play.dice);
  if (actor.sheet.inspired.length > 0) play.updateSheet(actor, () => ({ inspired: [] }));
  if (!input.on('choose') || pool.edge !== 'advantage' || rolled.length === pool.keep)
    return settle(play, actor, trial, rolled);
  const faces = rolled.map((die) => die.face).join(', ');
  play.say(`${actor.name} rolls ${faces}, and is choosing which to keep.`);
  play.ask({
    kind: 'keep',
    actor: actor.id,
    title: `${actor.name}: which dice to keep?`,
    text: `${trial.label}, against ${trial.difficulty}. The higher kept die is the sun, and the next is the moon.`,
    data: { trial, rolled: rolled.map((die) => ({ ...die })) },
  });
}

const WaitingSchema = v.object({
  trial: TrialSchema,
  rolled: v.array(v.object({ sides: whole(1, 100), face: whole(1, 100) })),
});

export function keepAnswers(prompt: Prompt, actor: Actor): Offer[] {
  const { trial, rolled } = v.parse(WaitingSchema, prompt.data);
  const pool = poolFor(trial);
  const chosen = (input: Input) => input.list('kept').flatMap((at) => rolled[Number(at)] ?? []);
  const offer: Offer = {
    id: 'keep',
    label: 'Choose the dice',
    verb: 'Keep these',
    fields: [
      {
        id: 'kept',
        label: 'Dice to keep',
        kind: 'choices',
        min: pool.keep,
        max: pool.keep,
        value: ranked(pool, rolled)
          .slice(0, pool.keep)
          .map((die) => String(rolled.indexOf(die))),
        choices: rolled.map((die, at) => ({
          value: String(at),
          label: `d${die.sides}`,
          die,
        })),
      },
    ],
    forecast(input) {
      const chances = endings(pool, withChosenFirst(pool, rolled, chosen(input)));
      const totals = [...oddsOver(chances, (kept) => judge(trial, kept).total).chances.keys()];
      const total = [...new Set([totals[0], totals.at(-1)])].join(' to ');
      return { lines: [{ label: 'Total', value: total }, ...phaseLines(trial, chances)] };
    },
    run(play, input) {
      play.title(`${actor.name} chooses the dice`);
      settle(play, actor, trial, rolled, chosen(input));
      return done;
    },
  };
  return [offer];
}
