import type { SystemId } from '@darklantern/rules';
import { diceText, parseDice } from '@darklantern/rules/dice';
import type { Row } from '@darklantern/table';

type Seeded = Pick<Row, 'seed' | 'action'> & { readonly outcome: Pick<Row['outcome'], 'dice'> };

/** These lines are pasted into a terminal, and another player wrote part of them. */
const quoted = (text: string) =>
  /^[\w-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

/** Only one typed roll that reads no sheet can be made again away from the table. */
export function commandFor({ action, seed }: Seeded, system: SystemId | null): string | undefined {
  if (action.type !== 'roll') return undefined;
  const parsed = parseDice(action.expression);
  if (!parsed.ok) return undefined;
  // Labels and comments draw nothing, and without them an expression holds no free text.
  const dice = diceText(parsed.value)
    .replace(/\[[^\]]*\]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  return `darklantern roll ${quoted(dice)} --seed ${quoted(seed)}${system ? ` --system ${system}` : ''}`;
}

export function scriptFor({ seed, outcome }: Seeded): string {
  const sides = outcome.dice.map((die) => die.sides).join(', ');
  return [
    `const next = require('seedrandom')(${JSON.stringify(seed)});`,
    `[${sides}].map((sides) => 1 + Math.floor(next() * sides));`,
  ].join('\n');
}
