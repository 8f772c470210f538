import * as v from 'valibot';
import type { BuilderStep, Choice, Field } from '../../../contract';
import { done, fail } from '../../../data/result';
import { percent } from '../../../odds';
import { ARMOUR_CHOICES } from '../sheet/armour';
import { statsIn, type Book } from '../sheet/book';
import {
  ARMOURS,
  AVERAGE_STAT,
  BACKGROUND,
  byKey,
  CALLINGS,
  type Actor,
  type Armour,
  type Calling,
  type Offer,
  type Sheet,
  type Table,
} from '../sheet/sheet';
import { isHero } from '../sheet/sides';
import { SPELLS } from '../sheet/spells';
import { rankOf, sumOf } from '../sheet/stats';
import { WEAPONS } from '../sheet/weapons';

const MOST_SKILL_LETTERS = 80;

function rollEachStat({ book }: Table, hero: Actor): Offer {
  const sides = book.statDie;
  const above = percent((2 * sides - 3) / sides ** 2);
  return {
    id: 'roll-each-stat',
    label: 'Roll for each stat',
    hint: `Two d${sides} each: a ${sides} raises it and a 1 lowers it. Stats run from 2 to 6.`,
    forecast: () => ({
      lines: [
        { label: `Each stat above ${AVERAGE_STAT}`, value: above },
        { label: `Each stat below ${AVERAGE_STAT}`, value: above },
      ],
    }),
    run(play) {
      play.title(`${hero.name} rolls for stats`);
      const stats = statsIn(book).map(({ id, name }) => {
        const rolled = play.rollPool(2, sides);
        const showing = (face: number) => rolled.dice.filter((die) => die.face === face).length;
        const parts = [
          { label: 'average', value: AVERAGE_STAT },
          { label: `for each ${sides}`, value: showing(sides) },
          { label: 'for each 1', value: -showing(1) },
        ].filter(({ value }) => value !== 0);
        const total = sumOf(parts);
        play.show({ ...rolled, label: name, parts, total });
        return [id, total] as const;
      });
      play.updateSheet(hero, () => ({ stats: Object.fromEntries(stats) }));
      return done;
    },
  };
}

function rollHighAndLow({ book }: Table, hero: Actor): Offer {
  const stats = statsIn(book);
  return {
    id: 'roll-high-and-low',
    label: 'Roll one high, one low',
    hint: 'One die picks a stat to be 5, and another picks one to be 3. The rest are 4.',
    blocked: stats.length < 2 ? 'This table has fewer than two stats.' : undefined,
    forecast: () => ({
      lines: [5, 3].map((score) => ({
        label: `Each stat being ${score}`,
        value: percent(1 / stats.length),
      })),
    }),
    run(play) {
      play.title(`${hero.name} rolls for stats`);
      const high = play.rollPool(1, stats.length);
      let low = play.rollPool(1, stats.length);
      while (low.total === high.total) low = play.rollPool(1, stats.length);
      const nameAt = (face: number) => stats[face - 1]?.name ?? '';
      play.show({ ...high, label: 'High stat', verdict: `${nameAt(high.total)} 5`, tone: 'good' });
      play.show({ ...low, label: 'Low stat', verdict: `${nameAt(low.total)} 3`, tone: 'bad' });
      const scoreAt = (face: number) =>
        AVERAGE_STAT + Number(face === high.total) - Number(face === low.total);
      play.updateSheet(hero, () => ({
        stats: Object.fromEntries(stats.map(({ id }, i) => [id, scoreAt(i + 1)])),
      }));
      return done;
    },
  };
}

const BACKGROUND_SKILLS: Choice[] = [
  { value: 'first', label: 'First skill' },
  { value: 'second', label: 'Second skill' },
];

