import * as v from 'valibot';
import type * as contract from '../../contract';
import { flag, IdSchema, text, whole } from '../../data/schema';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'alr', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  alr: 'Alertness',
  cha: 'Charisma',
};

export const WEAPON_TYPES = [
  'minor',
  'light',
  'heavy',
  'great',
  'lightCrossbow',
  'heavyCrossbow',
  'shortbow',
  'longbow',
] as const;
export type WeaponType = (typeof WEAPON_TYPES)[number];

const eachAbility = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(
    v.object({ str: schema, dex: schema, con: schema, int: schema, alr: schema, cha: schema }),
    {} as never,
  );

const listOf = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(v.record(IdSchema, schema), () => ({}));
const number = (least: number, most: number, initially: number) =>
  v.optional(whole(least, most), initially);
const words = (most: number, initially = '') => v.optional(text(most), initially);

export const WeaponSchema = v.object({
  name: words(80, 'Weapon'),
  type: v.optional(v.picklist(WEAPON_TYPES), 'light'),
  /** Hits with DEX, and adds no ability to its damage. */
  nimble: flag(),
  knife: flag(),
  long: flag(),
  throwable: flag(),
  magic: flag(),
  /** Its range when shot or thrown; 0 for its type's. */
  min: number(0, 500, 0),
  max: number(0, 500, 0),
  toHit: number(-50, 50, 0),
  /** In place of its type's die, as for claws. */
  damage: words(200),
  woundBonus: number(0, 50, 0),
  infects: v.optional(v.picklist(['no', 'unless-saved', 'always']), 'no'),
  festers: flag(),
  loaded: flag(true),
  ruined: flag(),
});
export type Weapon = v.InferOutput<typeof WeaponSchema>;

export const SpellSchema = v.object({
  name: words(80, 'Spell'),
  text: words(4000),
  memorised: flag(),
  /** It calls for the tome's save even when it is memorised. */
  unruly: flag(),
  /** The Intelligence check that it needs; 0 for none. */
  check: number(0, 50, 0),
  allowsSave: flag(),
  damage: words(200),
  fire: flag(),
  range: number(1, 500, 6),
  /** What it needs in place of ordinary components. */
  component: words(200),
});
export type Spell = v.InferOutput<typeof SpellSchema>;

const WoundSchema = v.object({
  name: words(1000, 'Wound'),
  temporary: words(1000),
  permanent: words(1000),
  treated: flag(),
});
export type Wound = v.InferOutput<typeof WoundSchema>;

/** What has been spent of the turn that is open, or of the last one. */
const TurnSchema = v.object({
  moved: flag(),
  acted: flag(),
  /** The weapon that may be shot or thrown once more. */
  again: words(96),
  /** The light crossbow that was loaded, which moving would undo. */
  loading: words(96),
});

export const SheetSchema = v.object({
  kind: v.optional(v.picklist(['hero', 'monster']), 'hero'),
  scores: eachAbility(number(1, 50, 10)),
  /** A modifier typed over the one that its score gives. */
  typedOver: eachAbility(
    v.optional(
      v.pipe(text(3), v.regex(/^([-+]?\d{1,2})?$/, 'must be a number such as +2, or empty')),
      '',
    ),
  ),
  /** How far through the builder it is. */
  made: v.optional(v.picklist(['nothing', 'scores', 'hit-points', 'all']), 'nothing'),
  level: number(0, 100, 1),
  hitPoints: number(1, 1e5, 4),
  armour: number(-20, 50, 0),
  /** What a monster must roll under to shrug off a spell. */
  save: number(0, 30, 10),
  skills: listOf(v.object({ name: words(80, 'Skill'), bonus: number(-50, 50, 1) })),
  weapons: listOf(WeaponSchema),
  /** The weapon in hand; empty for none. */
  held: words(96),
  flasks: number(0, 999, 0),
  spells: listOf(SpellSchema),
  components: number(0, 999, 0),
  /** A rest has been taken, and not yet spent on a spell. */
  rested: flag(true),
  lookup: v.optional(v.nullable(v.object({ spell: IdSchema, rounds: whole(0, 4) })), null),
  wounds: listOf(WoundSchema),
  infection: v.optional(
    v.nullable(v.object({ save: v.boolean(), festers: v.boolean(), stage: whole(0, 99) })),
    null,
  ),
  splintered: flag(),
  /** An attack left it at exactly 0 hit points, and it has not been healed since. */
  scraped: flag(),
  advances: listOf(v.object({ name: words(1000, 'Advance'), effect: words(1000) })),
  turn: v.optional(TurnSchema, {}),
  /** Reach let it spend its next turn's attack already. */
  struckEarly: flag(),
  notes: words(20_000),
});
export type Sheet = v.InferOutput<typeof SheetSchema>;

export const FRESH_TURN = v.parse(TurnSchema, {});

const MoveSchema = v.object({
  name: words(80, 'Move'),
  when: words(1000),
  ability: v.optional(v.picklist(ABILITIES), 'cha'),
  full: words(1000, 'It works.'),
  partial: words(1000, 'It works, with a complication.'),
  miss: words(1000, 'It fails, and things get worse.'),
  available: flag(true),
  once: flag(),
});
export type Move = v.InferOutput<typeof MoveSchema>;

export const BookSchema = v.object({
  initiative: v.optional(v.picklist(['each', 'sides']), 'each'),
  skills: flag(true),
  knives: flag(true),
  reach: flag(true),
  emptyHands: flag(true),
  quickBows: flag(true),
  quickThrows: flag(),
  splinteredLimbs: flag(true),
  exactlyZero: flag(true),
  encumbrance: flag(),
  moves: listOf(MoveSchema),
  /** The pairs that have met in melee in this fight. */
  met: v.optional(v.array(v.string()), []),
});
export type Book = v.InferOutput<typeof BookSchema>;

export type Actor = contract.Actor<Sheet>;
export type Table = contract.TableView<Sheet, Book>;
export type Play = contract.Play<Sheet, Book>;
export type Offer = contract.Offer<Sheet, Book>;
export type Input = contract.Input<Sheet>;
export type Entry = contract.Entry<Sheet, Book>;
export type Section = contract.Section<Sheet, Book>;

/** A record's entries in an order that every peer shares. */
export const listed = <T>(record: Readonly<Record<string, T>>): [string, T][] =>
  Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
