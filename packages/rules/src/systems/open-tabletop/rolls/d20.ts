import type { Field } from '../../../contract';
import { unwrap } from '../../../data/result';
import { parseDice } from '../../../dice';
import { totalOf, type Bonus } from '../../../mechanics';
import type { RollLine } from '../../../model';
import { chanceOf, oddsOf, type Odds } from '../../../odds';
import type { Play } from '../sheet/types';

export const MODE_FIELD: Field = {
  id: 'mode',
  label: 'Roll',
  kind: 'choice',
  value: 'd20',
  choices: [
    { value: 'd20', label: 'Normal' },
    { value: 'd20adv', label: 'Advantage', hint: 'The higher of two dice' },
    { value: 'd20dis', label: 'Disadvantage', hint: 'The lower of two dice' },
    { value: 'd20emph', label: 'Emphasis', hint: 'Of two dice, the one farther from 10' },
    { value: 'd20neut', label: 'Neutralise', hint: 'Of two dice, the one nearer to 10' },
  ],
};

export const totalWith = (face: number, bonuses: readonly Bonus[]): number =>
  Math.max(0, face + totalOf(bonuses));

export const faceOdds = (mode: string): Odds => unwrap(oddsOf(unwrap(parseDice(mode))));

export const chanceToReach = (mode: string, bonuses: readonly Bonus[], target: number): number =>
  chanceOf(faceOdds(mode), (face) => totalWith(face, bonuses) >= target);

export function rollD20(
  play: Play,
  mode: string,
  bonuses: readonly Bonus[],
): { face: number; line: Pick<RollLine, 'expression' | 'dice' | 'parts' | 'total'> } {
  const { total: face, dice } = unwrap(play.roll(mode));
  const parts = [{ label: mode, value: face }, ...bonuses.filter((bonus) => bonus.value !== 0)];
  return { face, line: { expression: mode, dice, parts, total: totalWith(face, bonuses) } };
}