const backgroundOffer = (hero: Actor): Offer => ({
  id: 'background',
  label: 'Choose skills',
  hint: 'Anything that a past life would teach, such as Poacher or Locksmith.',
  fields: [
    ...BACKGROUND_SKILLS.map(({ value, label }): Field => ({
      id: value,
      label,
      kind: 'text',
      value: '',
    })),
    {
      id: 'points',
      label: 'Points',
      hint: 'Each is one die when you roll that skill. Press a pile to move one there.',
      kind: 'piles',
      value: Array.from({ length: BACKGROUND.points }, () => 'first'),
      piles: BACKGROUND_SKILLS,
    },
  ],
  run(play, input) {
    play.title(`${hero.name}'s background`);
    for (const { value, label } of BACKGROUND_SKILLS) {
      const name = input.text(value).trim();
      const background = input.list('points').filter((pile) => pile === value).length;
      if (name === '' && background === 0) continue;
      if (background === 0) return fail(`Give ${name} at least one point, or leave it out.`);
      if (name === '' || name.length > MOST_SKILL_LETTERS)
        return fail(`${label} needs a name of 1 to ${MOST_SKILL_LETTERS} characters.`);
      const skill = { name, background, learned: 0, tries: 0, quest: false };
      play.updateSheet(hero, ({ skills }) => ({ skills: { ...skills, [play.newId()]: skill } }));
      play.say(`${name} ${background}`);
    }
    return done;
  },
});

interface CallingKind {
  readonly name: string;
  readonly about: string;
  readonly armour: Armour;
  readonly gear: Partial<Sheet>;
}

const { sword, javelin, staff, shortbow, dagger } = WEAPONS;

export const CALLING_KINDS: Record<Calling, CallingKind> = {
  fighter: {
    name: 'Fighter',
    about: 'Sword, javelin and shield. +1 HP in heavy armour.',
    armour: 'heavy',
    gear: { weapons: { sword, javelin }, shield: true },
  },
  wizard: {
    name: 'Wizard',
    about: 'A staff, two spells and a Magic Die to cast them with.',
    armour: 'robes',
    gear: {
      weapons: { staff },
      magicDice: 1,
      spells: { needle: SPELLS.needle, cinders: SPELLS.cinders },
    },
  },
  adventurer: {
    name: 'Adventurer',
    about: 'A shortbow, a dagger and two flasks of oil.',
    armour: 'light',
    gear: { weapons: { shortbow, dagger }, flasks: 2 },
  },
};

function callingOffer(hero: Actor, calling: Calling): Offer {
  const { name, about, armour, gear } = CALLING_KINDS[calling];
  return {
    id: `calling:${calling}`,
    label: name,
    hint: about,
    fields: [
      { id: 'armour', label: 'Armour', kind: 'choice', value: armour, choices: ARMOUR_CHOICES },
    ],
    run(play, input) {
      play.title(`${hero.name} sets out as a level ${hero.sheet.level} ${name.toLowerCase()}`);
      play.updateSheet(hero, (sheet) => ({
        calling,
        armour: v.parse(v.picklist(ARMOURS), input.text('armour')),
        weapons: { ...gear.weapons, ...sheet.weapons },
        spells: { ...gear.spells, ...sheet.spells },
        shield: sheet.shield || gear.shield === true,
        magicDice: Math.max(sheet.magicDice, gear.magicDice ?? 0),
        flasks: Math.max(sheet.flasks, gear.flasks ?? 0),
      }));
      return done;
    },
  };
}

type Step = BuilderStep<Sheet, Book>;

/** A step that has something to sum up is done, and offers nothing more. */
const step = (title: string, summary: string, text: string, offers: Offer[]): Step =>
  summary === ''
    ? { title, text, done: false, offers }
    : { title, text: summary, done: true, offers: [] };

export function builder(actor: Actor, table: Table): Step[] {
  if (!isHero(actor)) return [];
  const { stats, skills, calling } = actor.sheet;
  const tableStats = statsIn(table.book);
  const rolled = tableStats.flatMap(({ id, name }) => (id in stats ? `${name} ${stats[id]}` : []));
  return [
    step(
      'Stats',
      tableStats.length > 0 ? rolled.join(', ') : 'This table uses none.',
      'A stat is how many dice you roll, and any six succeeds. Four is average.',
      [rollEachStat(table, actor), rollHighAndLow(table, actor)],
    ),
    step(
      'Skills',
      byKey(skills)
        .map(([, skill]) => `${skill.name} ${rankOf(skill)}`)
        .join(', '),
      `Your background gives you ${BACKGROUND.points} points, in one skill or split between two.`,
      [backgroundOffer(actor)],
    ),
    step(
      'Calling and armour',
      calling ? CALLING_KINDS[calling].name : '',
      'Each comes with some gear, which you can change on the sheet.',
      CALLINGS.map((other) => callingOffer(actor, other)),
    ),
  ];
}
