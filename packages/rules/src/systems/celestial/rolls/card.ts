import type { Forecast } from '../../../contract';
import { bonus, counted, itemised, signed, totalOf, type Bonus } from '../../../mechanics';
import type { CardDie, RollLine } from '../../../model';
import { percent } from '../../../odds';
import type { Play } from '../sheet';
import { chanceThat, type Chances } from './chances';
import { PHASE_RULES, phaseAt, PHASES, stepped } from './phase';
import { readingOf, type Hand, type Pool, type Reading } from './pool';
import { judge, poolFor, type Trial } from './trial';

function poolInWords({ sides, edge, keep }: Pool): string {
  const dice = [...new Set(sides)]
    .map((size) => `${sides.filter((other) => other === size).length}d${size}`)
    .join(' + ');
  if (edge === 'none') return dice;
  return `${dice}, keep ${edge === 'advantage' ? 'the best' : 'the lowest'} ${keep}`;
}

const diceInWords = (dice: readonly Bonus[]) =>
  [...new Set(dice.map(({ label }) => label))]
    .map((label) => {
      const like = dice.filter((die) => die.label === label);
      return `${label} ${like.length}d${like[0]?.value}`;
    })
    .join(', ');

/** Where the extra dice and the steps of a roll come from. */
function influences(trial: Trial): Forecast['lines'] {
  const keepsMore = poolFor(trial).keep > 2;
  return [
    { label: 'Bonus dice', value: diceInWords(trial.bonusDice) },
    { label: 'Penalty dice', value: diceInWords(trial.penaltyDice) },
    { label: 'Dice kept', value: keepsMore ? itemised(trial.extraKept).join(', ') : '' },
    { label: 'Phase steps', value: itemised(trial.steps).join(', ') },
  ].filter(({ value }) => value !== '');
}

export function cardDice({ dice, kept }: Hand): CardDie[] {
  const [sun, moon] = kept.toSorted((a, b) => b.face - a.face);
  return dice.map((die) => ({
    ...die,
    kept: kept.includes(die),
    ...(die === sun && { role: 'sun' }),
    ...(die === moon && { role: 'moon' }),
  }));
}

function verdictInWords(trial: Trial, reading: Reading): string {
  const { total, success } = judge(trial, reading);
  const { difficulty, threshold } = trial;
  if (trial.aim.kind === 'attack')
    return success
      ? `Hit against defense ${difficulty}, armor ${threshold}`
      : `Miss against defense ${difficulty}`;
  const word = total >= difficulty ? 'Success' : success ? 'Best effort' : 'Failure';
  return `${word} against difficulty ${difficulty}, threshold ${threshold}`;
}

function whyThisPhase(trial: Trial, reading: Reading): string {
  const { total, earned, phase, celestial } = judge(trial, reading);
  const radiantAt = trial.difficulty + trial.threshold;
  const why =
    earned === 'new-moon'
      ? `is under ${trial.difficulty}`
      : earned === 'radiant'
        ? `reaches ${radiantAt}`
        : `reaches ${trial.difficulty} but not ${radiantAt}`;
  const { name, worth } = PHASE_RULES[phase];
  const step = phase === earned ? '' : `, stepped to ${name.toLowerCase()}`;
  return `${PHASE_RULES[earned].name}, as ${total} ${why}${step}. The celestial die is ${worth}: ${celestial}.`;
}

export function showTrial(play: Play, trial: Trial, hand: Hand): void {
  const pool = poolFor(trial);
  const reading = readingOf(hand.kept);
  const { total, success, phase } = judge(trial, reading);
  const critical = hand.kept.length > pool.keep;
  const further = reading.sum - reading.sun - reading.moon;
  const parts: RollLine['parts'] = [
    { label: 'Sun die', value: reading.sun },
    { label: 'Moon die', value: reading.moon },
    ...bonus(critical ? 'Critical dice' : 'Extra kept die', further),
    ...trial.modifiers,
  ];
  for (const { label, value } of influences(trial)) play.say(`${label}: ${value}.`, 'quiet');
  play.show({
    label: trial.label,
    expression: poolInWords(pool),
    dice: cardDice(hand),
    parts,
    total,
    verdict: `${critical ? 'Critical! ' : ''}${verdictInWords(trial, reading)}`,
    tone: !success ? 'bad' : total < trial.difficulty ? 'mixed' : 'good',
    emblem: phase,
  });
  if (critical)
    play.say(`Top faces: ${counted(hand.kept.length, 'die', 'dice')} are kept.`, 'quiet');
  if (success || trial.aim.kind !== 'attack') play.say(whyThisPhase(trial, reading), 'quiet');
}

/** What will be rolled, and against what. */
export const trialLines = (trial: Trial): Forecast['lines'] => [
  {
    label: 'Roll',
    value: `${poolInWords(poolFor(trial))}, ${signed(totalOf(trial.modifiers))} against ${trial.difficulty}`,
  },
  ...influences(trial),
];

export const phaseLines = (trial: Trial, chances: Chances): Forecast['lines'] =>
  PHASES.map((phase) => ({
    label: PHASE_RULES[phase].name,
    value: percent(chanceThat(chances, (reading) => judge(trial, reading).phase === phase)),
  })).filter(({ value }) => value !== percent(0));

/** What the celestial die of a hit will be, by the total. */
export function celestialLine({ difficulty, threshold, steps }: Trial): Forecast['lines'][number] {
  const [plain, radiant] = [0, threshold].map(
    (margin) => PHASE_RULES[stepped(phaseAt(margin, threshold), totalOf(steps))].worth,
  );
  const better = plain === radiant ? '' : `, or ${radiant} from ${difficulty + threshold}`;
  return { label: 'Celestial die', value: `${plain}${better}` };
}
