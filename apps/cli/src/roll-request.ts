import { SYSTEM_IDS, SYSTEMS } from '@darklantern/rules';
import type { Calculator, Flags, GameSystem, Result } from '@darklantern/rules';
import {
  describeDice,
  otherReadings,
  parseDice,
  splitInlineRolls,
  type Expression,
  type Variables,
} from '@darklantern/rules/dice';
import { InvalidArgumentError, Option, type Command } from 'commander';

/** What `roll` and `odds` were asked about: typed dice, or a roll that a system knows by flags. */
export type RollRequest = { readonly system?: GameSystem } & (
  { readonly expression: Expression } | { readonly calculator: Calculator; readonly flags: Flags }
);

export function wholeNumber(text: string): number {
  if (!/^[+-]?\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function variable(text: string, earlier: Variables = {}): Variables {
  const [, name, value] = /^@?(\w+)=(.*)$/.exec(text.toLowerCase()) ?? [];
  if (!name || value === undefined) throw new InvalidArgumentError('Write it as dex=2.');
  return { ...earlier, [name]: wholeNumber(value) };
}

const systemFlags = () =>
  Object.values(SYSTEMS).flatMap(({ id, calculator }) =>
    (calculator?.flags ?? []).map((flag) => ({ ...flag, system: id })),
  );

/** Adds the argument and the options that `roll` and `odds` share. */
export function takingARoll(command: Command): Command {
  command
    .argument('[expression...]', 'dice, such as 4d6kh3 or -1d4')
    .addOption(new Option('--system <id>', "use a game system's rules").choices(SYSTEM_IDS))
    .option('--set <name=number>', 'give a value to @name; may be repeated', variable)
    .option('--json', 'print JSON')
    // Otherwise -1d4 would be taken for an option. `readRequest` refuses the real unknown ones.
    .allowUnknownOption();

  const flags = systemFlags();
  for (const { name, kind } of flags) {
    if (command.options.some((option) => option.name() === name)) continue;
    const uses = flags.filter((flag) => flag.name === name);
    const about = uses.map((flag) => `${flag.system}: ${flag.about}`).join('; ');
    const option = new Option(kind === 'number' ? `--${name} <n>` : `--${name}`, about);
    command.addOption(kind === 'number' ? option.argParser(wholeNumber) : option);
  }
  return command;
}

/** Ends the command on a failure, pointing at its place in `text`. */
export function orStop<T>(command: Command, result: Result<T>, text = ''): T {
  if (result.ok) return result.value;
  if (result.at === undefined || !text) return command.error(`error: ${result.error}`);
  const from = Math.max(0, result.at - 40);
  const excerpt = text.slice(from, result.at + 36).replace(/\s/g, ' ');
  return command.error(`error: ${result.error}\n  ${excerpt}\n  ${' '.repeat(result.at - from)}^`);
}

/** A roll copied from a message may still be in its `[[ ]]`. */
function unbracketed(text: string): string {
  const [piece, other] = splitInlineRolls(text.trim());
  return piece?.kind === 'roll' && !other ? piece.text : text;
}

/** How a roll was understood, and how else it may have been meant. */
export const readingOf = (expression: Expression): string[] => [
  ...(expression.comment ? [expression.comment] : []),
  describeDice(expression),
  ...otherReadings(expression).map(({ meaning, text }) => `If you meant ${meaning}, write ${text}`),
];

export function readRequest(command: Command): RollRequest {
  const stop = (message: string) => command.error(`error: ${message}`);
  const unknown = command.args.find((word) => /^--[a-z]{2}/i.test(word));
  if (unknown) stop(`unknown option '${unknown}'`);

  const options = command.opts<{ system?: GameSystem['id']; set?: Variables }>();
  const system = options.system && SYSTEMS[options.system];
  const text = unbracketed(command.args.join(' '));
  const flags: Record<string, number | boolean> = {};
  for (const { name } of systemFlags()) {
    const value = command.getOptionValue(new Option(`--${name}`).attributeName());
    if (value === undefined) continue;
    const owners = systemFlags().flatMap((flag) => (flag.name === name ? [flag.system] : []));
    if (!system || !owners.includes(system.id))
      stop(`--${name} needs --system ${owners.join(' or ')}.`);
    if (text) stop(`Give either an expression or --${name}, not both.`);
    flags[name] = value;
  }

  if (!text && system?.calculator) return { system, calculator: system.calculator, flags };
  return { system, expression: orStop(command, parseDice(text, options.set), text) };
}

export const floored = ({ system }: RollRequest, total: number): number =>
  system?.floorsTotals ? Math.max(0, total) : total;
