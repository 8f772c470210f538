import { fieldAt } from '../../../contract';
import { signed } from '../../../mechanics';
import { checkOffer } from '../rolls/checks';
import { ABILITIES, ABILITY_NAMES } from '../sheet/sheet';
import { modifier } from '../sheet/stats';
import type { Actor, Section, Table } from '../sheet/types';
import { weapon, WEAPONS } from '../sheet/weapons';
import { ABILITY_CHOICES, describeItem, describeWeapon } from './gear';

export function describe(actor: Actor, table: Table): Section[] {
  const { sheet } = actor;
  const number = (
    key: 'level' | 'maxHp' | 'hitDie' | 'armourClass' | 'proficiency' | 'flasks',
    label: string,
  ) => fieldAt(key, { kind: 'number', label, value: sheet[key] });
  const rolls = (kind: 'check' | 'save') =>
    ABILITIES.map(
      (ability) => ({ kind: 'offer', offer: checkOffer(actor, ability, kind) }) as const,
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
    { title: 'Checks', entries: rolls('check') },
    {
      title: 'Saves',
      folded: true,
      entries: [
        ...rolls('save'),
        fieldAt('saves', {
          kind: 'choices',
          label: 'Proficient in',
          value: sheet.saves,
          choices: ABILITY_CHOICES,
        }),
      ],
    },
    {
      title: 'Stats',
      entries: [
        number('level', 'Level'),
        number('maxHp', 'Max HP'),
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
          add: [...Object.values(WEAPONS), weapon('Another weapon', '1d6')].map((value) => ({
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
