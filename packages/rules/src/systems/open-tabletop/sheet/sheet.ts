import * as v from 'valibot';
import { flag, IdSchema, text, whole } from '../../../data/schema';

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
