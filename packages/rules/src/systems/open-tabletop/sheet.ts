import * as v from 'valibot';
import type * as contract from '../../contract';
import { ColourSchema, flag, IdSchema, text, whole } from '../../data/schema';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

export const RARITIES = [
  'junk',
  'common',
  'uncommon',
  'rare',
  'veryRare',
  'exceedinglyRare',
  'mythical',
] as const;
export const MARKS = ['artifact', 'selfMade', 'unusual'] as const;

const eachAbility = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(
    v.object(v.entriesFromList(ABILITIES, schema)) as v.GenericSchema<
      object,
      Record<Ability, v.InferOutput<Schema>>
    >,
    {},
  );

export const WeaponSchema = v.object({
  name: v.optional(text(80), 'Weapon'),
  damage: v.optional(text(200), '1d6'),
  ability: v.optional(v.picklist([...ABILITIES, 'none']), 'str'),
  toHit: v.optional(whole(-50, 50), 0),
  kind: v.optional(v.picklist(['melee', 'ranged', 'magic']), 'melee'),
  min: v.optional(whole(1, 500), 1),
  max: v.optional(whole(1, 500), 1),
  fire: flag(),
  /** The lowest face of the d20 that doubles its dice; 0 for a weapon that never does. */
  criticalOn: v.optional(whole(0, 20), 0),
});
export type Weapon = v.InferOutput<typeof WeaponSchema>;

const ItemSchema = v.object({
  name: v.optional(text(80), 'Item'),
  count: v.optional(whole(0, 1e6), 1),
  rarity: v.optional(v.picklist(RARITIES), 'common'),
  marks: v.optional(v.array(v.picklist(MARKS)), []),
  notes: v.optional(text(4000), ''),
});
export type Item = v.InferOutput<typeof ItemSchema>;

export const SheetSchema = v.object({
  level: v.optional(whole(0, 100), 1),
  maxHp: v.optional(whole(1, 1e5), 8),
  hitDie: v.optional(whole(2, 100), 8),
  armourClass: v.optional(whole(0, 100), 10),
  proficiency: v.optional(whole(0, 50), 2),
  scores: eachAbility(v.optional(whole(1, 50), 10)),
  saves: v.optional(v.array(v.picklist(ABILITIES)), []),
  weapons: v.optional(v.record(IdSchema, WeaponSchema), () => ({})),
  items: v.optional(v.record(IdSchema, ItemSchema), () => ({})),
  flasks: v.optional(whole(0, 999), 0),
  notes: v.optional(text(20_000), ''),
});
export type Sheet = v.InferOutput<typeof SheetSchema>;

const grade = (name: string, colour: string, about: string) =>
  v.optional(
    v.object({
      name: v.optional(text(60), name),
      colour: v.optional(ColourSchema, colour),
      about: v.optional(text(1000), about),
    }),
    {},
  );

export const BookSchema = v.object({
  grades: v.optional(
    v.object({
      junk: grade('Junk', '#98a0ad', 'Seldom good for anything.'),
      common: grade('Common', '#e6e9ef', 'Everyday goods.'),
      uncommon: grade('Uncommon', '#7ccf8a', 'Worth a second look, and not hard to come by.'),
      rare: grade('Rare', '#6cb8f0', 'A big city will have it, at a price.'),
      veryRare: grade('Very Rare', '#b79cf5', 'Money alone may not find one.'),
      exceedinglyRare: grade(
        'Exceedingly Rare',
        '#f09564',
        'A masterwork, with powers or making all its own.',
      ),
      mythical: grade('Mythical', '#f5d06b', 'The only one there is, and nearly always magical.'),
      artifact: grade(
        'Artifact',
        '#e0b98a',
        'An ancient relic: of no use, but prized by buyers and quests.',
      ),
      selfMade: grade(
        'Self-Made',
        '#e6e9ef',
        'Crafted by its owner. It takes the colour of its rarity.',
      ),
      unusual: grade(
        'Unusual',
        '#58cfc4',
        'A scarcer form of an ordinary thing, often wanted by crafters.',
      ),
    }),
    {},
  ),
});
export type Book = v.InferOutput<typeof BookSchema>;

export type Actor = contract.Actor<Sheet>;
export type Table = contract.TableView<Sheet, Book>;
export type Play = contract.Play<Sheet, Book>;
export type Offer = contract.Offer<Sheet, Book>;
export type Section = contract.Section<Sheet, Book>;

export const modifier = (sheet: Sheet, ability: Ability): number =>
  Math.floor((sheet.scores[ability] - 10) / 2);

export const variables = (sheet: Sheet): Record<string, number> => ({
  ...Object.fromEntries(ABILITIES.map((ability) => [ability, modifier(sheet, ability)])),
  prof: sheet.proficiency,
  level: sheet.level,
  ac: sheet.armourClass,
});
