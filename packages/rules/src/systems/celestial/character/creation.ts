import type { Field } from '../../../contract';
import { done, fail } from '../../../data/result';
import { signed } from '../../../mechanics';
import { percent } from '../../../odds';
import {
  ABILITY_NAMES,
  modifierOf,
  scoresInWords,
  swapped,
  SWAPS,
  type Ability,
  type Scores,
} from '../sheet/abilities';
import { readName } from '../sheet/names';
import { LONGEST_NAME, type Actor, type BuilderStep, type Offer, type Play } from '../sheet/sheet';
import { GRIP_RULES, needsBothHands, WEAPONS } from '../sheet/weapons';

/** With a score this high, the roll stands. */
const GOOD_SCORE = 13;

function rollScore(play: Play, ability: Ability): number {
  const roll = play.rollPool(3, 6);
  const verdict = `Modifier ${signed(modifierOf(roll.total))}`;
  play.show({ ...roll, label: ABILITY_NAMES[ability], verdict });
  return roll.total;
}

function rollOffer(actor: Actor): Offer {
  const { rolled } = actor.sheet;
  const stands = rolled !== null && Math.max(rolled.str, rolled.dex, rolled.wil) >= GOOD_SCORE;
  return {
    id: 'roll-scores',
    label: rolled ? 'Roll all three again' : 'Roll ability scores',
    blocked: stands ? `You have a score of ${GOOD_SCORE} or more, so the roll stands.` : undefined,
    forecast: () => ({
      // 160 of the 216 rolls of 3d6 come to 12 or less.
      lines: [{ label: `Chance of a ${GOOD_SCORE} or more`, value: percent(1 - (160 / 216) ** 3) }],
    }),
    run(play) {
      const [str, dex, wil] = [
        rollScore(play, 'str'),
        rollScore(play, 'dex'),
        rollScore(play, 'wil'),
      ];
      play.updateSheet(actor, () => ({ rolled: { str, dex, wil } }));
      return done;
    },
  };
}

const swapOffers = (actor: Actor, rolled: Scores): Offer[] =>
  SWAPS.map((swap) => ({
    id: `swap:${swap}`,
    label: swap === 'none' ? 'Keep them' : `Swap ${swap.toUpperCase().replace('-', ' and ')}`,
    hint: scoresInWords(swapped(rolled, swap)),
    run(play) {
      play.say(`${scoresInWords(swapped(rolled, swap))}.`);
      play.updateSheet(actor, () => ({ swap }));
      return done;
    },
  }));

/** `instead` are other things to make of a blank sheet that no player holds. */
export function scoresStep(actor: Actor, instead: readonly Offer[]): BuilderStep {
  const { rolled, swap } = actor.sheet;
  const step = { title: 'Ability scores', done: false };
  if (!rolled)
    return {
      ...step,
      text: 'Roll 3d6 each for Strength, Dexterity and Willpower, in that order.',
      offers: [rollOffer(actor), ...(actor.owner === null ? instead : [])],
    };
  if (swap) return { ...step, text: scoresInWords(swapped(rolled, swap)), done: true, offers: [] };
  return {
    ...step,
    text: `You rolled ${scoresInWords(rolled)}. Keep them or swap two: STR is for melee and hit points, DEX for shooting and defense, and WIL for skills. With no ${GOOD_SCORE} or more, you may roll all three again.`,
    offers: [...swapOffers(actor, rolled), rollOffer(actor)],
  };
}

const STARTING_WEAPONS = Object.entries(WEAPONS);

const weaponField = (id: string, label: string, value: string, ranged: boolean): Field => ({
  id,
  label,
  kind: 'choice',
  value,
  choices: [
    ...STARTING_WEAPONS.filter(([, { grip }]) => (grip === 'ranged') === ranged).map(
      ([value, weapon]) => ({
        value,
        label: weapon.name,
        hint: ranged ? `${weapon.min} to ${weapon.max} tiles` : GRIP_RULES[weapon.grip],
      }),
    ),
    { value: 'none', label: 'None' },
  ],
});

function introduceOffer(actor: Actor): Offer {
  return {
    id: 'introduce',
    label: 'Name and arm the character',
    verb: 'Finish',
    fields: [
      { id: 'name', label: 'Name', kind: 'text', value: actor.name },
      { id: 'pronouns', label: 'Pronouns', kind: 'text', value: actor.sheet.pronouns },
      weaponField('melee', 'Melee weapon', 'sword', false),
      weaponField('ranged', 'Ranged weapon', 'none', true),
      {
        id: 'shield',
        label: 'A shield, if a hand is free',
        hint: '+1 armor',
        kind: 'switch',
        value: true,
      },
    ],
    run(play, input) {
      const name = readName(input.text('name'), 'A character');
      if (!name.ok) return name;
      const pronouns = input.text('pronouns').trim();
      if (pronouns.length > LONGEST_NAME)
        return fail(`Pronouns may have at most ${LONGEST_NAME} characters.`);
      const chosen = STARTING_WEAPONS.filter(([key]) =>
        [input.text('melee'), input.text('ranged')].includes(key),
      );
      play.title(`${name.value}${pronouns && ` (${pronouns})`} is ready for adventure`);
      play.update(actor, { name: name.value });
      play.updateSheet(actor, ({ weapons }) => ({
        introduced: true,
        pronouns,
        weapons: { ...weapons, ...Object.fromEntries(chosen) },
        shield: input.on('shield') && !chosen.some(([, weapon]) => needsBothHands(weapon)),
      }));
      return done;
    },
  };
}

export const introductionStep = (actor: Actor, isNext: boolean): BuilderStep => ({
  title: 'Name, pronouns and weapons',
  text: 'Everyone can use any weapon and a shield. A greataxe, a staff or paired knives hit harder, but take both hands. You start in the best armor that you can wear.',
  done: actor.sheet.introduced,
  offers: isNext ? [introduceOffer(actor)] : [],
});
