import * as v from 'valibot';
import type { Reach } from '../../contract';
import { REACHES, type Bonus } from '../../mechanics';
import { abilityBonus, changesTo, modifier } from './figures';
import { WeaponSchema, type Book, type Sheet, type Weapon, type WeaponType } from './sheet';

interface TypeRule {
  readonly label: string;
  readonly die: number;
  /** Only a weapon that shoots has one. */
  readonly reach?: Reach;
  readonly loads?: 'standing-still' | 'whole-turn';
  /** What it takes to draw it, under the optional rule that lets it fire twice. */
  readonly strength?: number;
}

export const TYPES: Record<WeaponType, TypeRule> = {
  minor: { label: 'Minor (d4)', die: 4 },
  light: { label: 'Light (d6)', die: 6 },
  heavy: { label: 'Heavy (d8, or d10 in two hands)', die: 8 },
  great: { label: 'Great (d12)', die: 12 },
  lightCrossbow: {
    label: 'Light crossbow (d6)',
    die: 6,
    reach: REACHES.lightCrossbow,
    loads: 'standing-still',
  },
  heavyCrossbow: {
    label: 'Heavy crossbow (d12)',
    die: 12,
    reach: REACHES.heavyCrossbow,
    loads: 'whole-turn',
  },
  shortbow: { label: 'Shortbow (d6)', die: 6, reach: REACHES.shortbow, strength: 13 },
  longbow: { label: 'Longbow (d8)', die: 8, reach: REACHES.longbow, strength: 15 },
};

export const weapon = (name: string, type: WeaponType, rest: Partial<Weapon> = {}): Weapon =>
  v.parse(WeaponSchema, { name, type, ...rest });

export const ARMOURY = {
  knife: weapon('Knife', 'minor', { knife: true, nimble: true, throwable: true }),
  cosh: weapon('Cosh', 'minor'),
  stick: weapon('Stick or chair', 'light'),
  rapier: weapon('Rapier', 'light', { nimble: true }),
  hatchet: weapon('Hatchet', 'light', { throwable: true }),
  sword: weapon('Bastard sword', 'heavy'),
  spear: weapon('Spear', 'heavy', { long: true, throwable: true }),
  maul: weapon('Maul', 'great'),
  halberd: weapon('Halberd', 'great', { long: true }),
  lightCrossbow: weapon('Light crossbow', 'lightCrossbow'),
  heavyCrossbow: weapon('Heavy crossbow', 'heavyCrossbow'),
  shortbow: weapon('Shortbow', 'shortbow'),
  longbow: weapon('Longbow', 'longbow'),
} as const;

export const shoots = (weapon: Weapon): boolean => TYPES[weapon.type].reach !== undefined;

export type Grip = 'one-handed' | 'two-handed' | 'thrown' | 'shot';

/** One way of attacking, with all its numbers worked out. A defence prompt carries it. */
export interface Strike {
  readonly name: string;
  readonly reach: Reach;
  readonly toHit: readonly Bonus[];
  /** A dice expression, or one of the two kinds of damage that have rules of their own. */
  readonly damage: { readonly dice: string } | 'knife' | 'torch';
  readonly extra: readonly Bonus[];
  readonly weapon: Pick<Weapon, 'magic' | 'woundBonus' | 'infects' | 'festers'>;
}

export const isMelee = ({ reach }: Strike): boolean => reach.beyond === 'never';

function reachOf({ type, min, max }: Weapon, grip: Grip): Reach {
  if (grip !== 'thrown' && grip !== 'shot') return REACHES.melee;
  const usual = TYPES[type].reach ?? REACHES.thrown;
  const least = min || usual.min;
  return { ...usual, min: least, max: Math.max(least, max || usual.max) };
}

function hitsWith(sheet: Sheet, { nimble }: Weapon, grip: Grip): 'str' | 'dex' {
  if (grip === 'thrown') return modifier(sheet, 'dex') > modifier(sheet, 'str') ? 'dex' : 'str';
  return grip === 'shot' || nimble ? 'dex' : 'str';
}

export function strikeOf(sheet: Sheet, book: Book, weapon: Weapon, grip: Grip): Strike {
  const { name, magic, woundBonus, infects, festers } = weapon;
  const die = grip === 'two-handed' && weapon.type === 'heavy' ? 10 : TYPES[weapon.type].die;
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
