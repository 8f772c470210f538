import * as v from 'valibot';
import type { Reach } from '../../../contract';
import { parseDice } from '../../../dice';
import { REACHES, signed, totalOf } from '../../../mechanics';
import type { Book } from '../sheet/book';
import { WeaponSchema, type Sheet, type Weapon } from '../sheet/sheet';
import { abilityBonus, changesTo, modifier, score } from '../sheet/stats';
import type { Actor, Table } from '../sheet/types';
import { shoots, weapon, WEAPON_RULES } from '../sheet/weapons';

export type Grip = 'one-handed' | 'two-handed' | 'thrown' | 'shot';

export const ReachSchema = v.object({
  min: v.number(),
  max: v.number(),
  beyond: v.picklist(['penalty', 'never']),
});

/** A wound may give a bonus a longer name than `BonusSchema` allows. */
const BonusesSchema = v.array(v.object({ label: v.string(), value: v.number() }));

export const StrikeSchema = v.object({
  name: v.string(),
  reach: ReachSchema,
  toHit: BonusesSchema,
  /** A dice expression, or one of the two kinds of damage that have rules of their own. */
  damage: v.union([v.object({ dice: v.string() }), v.picklist(['knife', 'torch'])]),
  extra: BonusesSchema,
  weapon: v.pick(WeaponSchema, ['magic', 'woundBonus', 'infects', 'festers']),
});

/** One way of attacking, with all its numbers worked out. A defence prompt carries it. */
export type Strike = v.InferOutput<typeof StrikeSchema>;

export const isMelee = ({ reach }: Strike): boolean => reach.beyond === 'never';

function reachOf({ type, min, max }: Weapon, grip: Grip): Reach {
  if (grip !== 'thrown' && grip !== 'shot') return REACHES.melee;
  const usual = WEAPON_RULES[type].reach ?? REACHES.thrown;
  const least = min || usual.min;
  return { ...usual, min: least, max: Math.max(least, max || usual.max) };
}

function hitsWith(sheet: Sheet, { nimble }: Weapon, grip: Grip): 'str' | 'dex' {
  if (grip === 'thrown') return modifier(sheet, 'dex') > modifier(sheet, 'str') ? 'dex' : 'str';
  return grip === 'shot' || nimble ? 'dex' : 'str';
}

export function strikeOf(sheet: Sheet, book: Book, weapon: Weapon, grip: Grip): Strike {
  const { name, magic, woundBonus, infects, festers } = weapon;
  const die = grip === 'two-handed' && weapon.type === 'heavy' ? 10 : WEAPON_RULES[weapon.type].die;
  const addsStrength = (grip === 'one-handed' || grip === 'two-handed') && !weapon.nimble;
  return {
    name,
    reach: reachOf(weapon, grip),
    toHit: [
      abilityBonus(sheet, hitsWith(sheet, weapon, grip)),
      { label: name, value: weapon.toHit },
      ...changesTo(sheet, 'attack'),
    ],
    damage: weapon.knife && book.knives ? 'knife' : { dice: weapon.damage.trim() || `1d${die}` },
    extra: [...(addsStrength ? [abilityBonus(sheet, 'str')] : []), ...changesTo(sheet, 'damage')],
    weapon: { magic, woundBonus, infects, festers },
  };
}

export const torchStrike = (sheet: Sheet, book: Book): Strike => ({
  ...strikeOf(sheet, book, weapon('Torch', 'minor'), 'one-handed'),
  damage: 'torch',
  extra: [],
});

export function gripsOf(weapon: Weapon): Grip[] {
  if (shoots(weapon)) return ['shot'];
  return [
    'one-handed',
    ...(weapon.type === 'heavy' ? ['two-handed' as const] : []),
    ...(weapon.throwable ? ['thrown' as const] : []),
  ];
}

export function strikeSummary({ toHit, damage, extra }: Strike): string {
  const dice =
    damage === 'knife' ? 'd4, again while even' : damage === 'torch' ? '1d4 fire' : damage.dice;
  return `${signed(totalOf(toHit))} to hit, ${dice}${totalOf(extra) === 0 ? '' : signed(totalOf(extra))}`;
}

/** Why a weapon is no use to this character, whatever the moment. */
export function weaponFault(
  table: Table,
  { name, sheet }: Actor,
  weapon: Weapon,
): string | undefined {
  const { strength = 0 } = WEAPON_RULES[weapon.type];
  if (weapon.ruined) return `The ${weapon.name} is ruined.`;
  if (table.book.quickBows && sheet.kind === 'hero' && score(sheet, 'str') < strength)
    return `${name} needs Strength ${strength} to draw the ${weapon.name}.`;
  const damage = parseDice(weapon.damage.trim() || '0');
  return damage.ok ? undefined : `The damage of the ${weapon.name} cannot be read. ${damage.error}`;
}
