import type { Field } from '../../../contract';
import { done } from '../../../data/result';
import { BONUS_FIELD, dieOdds } from '../../../mechanics';
import { chanceOf, percent } from '../../../odds';
import { ABILITIES, type Ability } from '../sheet/sheet';
import { modifier } from '../sheet/stats';
import type { Actor, Input, Offer, Play } from '../sheet/types';
import { ABILITY_CHOICES } from './checks';

export const chanceToSave = (under: number, disadvantage = false): number =>
  chanceOf(dieOdds(20), (face) => face < under) ** (disadvantage ? 2 : 1);

/** A d20 strictly under a number. Low is good, so disadvantage keeps the higher of two. */
export function rollSave(play: Play, label: string, under: number, disadvantage = false): boolean {
  const { dice, expression } = play.rollPool(disadvantage ? 2 : 1, 20);
  const total = Math.max(...dice.map(({ face }) => face));
  const kept = dice.findIndex(({ face }) => face === total);
  const saved = total < under;
  play.show({
    label,
    expression: disadvantage ? '2d20kh1' : expression,
    dice: dice.map((die, i) => ({ ...die, kept: i === kept })),
    parts: [{ label: 'd20', value: total }],
    total,
    verdict: `${saved ? 'Saved: under' : 'Failed: not under'} ${under}`,
    tone: saved ? 'good' : 'bad',
  });
  return saved;
}

export const saveNumber = ({ sheet }: Actor, ability: Ability): number =>
  sheet.kind === 'monster' ? sheet.save : 10 + modifier(sheet, ability);

const ABILITY_FIELD: Field = {
  id: 'ability',
  label: 'Ability',
  kind: 'choice',
  value: 'con',
  choices: ABILITY_CHOICES,
};

export function saveOffer(actor: Actor): Offer {
  const under = (input: Input) =>
    saveNumber(actor, ABILITIES.find((ability) => ability === input.text('ability')) ?? 'con') +
    input.number('bonus');
  return {
    id: 'save',
    label: 'Saving throw',
    hint:
      actor.sheet.kind === 'monster'
        ? `d20 under ${actor.sheet.save}`
        : 'd20 under 10 + a modifier',
    fields: actor.sheet.kind === 'monster' ? [BONUS_FIELD] : [ABILITY_FIELD, BONUS_FIELD],
    forecast: (input) => ({
      lines: [
        {
          label: `Chance to roll under ${under(input)}`,
          value: percent(chanceToSave(under(input))),
        },
      ],
    }),
    run(play, input) {
      rollSave(play, 'Saving throw', under(input));
      return done;
    },
  };
}
