import { randomBytes } from 'node:crypto';
import { createDice, rollDice, type Roll, type RolledDie } from '@darklantern/rules/dice';
import { Command } from 'commander';
import { floored, orStop, readingOf, readRequest, takingARoll } from './roll-request';

function shown({ face, value = face, kept, exploded }: RolledDie): string {
  const text = `${value}${exploded ? '!' : ''}`;
  return kept ? text : `(${text})`;
}

/** Runs of like dice, as "d6: 4 (1) 6!", with dropped ones in brackets. */
function listed(dice: readonly RolledDie[]): string {
  const nameOf = (die?: RolledDie) => die && (die.fate ? 'dF' : `d${die.sides}`);
  const words = dice.map((die, i) =>
    nameOf(die) === nameOf(dice[i - 1]) ? shown(die) : `  ${nameOf(die)}: ${shown(die)}`,
  );
  return words.join(' ').trim() || 'none';
}

function verdictOf({ test, total }: Pick<Roll, 'test' | 'total'>): string {
  if (!test) return '';
  const needed = `needed ${test.comparison} ${test.target}, and got ${test.value}`;
  return `Test   ${total ? 'Success' : 'Failure'}: ${needed}\n`;
}

export function rollCommand(): Command {
  const command = takingARoll(new Command('roll'))
    .description('roll dice, or check a roll from its seed')
    .option('--seed <text>', 'the seed to roll from; a random one if left out');

  return command.action(() => {
    const options = command.opts<{ seed?: string; json?: true }>();
    const request = readRequest(command);
    const seed = options.seed ?? randomBytes(16).toString('hex');
    const generator = createDice(seed);
    const roll =
      'expression' in request
        ? orStop(command, rollDice(request.expression, generator), request.expression.text)
        : orStop(command, request.calculator.roll(request.flags, generator));
    const total = floored(request, roll.total);

    if (options.json) {
      const dice = roll.dice.map(({ sides, face, kept }) => ({ sides, face, kept }));
      console.log(JSON.stringify({ total, dice, ...(options.seed === undefined && { seed }) }));
      return;
    }
    if ('expression' in request) console.log(readingOf(request.expression).join('\n'));
    console.log(`Dice   ${listed(roll.dice)}\n${verdictOf(roll)}Total  ${total}\nSeed   ${seed}`);
  });
}
