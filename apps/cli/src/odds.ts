import { mapOdds, oddsOf, rangedDamageOdds, rangePenalty } from '@darklantern/rules/dice';
import { bandsOf, percent, type Odds } from '@darklantern/rules/dice';
import { Command, InvalidArgumentError } from 'commander';
import { floored, orStop, readingOf, readRequest, takingARoll, wholeNumber } from './roll-request';

const MOST_ROWS = 60;
const BAR_WIDTH = 40;

function parseRange(text: string) {
  const [, min, max] = /^(\d{1,6})[-–](\d{1,6})$/.exec(text) ?? [];
  if (!min || !max || Number(min) > Number(max)) {
    throw new InvalidArgumentError('Write the nearest and the farthest tile, as 3-10.');
  }
  return { min: Number(min), max: Number(max) };
}

function parseDistance(text: string): number {
  if (wholeNumber(text) < 0) throw new InvalidArgumentError('It cannot be negative.');
  return Number(text);
}

function table(odds: Odds): string[] {
  const bands = bandsOf(odds, MOST_ROWS);
  const tallest = Math.max(...bands.map((band) => band.chance));
  const width = Math.max(5, ...bands.map((band) => band.label.length));
  const row = (total: string, chance: string, atLeast: string) =>
    `${total.padStart(width)}  ${chance.padStart(8)}  ${atLeast.padStart(8)}`;
  const rows = bands.map(({ label, chance, atLeast }) => {
    const bar = '█'.repeat(Math.round((chance / tallest) * BAR_WIDTH));
    return `${row(label, percent(chance, 2), percent(atLeast, 2))}  ${bar}`.trimEnd();
  });
  return [row('Total', 'Chance', 'At least'), ...rows];
}

interface Options {
  range?: ReturnType<typeof parseRange>;
  distance?: number;
  d8?: true;
  json?: true;
}

export function oddsCommand(): Command {
  const command = takingARoll(new Command('odds'))
    .description('work out the chance of every total')
    .option(
      '--range <min-max>',
      'treat the roll as the damage of a weapon of this range',
      parseRange,
    )
    .option('--distance <tiles>', 'how far away the target is', parseDistance)
    .option('--d8', "add the d8 to the range penalty's dice");

  return command.action(() => {
    const { range, distance, d8 = false, json } = command.opts<Options>();
    const request = readRequest(command);
    const ranged = range && distance !== undefined;
    if (!ranged && (range || distance !== undefined || d8)) {
      command.error('error: A range penalty needs both --range and --distance.');
    }

    const notes: string[] = [];
    let odds: Odds;
    if ('expression' in request) {
      odds = orStop(command, oddsOf(request.expression), request.expression.text);
      notes.push(...readingOf(request.expression));
    } else {
      odds = orStop(command, request.calculator.odds(request.flags));
    }
    if (request.system?.floorsTotals) odds = mapOdds(odds, (total) => floored(request, total));
    if (ranged) {
      const penalty = rangePenalty(distance, range, d8);
      odds = rangedDamageOdds(odds, penalty, request.system?.fromPoints);
      notes.push(`Range penalty: ${penalty.count ? `${penalty.count}d${penalty.sides}` : 'none'}.`);
    }

    const { mean, exact, chances } = odds;
    if (json) {
      console.log(JSON.stringify({ mean, chances: Object.fromEntries(chances), exact }));
      return;
    }
    if (!exact) notes.push('This is an estimate: the exact odds would take too long.');
    console.log([...notes, `Mean ${Number(mean.toFixed(4))}`, '', ...table(odds)].join('\n'));
  });
}
