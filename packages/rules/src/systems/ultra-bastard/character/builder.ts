import type { BuilderStep, Choice, Field } from '../../../contract';
import { done } from '../../../data/result';
import { weaponFault } from '../combat/strike';
import type { Book } from '../sheet/book';
import { ABILITIES, ABILITY_NAMES, type Sheet, type Weapon } from '../sheet/sheet';
import { SPELLS, spellSummary } from '../sheet/spells';
import type { Actor, Offer, Table } from '../sheet/types';
import { WEAPON_RULES, WEAPONS } from '../sheet/weapons';
import { hitDieForecast, learn, rollHitDie } from './levels';

const STARTING_SKILL = 2;
const STARTING_COMPONENTS = 6;

const scoreOffers = (hero: Actor): Offer[] => [
  {
    id: 'make:roll-scores',
    label: 'Roll 3d6 in order',
    hint: 'Each score is 3 to 18, and 10.5 on average.',
    run(play) {
      for (const ability of ABILITIES) {
        const roll = play.rollPool(3, 6);
        play.show({ ...roll, label: ABILITY_NAMES[ability] });
        play.updateSheet(hero, ({ scores }) => ({
          scores: { ...scores, [ability]: roll.total },
          made: 'scores',
        }));
      }
      return done;
    },
  },
  {
    id: 'make:keep-scores',
    label: 'Keep what is typed',
    run(play) {
      play.updateSheet(hero, () => ({ made: 'scores' }));
      return done;
    },
  },
];

const hitPointOffer = (hero: Actor): Offer => ({
  id: 'make:hit-points',
  label: 'Roll hit points',
  forecast: () => hitDieForecast(hero),
  run(play) {
    const hitPoints = rollHitDie(play, hero);
    play.updateSheet(hero, () => ({ hitPoints, made: 'hit-points' }));
    return done;
  },
});

function traitsOf(weapon: Weapon): string {
  const { loads, reach } = WEAPON_RULES[weapon.type];
  const traits = [
    reach
      ? `DEX to hit, ${reach.min} to ${reach.max} tiles`
      : weapon.nimble
        ? 'DEX to hit'
        : 'STR to hit and damage',
    weapon.type === 'heavy' && 'd10 in two hands',
    weapon.long && 'long',
    weapon.throwable && 'can be thrown',
    loads && 'needs loading',
  ];
  return traits.filter(Boolean).join(', ');
}

const picked = <T>(from: Readonly<Record<string, T>>, keys: readonly string[]) =>
  Object.fromEntries(Object.entries(from).filter(([key]) => keys.includes(key)));

function equipOffer(table: Table, hero: Actor): Offer {
  const choices: Choice[] = Object.entries(WEAPONS).map(([value, weapon]) => ({
    value,
    label: `${weapon.name} d${WEAPON_RULES[weapon.type].die}`,
    hint: weaponFault(table, hero, weapon) ?? traitsOf(weapon),
  }));
  const spells: Choice[] = Object.entries(SPELLS).map(([value, spell]) => ({
    value,
    label: spell.name,
    hint: spellSummary(spell),
  }));
  const newSkills = (table.book.skills ? ['First skill', 'Second skill'] : []).map(
    (label): Field => ({
      id: label,
      label,
      hint: `Anything you like, at +${STARTING_SKILL}`,
      kind: 'text',
      value: '',
    }),
  );
  return {
    id: 'make:outfit',
    label: 'Choose skills and arms',
    fields: [
      ...newSkills,
      {
        id: 'weapons',
        label: 'Up to three weapons',
        kind: 'choices',
        value: ['sword'],
        choices,
        max: 3,
      },
      {
        id: 'spells',
        label: 'Spells in your book, if the GM agrees',
        kind: 'choices',
        value: [],
        choices: spells,
      },
      {
        id: 'armour',
        label: 'Armour',
        hint: 'From 0 to +6, of whatever kind',
        kind: 'number',
        value: 2,
        min: 0,
        max: 6,
      },
    ],
    run(play, input) {
      for (const name of newSkills.map(({ id }) => input.text(id).trim()).filter(Boolean)) {
        const learnt = learn(play, hero, name, STARTING_SKILL);
        if (!learnt.ok) return learnt;
      }
      const keys = input.list('weapons');
      const known = input.list('spells');
      play.updateSheet(hero, ({ weapons, spells, components }) => ({
        weapons: { ...weapons, ...picked(WEAPONS, keys) },
        spells: { ...spells, ...picked(SPELLS, known) },
        components: known.length > 0 ? Math.max(components, STARTING_COMPONENTS) : components,
        held: keys[0] ?? '',
        armour: input.number('armour'),
        made: 'all',
      }));
      return done;
    },
  };
}

export function builder(hero: Actor, table: Table): BuilderStep<Sheet, Book>[] {
  const { kind, made } = hero.sheet;
  if (kind === 'monster' || made === 'all') return [];
  const steps = [
    {
      from: 'nothing',
      title: 'Ability scores',
      text: 'Roll them, or type them in below.',
      offers: scoreOffers(hero),
    },
    {
      from: 'scores',
      title: 'Hit points',
      text: 'A d6 + CON for each level.',
      offers: [hitPointOffer(hero)],
    },
    {
      from: 'hit-points',
      title: 'Skills and arms',
      text: 'Anyone may use any weapon. Ask the GM which skills will be of use.',
      offers: [equipOffer(table, hero)],
    },
  ];
  const now = steps.findIndex(({ from }) => from === made);
  return steps.map(({ title, text, offers }, i) => ({
    title,
    text,
    done: i < now,
    offers: i === now ? offers : [],
  }));
}
