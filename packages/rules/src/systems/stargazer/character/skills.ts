import { answering, decline, promptKind } from '../../../contract';
import { done, fail } from '../../../data/result';
import { IdSchema } from '../../../data/schema';
import { counted } from '../../../mechanics';
import { inOrder } from '../../../model';
import { percent } from '../../../odds';
import { chanceOfSix, rollSixes } from '../rolls/pool';
import {
  byKey,
  TOP_RANK,
  type Actor,
  type Answers,
  type Input,
  type Offer,
  type Play,
  type Skill,
} from '../sheet/sheet';
import { isHero } from '../sheet/sides';
import { rankOf, ranksToGain } from '../sheet/stats';

const MOST_DICE = 5;

const ADVANCEMENT = promptKind('advancement', IdSchema);

const practised = (hero: Actor): [string, Skill][] =>
  byKey(hero.sheet.skills).filter(([, skill]) => skill.tries > 0 && ranksToGain(skill) > 0);

/** Tries do not keep from one game night to the next. */
function applyAdvancement(play: Play, hero: Actor, gains: ReadonlyMap<string, number>): void {
  play.updateSheet(hero, ({ skills }) => ({
    skills: Object.fromEntries(
      byKey(skills).map(([key, skill]) => [
        key,
        { ...skill, tries: 0, learned: skill.learned + (gains.get(key) ?? 0) },
      ]),
    ),
  }));
}

function advancementOffer(hero: Actor): Offer {
  const skills = practised(hero);
  // Dealt round the skills in turn, so that the first deal is a fair one.
  const deal = Array.from({ length: MOST_DICE }, (_, lap) =>
    skills.filter(([, skill]) => skill.tries > lap).map(([key]) => key),
  )
    .flat()
    .slice(0, MOST_DICE);
  const dealt = (input: Input) =>
    skills
      .map(([key, skill]) => {
        const dice = input.list('dice').filter((pile) => pile === key).length;
        return { key, skill, dice };
      })
      .filter(({ dice }) => dice > 0);
  return {
    id: 'advance',
    label: 'Roll for advancement',
    hint: `Each six raises its skill by one. Past ${TOP_RANK} takes a Skill Quest.`,
    fields: [
      {
        id: 'dice',
        label: 'Advancement dice',
        kind: 'piles',
        value: deal,
        piles: skills.map(([value, { name, tries }]) => ({
          value,
          label: name,
          hint: `at most ${Math.min(tries, MOST_DICE)}`,
        })),
      },
    ],
    forecast: (input) => ({
      lines: dealt(input).map(({ skill, dice }) => ({
        label: skill.name,
        value: `${percent(chanceOfSix(dice))} to advance`,
      })),
    }),
    run(play, input) {
      play.title(`${hero.name} rolls for advancement`, hero);
      const gains = new Map<string, number>();
      for (const { key, skill, dice } of dealt(input)) {
        if (dice > skill.tries)
          return fail(`${skill.name} has earned only ${counted(skill.tries, 'die', 'dice')}.`);
        const rolled = rollSixes(play, [{ label: skill.name, value: dice }]);
        const gain = Math.min(rolled.total, ranksToGain(skill));
        gains.set(key, gain);
        play.show({
          ...rolled,
          label: skill.name,
          verdict: gain > 0 ? `Rises to ${rankOf(skill) + gain}` : 'No change',
          tone: gain > 0 ? 'good' : 'quiet',
        });
      }
      applyAdvancement(play, hero, gains);
      return done;
    },
  };
}

export const advancementAnswers: Answers = answering(ADVANCEMENT, (table, id) => {
  const hero = table.actor(id);
  return hero && practised(hero).length > 0
    ? [advancementOffer(hero)]
    : [decline('Carry on', 'There is no skill left to advance')];
});

export const END_THE_NIGHT: Offer = {
  id: 'end-the-night',
  label: 'End the game night',
  group: 'Between fights',
  hint: 'Each player rolls to advance the skills that they used.',
  run(play) {
    play.title('The game night ends');
    ADVANCEMENT.withdraw(play);
    const heroes = inOrder(play.state.tokens).map((token) => play.asActor(token));
    for (const hero of heroes.filter(isHero)) {
      for (const [, skill] of byKey(hero.sheet.skills))
        if (skill.tries > 0 && ranksToGain(skill) === 0)
          play.say(
            skill.quest
              ? `${hero.name} has nothing more to learn in ${skill.name}.`
              : `Only a Skill Quest can take ${hero.name} further in ${skill.name}.`,
          );
      if (practised(hero).length === 0) {
        play.say(`${hero.name} has no skill to roll for.`, 'quiet');
        applyAdvancement(play, hero, new Map());
        continue;
      }
      ADVANCEMENT.ask(play, {
        actor: hero.id,
        title: `${hero.name}'s advancement`,
        text: `Each try at a skill has earned a die. Up to ${MOST_DICE} are rolled.`,
        data: hero.id,
      });
    }
    return done;
  },
};
