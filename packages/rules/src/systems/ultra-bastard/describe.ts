import { signed, type Bonus } from '../../mechanics';
import { ABILITY_CHOICES, checkOffer, saveOffer } from './checks';
import { controlsFor, spellsSection, warning, weaponsSection } from './describe-gear';
import { armourClass, armourParts, hitPointCap, modifier, scoreChanges } from './figures';
import { cureOffer } from './infection';
import { BEST_SKILL, levelOffers } from './levels';
import {
  ABILITIES,
  ABILITY_NAMES,
  type Actor,
  type Entry,
  type Offer,
  type Section,
  type Table,
} from './sheet';

const BEST_ARMOUR = 6;

const offered = (offers: readonly Offer[]): Entry[] =>
  offers.map((offer) => ({ kind: 'offer', offer }));
const named = (bonuses: readonly Bonus[]) =>
  bonuses.filter(({ value }) => value !== 0).map(({ label, value }) => `${signed(value)} ${label}`);

function list<Item extends { name: string }>(
  [key, noun]: readonly [key: string, noun: string],
  items: Readonly<Record<string, Item>>,
  describe: (
    item: Item,
    controls: ReturnType<typeof controlsFor<Item>>,
  ) => { summary: string; entries: Entry[] },
): Entry {
  return {
    kind: 'list',
    path: [key],
    noun,
    items: Object.entries(items).map(([id, item]) => ({
      key: id,
      title: item.name,
      ...describe(item, controlsFor(item, key, id)),
    })),
    add: [{ label: noun, value: {} }],
  };
}

function figuresSection({ sheet }: Actor): Section {
  const { number, choice } = controlsFor(sheet);
  const isHero = sheet.kind === 'hero';
  return {
    title: 'Figures',
    entries: [
      ...warning(
        isHero &&
          (sheet.armour < 0 || sheet.armour > BEST_ARMOUR) &&
          `Armour runs from +1 to +${BEST_ARMOUR}.`,
      ),
      ...warning(
        isHero &&
          sheet.made === 'all' &&
          sheet.hitPoints > hitPointCap(sheet) &&
          `That is more hit points than the ${hitPointCap(sheet)} that level ${sheet.level} can roll.`,
      ),
      number('level', 'Level'),
      number('hitPoints', 'Hit points'),
      number('armour', 'Armour'),
      {
        kind: 'stat',
        label: 'Armour class',
        value: String(armourClass(sheet)),
        sources: named(armourParts(sheet)),
      },
      {
        ...choice('kind', 'Played as', [
          { value: 'hero', label: 'A hero' },
          { value: 'monster', label: 'A monster' },
        ]),
        gmOnly: true,
      },
      ...(isHero ? [] : [number('save', 'Saves under')]),
    ],
  };
}

const skillsSection = ({ sheet }: Actor): Section => ({
  title: 'Skills',
  entries: [
    ...Object.values(sheet.skills).flatMap(({ name, bonus }) =>
      warning(
        (bonus < 1 || bonus > BEST_SKILL) && `${name}: a skill runs from +1 to +${BEST_SKILL}.`,
      ),
    ),
    list(['skills', 'skill'], sheet.skills, ({ bonus }, { text, number }) => ({
      summary: signed(bonus),
      entries: [text('name', 'Name'), number('bonus', 'Bonus')],
    })),
  ],
});

function woundsSection(hero: Actor): Section {
  const { wounds, infection, splintered } = hero.sheet;
  return {
    title: 'Wounds',
    folded: Object.keys(wounds).length === 0 && !infection,
    entries: [
      ...(infection
        ? [
            {
              kind: 'text',
              title: 'Infected',
              text: `Rest restores nothing.${infection.festers ? ' It gets worse each night.' : ''}`,
            } as const,
            ...offered([cureOffer(hero)]),
          ]
        : []),
      list(['wounds', 'wound'], wounds, (wound, { text, flag }) => ({
        summary: wound.treated ? `treated: ${wound.permanent}` : `untreated: ${wound.temporary}`,
        entries: [
          text('name', 'Name'),
          text('temporary', 'Until treated'),
          text('permanent', 'Once treated'),
          flag('treated', 'Treated'),
        ],
      })),
      ...(splintered
        ? [{ kind: 'text', text: 'Has lost a limb in place of dying, and cannot again.' } as const]
        : []),
    ],
  };
}

