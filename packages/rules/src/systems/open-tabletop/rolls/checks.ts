import type { Input } from '../../../contract';
import { done } from '../../../data/result';
import { BONUS_FIELD, signed } from '../../../mechanics';
import { mapOdds, percent } from '../../../odds';
import { ABILITY_NAMES, type Ability } from '../sheet/sheet';
import { modifier } from '../sheet/stats';
import type { Actor, Offer } from '../sheet/types';
import { chanceToReach, faceOdds, MODE_FIELD, rollD20, totalWith } from './d20';

export function checkOffer(actor: Actor, ability: Ability, kind: 'check' | 'save'): Offer {
  const { sheet } = actor;
  const name = `${ABILITY_NAMES[ability]} ${kind}`;
  const trained = kind === 'save' && sheet.saves.includes(ability);
  const bonuses = (input: Input) => [
    { label: ability.toUpperCase(), value: modifier(sheet, ability) },
    { label: 'Proficiency', value: trained || input.on('proficient') ? sheet.proficiency : 0 },
    { label: 'Other bonus', value: input.number('bonus') },
  ];
  return {
    id: `${kind}:${ability}`,
    label: name,
    group: kind === 'check' ? 'Checks' : 'Saves',
    hint: `d20 ${signed(modifier(sheet, ability) + (trained ? sheet.proficiency : 0))}`,
    fields: [
      MODE_FIELD,
      {
        id: 'dc',
        label: 'DC',
        hint: '0 leaves it to the GM',
        kind: 'number',
        value: 0,
        min: 0,
        max: 100,
      },
      ...(kind === 'check'
        ? [{ id: 'proficient', label: 'Proficient', kind: 'switch', value: false } as const]
        : []),
      BONUS_FIELD,
    ],
    forecast(input) {
      const [mode, dc] = [input.text('mode'), input.number('dc')];
      const odds = mapOdds(faceOdds(mode), (face) => totalWith(face, bonuses(input)));
      const line =
        dc > 0
          ? { label: 'Chance to succeed', value: percent(chanceToReach(mode, bonuses(input), dc)) }
          : { label: 'Expected total', value: odds.mean.toFixed(1) };
      return { lines: [line], chart: { label: 'Total', odds } };
    },
    run(play, input) {
      const dc = input.number('dc');
      const { line } = rollD20(play, input.text('mode'), bonuses(input));
      const passed = line.total >= dc;
      const verdict = {
        verdict: `${passed ? 'Success' : 'Failure'} against ${dc}`,
        tone: passed ? 'good' : 'bad',
      } as const;
      play.show({ ...line, label: name, ...(dc > 0 && verdict) });
      return done;
    },
  };
}
