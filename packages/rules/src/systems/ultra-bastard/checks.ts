import type { Choice, Field } from '../../contract';
import { done, fail } from '../../data/result';
import { BONUS_FIELD, dieOdds, outOfAction, signed, totalOf, type Bonus } from '../../mechanics';
import { chanceOf, percent } from '../../odds';
import { abilityBonus, modifier } from './figures';
import {
  ABILITIES,
  ABILITY_NAMES,
  listed,
  type Ability,
  type Actor,
  type Input,
  type Offer,
  type Play,
  type Table,
} from './sheet';

export const ABILITY_CHOICES: Choice[] = ABILITIES.map((value) => ({
  value,
  label: value.toUpperCase(),
}));

export const otherBonus = (input: Input): Bonus => ({
  label: 'Other bonus',
  value: input.number('bonus'),
});

export const targetField = (value: number): Field => ({
  id: 'target',
  label: 'Target number',
  hint: 'The GM sets it',
  kind: 'number',
  value,
  min: 0,
  max: 100,
});

export const chanceToCheck = (bonuses: readonly Bonus[], target: number): number =>
  chanceOf(dieOdds(20), (face) => face + totalOf(bonuses) >= target);

export function rollWith(play: Play, count: number, sides: number, bonuses: readonly Bonus[]) {
  const roll = play.rollPool(count, sides);
  return {
    ...roll,
    parts: [...roll.parts, ...bonuses.filter(({ value }) => value !== 0)],
    total: roll.total + totalOf(bonuses),
  };
}

/** A d20 and its bonuses, to equal or beat a number. */
export function rollCheck(
  play: Play,
  label: string,
  bonuses: readonly Bonus[],
  target: number,
  words = ['Success against', 'Failure against'],
): boolean {
  const roll = rollWith(play, 1, 20, bonuses);
  const passed = roll.total >= target;
  play.show({
    ...roll,
    label,
    verdict: `${words[passed ? 0 : 1]} ${target}`,
    tone: passed ? 'good' : 'bad',
  });
  return passed;
}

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

const RULINGS: Choice[] = [
  { value: 'roll', label: 'Anyone may try' },
  { value: 'trained', label: 'It needs a skill' },
  { value: 'routine', label: 'Routine with a skill' },
];

export function checkOffer(table: Table, actor: Actor, ability: Ability): Offer {
  const { sheet } = actor;
  const label = `${ABILITY_NAMES[ability]} check`;
  const skills = table.book.skills ? listed(sheet.skills) : [];
  const bestSkill = (input: Input): Bonus[] =>
    skills
      .filter(([key]) => input.list('skills').includes(key))
      .map(([, { name, bonus }]) => ({ label: name, value: bonus }))
      .sort((a, b) => b.value - a.value)
      .slice(0, 1);
  const bonuses = (input: Input) => [
    abilityBonus(sheet, ability),
    ...bestSkill(input),
    otherBonus(input),
  ];
  const isRoutine = (input: Input) =>
    input.text('ruling') === 'routine' && bestSkill(input).length > 0;
  const isBarred = (input: Input) =>
    input.text('ruling') === 'trained' && bestSkill(input).length === 0;
  const skillFields: Field[] = [
    {
      id: 'skills',
      label: 'Skills that apply',
      hint: 'Only the best counts. The narrower the skill, the lower the GM sets the target.',
      kind: 'choices',
      value: [],
      choices: skills.map(([value, { name, bonus }]) => ({
        value,
        label: `${name} ${signed(bonus)}`,
      })),
    },
    { id: 'ruling', label: 'The GM says', kind: 'choice', value: 'roll', choices: RULINGS },
  ];
  return {
    id: `check:${ability}`,
    label,
    hint: `d20 ${signed(modifier(sheet, ability))}`,
    blocked: outOfAction(table, actor),
    fields: [targetField(10), BONUS_FIELD, ...(skills.length > 0 ? skillFields : [])],
    forecast(input) {
      const chance = isBarred(input)
        ? 0
        : isRoutine(input)
          ? 1
          : chanceToCheck(bonuses(input), input.number('target'));
      return { lines: [{ label: 'Chance to succeed', value: percent(chance) }] };
    },
    run(play, input) {
      if (isBarred(input)) return fail('That cannot be tried without a skill that applies.');
      if (isRoutine(input))
        play.say(
          `It is routine for someone with ${bestSkill(input)[0]?.label}: no roll is needed.`,
          'good',
        );
      else rollCheck(play, label, bonuses(input), input.number('target'));
      return done;
    },
  };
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
