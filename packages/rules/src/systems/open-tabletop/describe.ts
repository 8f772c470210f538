import { fieldAt, type Choice, type ListItem } from '../../contract';
import { signed } from '../../mechanics';
import { ARMOURY, weapon } from './armoury';
import { weaponFault, weaponSummary } from './attack';
import { testOffer } from './checks';
import {
  ABILITIES,
  ABILITY_NAMES,
  MARKS,
  modifier,
  RARITIES,
  type Actor,
  type Book,
  type Item,
  type Section,
  type Sheet,
  type Table,
  type Weapon,
} from './sheet';

const ABILITY_CHOICES: Choice[] = ABILITIES.map((value) => ({ value, label: value.toUpperCase() }));
const WEAPON_KINDS: Choice[] = [
  { value: 'melee', label: 'Melee' },
  { value: 'ranged', label: 'Ranged' },
  { value: 'magic', label: 'Magic' },
];

function describeWeapon(sheet: Sheet, key: string, weapon: Weapon): ListItem<Sheet, Book> {
  const at = (field: keyof Weapon) => ['weapons', key, field];
  const fault = weaponFault(sheet, weapon);
  return {
    key,
    title: weapon.name,
    summary: weaponSummary(sheet, weapon),
    entries: [
      ...(fault ? [{ kind: 'warning', text: fault } as const] : []),
      fieldAt(at('name'), { kind: 'text', label: 'Name', value: weapon.name }),
      fieldAt(at('damage'), {
        kind: 'text',
        label: 'Damage',
        hint: 'Such as 1d8+@str',
        value: weapon.damage,
      }),
      fieldAt(at('kind'), {
        kind: 'choice',
        label: 'Kind',
        value: weapon.kind,
        choices: WEAPON_KINDS,
      }),
      fieldAt(at('ability'), {
        kind: 'choice',
        label: 'Hits with',
        value: weapon.ability,
        choices: [...ABILITY_CHOICES, { value: 'none', label: 'None' }],
      }),
      fieldAt(at('toHit'), { kind: 'number', label: 'To hit', value: weapon.toHit }),
      fieldAt(at('min'), { kind: 'number', label: 'Least range', value: weapon.min, min: 1 }),
      fieldAt(at('max'), { kind: 'number', label: 'Most range', value: weapon.max, min: 1 }),
      fieldAt(at('criticalOn'), {
        kind: 'number',
        label: 'Critical on',
        hint: 'The d20 face that doubles its dice; 0 for never',
        value: weapon.criticalOn,
        min: 0,
        max: 20,
      }),
      fieldAt(at('fire'), { kind: 'switch', label: 'Deals fire damage', value: weapon.fire }),
    ],
  };
}

function describeItem({ grades }: Book, key: string, item: Item): ListItem<Sheet, Book> {
  const at = (field: keyof Item) => ['items', key, field];
  const choice = (value: keyof Book['grades']): Choice => {
    const { name, about, colour } = grades[value];
    return {
      value,
      label: name,
      hint: about,
      colour: value === 'selfMade' ? grades[item.rarity].colour : colour,
    };
  };
  const colouring = item.marks.includes('selfMade') ? item.rarity : (item.marks[0] ?? item.rarity);
  return {
    key,
    title: item.count === 1 ? item.name : `${item.name} ×${item.count}`,
    summary: [...item.marks, item.rarity].map((grade) => grades[grade].name).join(' '),
    colour: grades[colouring].colour,
    entries: [
      fieldAt(at('name'), { kind: 'text', label: 'Name', value: item.name }),
      fieldAt(at('count'), { kind: 'number', label: 'Count', value: item.count, min: 0 }),
      fieldAt(at('rarity'), {
        kind: 'choice',
        label: 'Rarity',
        value: item.rarity,
        choices: RARITIES.map(choice),
      }),
      fieldAt(at('marks'), {
        kind: 'choices',
        label: 'Marks',
        value: item.marks,
        choices: MARKS.map(choice),
      }),
      fieldAt(at('notes'), { kind: 'text', label: 'Notes', value: item.notes, long: true }),
    ],
  };
}

export function describe(actor: Actor, table: Table): Section[] {
  const { sheet } = actor;
  const number = (
    key: 'level' | 'maxHp' | 'hitDie' | 'armourClass' | 'proficiency' | 'flasks',
    label: string,
  ) => fieldAt(key, { kind: 'number', label, value: sheet[key] });
  const tests = (kind: 'check' | 'save') =>
    ABILITIES.map(
      (ability) => ({ kind: 'offer', offer: testOffer(actor, ability, kind) }) as const,
    );
  return [
    {
      title: 'Abilities',
      entries: ABILITIES.map((ability) =>
        fieldAt(['scores', ability], {
          kind: 'number',
          label: ABILITY_NAMES[ability],
          hint: signed(modifier(sheet, ability)),
          value: sheet.scores[ability],
        }),
      ),
    },
    { title: 'Checks', entries: tests('check') },
    {
      title: 'Saves',
      folded: true,
      entries: [
        ...tests('save'),
        fieldAt('saves', {
          kind: 'choices',
          label: 'Proficient in',
          value: sheet.saves,
          choices: ABILITY_CHOICES,
        }),
      ],
    },
    {
      title: 'Figures',
      entries: [
        number('level', 'Level'),
        number('maxHp', 'Most hit points'),
        number('armourClass', 'Armour class'),
        number('proficiency', 'Proficiency'),
        number('hitDie', 'Hit die'),
        number('flasks', 'Oil flasks'),
      ],
    },
    {
      title: 'Weapons',
      entries: [
        {
          kind: 'list',
          path: ['weapons'],
          noun: 'weapon',
          items: Object.entries(sheet.weapons).map(([key, weapon]) =>
            describeWeapon(sheet, key, weapon),
          ),
          add: [...Object.values(ARMOURY), weapon('Another weapon', '1d6')].map((value) => ({
            label: value.name,
            value,
          })),
        },
      ],
    },
    {
      title: 'Inventory',
      entries: [
        {
          kind: 'list',
          path: ['items'],
          noun: 'item',
          items: Object.entries(sheet.items).map(([key, item]) =>
            describeItem(table.book, key, item),
          ),
          add: [{ label: 'Item', value: {} }],
        },
      ],
    },
    {
      title: 'Notes',
      folded: true,
      entries: [fieldAt('notes', { kind: 'text', label: 'Notes', value: sheet.notes, long: true })],
    },
  ];
}

export function describeBook({ book }: Table): Section[] {
  return [...RARITIES, ...MARKS].map((key) => {
    const { name, colour, about } = book.grades[key];
    return {
      title: `${MARKS.some((mark) => mark === key) ? 'Mark' : 'Rarity'}: ${name}`,
      folded: true,
      entries: [
        fieldAt(['grades', key, 'name'], { kind: 'text', label: 'Name', value: name }),
        ...(key === 'selfMade'
          ? []
          : [
              fieldAt(['grades', key, 'colour'], {
                kind: 'colour',
                label: 'Colour',
                value: colour,
              }),
            ]),
        fieldAt(['grades', key, 'about'], {
          kind: 'text',
          label: 'Description',
          value: about,
          long: true,
        }),
      ],
    };
  });
}
