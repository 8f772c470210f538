import { fieldAt, type Choice, type ListItem } from '../../contract';
import { counted } from '../../mechanics';
import { strikeSummary, weaponFault } from './attack';
import { GRIMOIRE } from './ready-made';
import {
  WEAPON_TYPES,
  type Actor,
  type Book,
  type Entry,
  type Section,
  type Sheet,
  type Spell,
  type Table,
  type Weapon,
} from './sheet';
import { memorised, memoriseOffer, memoryRoom, spellFault } from './spells';
import { ARMOURY, shoots, strikeOf, TYPES } from './weapons';

const COMPONENTS_TO_A_SLOT = 3;

export const warning = (text: string | false | undefined): Entry[] =>
  text ? [{ kind: 'warning', text }] : [];

type KeysOf<Item, Value> = {
  [Key in keyof Item]: Item[Key] extends Value ? Key : never;
}[keyof Item] &
  string;

/** Controls for the fields of one record. */
export function controlsFor<Item extends object>(item: Item, ...path: string[]) {
  return {
    text: (key: KeysOf<Item, string>, label: string, hint?: string, long = false) =>
      fieldAt([...path, key], { kind: 'text', label, hint, long, value: String(item[key]) }),
    number: (key: KeysOf<Item, number>, label: string, hint?: string) =>
      fieldAt([...path, key], { kind: 'number', label, hint, value: Number(item[key]) }),
    flag: (key: KeysOf<Item, boolean>, label: string, hint?: string) =>
      fieldAt([...path, key], { kind: 'switch', label, hint, value: item[key] === true }),
    choice: (key: KeysOf<Item, string>, label: string, choices: readonly Choice[]) =>
      fieldAt([...path, key], { kind: 'choice', label, choices, value: String(item[key]) }),
  };
}

const INFECTS: Choice[] = [
  { value: 'no', label: 'No' },
  { value: 'unless-saved', label: 'Unless saved' },
  { value: 'always', label: 'Always' },
];

function describeWeapon(
  table: Table,
  actor: Actor,
  key: string,
  weapon: Weapon,
): ListItem<Sheet, Book> {
  const { text, number, flag, choice } = controlsFor(weapon, 'weapons', key);
  return {
    key,
    title: weapon.name,
    summary: strikeSummary(
      strikeOf(actor.sheet, table.book, weapon, shoots(weapon) ? 'shot' : 'one-handed'),
    ),
    entries: [
      text('name', 'Name'),
      choice(
        'type',
        'Type',
        WEAPON_TYPES.map((value) => ({ value, label: TYPES[value].label })),
      ),
      text('damage', 'Own damage', "Empty for its type's"),
      number('toHit', 'To hit'),
      ...(shoots(weapon)
        ? []
        : [
            flag('nimble', 'Nimble', 'Hits with DEX, and adds no STR to damage'),
            flag('knife', 'A knife'),
            flag('long', 'Long', 'For the reach rule'),
            flag('throwable', 'Can be thrown'),
          ]),
      ...(shoots(weapon) || weapon.throwable
        ? [
            number('min', 'Least range', '0 for the usual'),
            number('max', 'Most range', '0 for the usual'),
          ]
        : []),
      flag('magic', 'Magic'),
      flag('ruined', 'Ruined'),
      number('woundBonus', 'On the wounds table'),
      choice('infects', 'Infects', INFECTS),
      ...(weapon.infects === 'no' ? [] : [flag('festers', 'The infection gets worse')]),
    ],
  };
}

export function weaponsSection(table: Table, actor: Actor): Section {
  const { sheet } = actor;
  const weapons = Object.entries(sheet.weapons);
  const { choice, number } = controlsFor(sheet);
  return {
    title: 'Weapons',
    entries: [
      ...weapons.flatMap(([, weapon]) => warning(weaponFault(table, actor, weapon))),
      choice('held', 'In hand', [
        { value: '', label: 'Nothing' },
        ...weapons.map(([value, { name }]) => ({ value, label: name })),
      ]),
      number('flasks', 'Oil flasks'),
      {
        kind: 'list',
        path: ['weapons'],
        noun: 'weapon',
        items: weapons.map(([key, weapon]) => describeWeapon(table, actor, key, weapon)),
        add: Object.values(ARMOURY).map((value) => ({ label: value.name, value })),
      },
    ],
  };
}

function describeSpell(
  table: Table,
  mage: Actor,
  key: string,
  spell: Spell,
): ListItem<Sheet, Book> {
  const { text, number, flag } = controlsFor(spell, 'spells', key);
  return {
    key,
    title: spell.name,
    summary: spell.memorised ? 'memorised' : 'in the book',
    entries: [
      ...(spell.memorised
        ? []
        : [{ kind: 'offer', offer: memoriseOffer(table, mage, key, spell) } as const]),
      text('name', 'Name'),
      text('component', 'Special component', 'Empty for ordinary ones'),
      text('text', 'What it does', undefined, true),
      text('damage', 'Damage', 'Empty for none'),
      number('range', 'Range'),
      number('check', 'Intelligence check', '0 for none'),
      flag('fire', 'Its damage is fire'),
      flag('allowsSave', 'Its target may save'),
      flag('unruly', 'It can fail even when memorised'),
      { ...flag('memorised', 'Memorised'), gmOnly: true },
    ],
  };
}

export function spellsSection(table: Table, mage: Actor): Section {
  const { sheet } = mage;
  const spells = Object.entries(sheet.spells);
  const slots = counted(Math.ceil(sheet.components / COMPONENTS_TO_A_SLOT), 'slot');
  return {
    title: 'Spell book',
    folded: spells.length === 0,
    entries: [
      ...warning(
        memorised(sheet) > memoryRoom(sheet) &&
          `More spells are memorised than the ${memoryRoom(sheet)} that Intelligence allows.`,
      ),
      ...spells.flatMap(([, spell]) => warning(spellFault(spell))),
      { kind: 'stat', label: 'Memorised', value: `${memorised(sheet)} of ${memoryRoom(sheet)}` },
      controlsFor(sheet).number(
        'components',
        'Components',
        table.book.encumbrance ? slots : 'One a spell',
      ),
      ...(sheet.lookup
        ? [
            {
              kind: 'stat',
              label: 'Looking up',
              value: counted(sheet.lookup.rounds, 'round'),
            } as const,
          ]
        : []),
      {
        kind: 'list',
        path: ['spells'],
        noun: 'spell',
        items: spells.map(([key, spell]) => describeSpell(table, mage, key, spell)),
        add: [
          ...Object.values(GRIMOIRE).map((value) => ({ label: value.name, value })),
          { label: 'A spell of your own', value: {} },
        ],
      },
    ],
  };
}