const levelsSection = (table: Table, hero: Actor): Section => ({
  title: 'Levelling',
  folded: true,
  entries: [
    ...offered(levelOffers(table, hero)),
    list(['advances', 'advance'], hero.sheet.advances, ({ effect }, { text }) => ({
      summary: effect,
      entries: [text('name', 'Name'), text('effect', 'Effect')],
    })),
  ],
});

export function describe(actor: Actor, table: Table): Section[] {
  const { sheet } = actor;
  const [scores, typedOver] = [
    controlsFor(sheet.scores, 'scores'),
    controlsFor(sheet.typedOver, 'typedOver'),
  ];
  return [
    {
      title: 'Abilities',
      entries: ABILITIES.map((ability) =>
        scores.number(
          ability,
          ABILITY_NAMES[ability],
          [signed(modifier(sheet, ability)), ...named(scoreChanges(sheet, ability))].join(', '),
        ),
      ),
    },
    {
      title: 'Checks',
      entries: offered([
        ...ABILITIES.map((ability) => checkOffer(table, actor, ability)),
        saveOffer(actor),
      ]),
    },
    figuresSection(actor),
    ...(table.book.skills ? [skillsSection(actor)] : []),
    weaponsSection(table, actor),
    spellsSection(table, actor),
    ...(sheet.kind === 'hero' ? [woundsSection(actor), levelsSection(table, actor)] : []),
    {
      title: 'Modifiers typed over',
      folded: true,
      entries: ABILITIES.map((ability) =>
        typedOver.text(ability, `${ability.toUpperCase()} modifier`),
      ),
    },
    {
      title: 'Notes',
      folded: true,
      entries: [controlsFor(sheet).text('notes', 'Notes', undefined, true)],
    },
  ];
}

export function describeBook({ book }: Table): Section[] {
  const { flag, choice } = controlsFor(book);
  return [
    {
      title: 'Optional rules',
      entries: [
        choice('initiative', 'Initiative', [
          { value: 'each', label: 'A d20 for each combatant' },
          { value: 'sides', label: 'A d20 for each side' },
        ]),
        flag('skills', 'Skills', 'The best one that applies is added to a check.'),
        flag('knives', 'Knives', "A knife's d4 is rolled again and added while it is even."),
        flag('reach', 'Reach', 'When two first meet in melee, a long weapon strikes first.'),
        flag(
          'emptyHands',
          'Empty hands',
          'Melee defence is at −2 with a small weapon, and at disadvantage with none.',
        ),
        flag(
          'quickBows',
          'Bows fire twice',
          'A shortbow then needs Strength 13, and a longbow 15.',
        ),
        flag('quickThrows', 'Minor weapons are thrown twice'),
        flag(
          'splinteredLimbs',
          'A limb for a life',
          'Once in a life, a hero may lose a limb in place of dying.',
        ),
        flag(
          'exactlyZero',
          'Exactly zero',
          'A hero left at exactly 0 by an attack gains a hit point once healed.',
        ),
        flag(
          'encumbrance',
          'Count slots for components',
          'One slot holds enough for three spells.',
        ),
      ],
    },
    {
      title: 'Moves',
      entries: [
        {
          kind: 'text',
          text: 'Bargain is always there. Add others as play reveals them; every seat can read these.',
        },
        list(['moves', 'move'], book.moves, (move, controls) => ({
          summary: move.available ? `2d6 + ${move.ability.toUpperCase()}` : 'not available',
          entries: [
            controls.text('name', 'Name'),
            controls.choice('ability', 'Adds', ABILITY_CHOICES),
            controls.text('when', 'When', undefined, true),
            controls.text('full', 'On 10 or more', undefined, true),
            controls.text('partial', 'On 7 to 9', undefined, true),
            controls.text('miss', 'On 6 or less', undefined, true),
            controls.flag('available', 'Available here and now'),
            controls.flag('once', 'It happens only once'),
          ],
        })),
      ],
    },
  ];
}
