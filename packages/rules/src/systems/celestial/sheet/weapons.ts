import * as v from 'valibot';
import type { Blow, Reach } from '../../../contract';
import { text, whole } from '../../../data/schema';
import { REACHES, weaponReach } from '../../../mechanics';

/** Each is worth 1 more than the last. */
export const ARMORS = ['no', 'light', 'medium', 'heavy'] as const;
export type Armor = (typeof ARMORS)[number];
export const BARE_ARMOR = 2;

export const GRIPS = [
  'one-handed',
  'two-handed',
  'dual-wielded',
  'ranged',
  'improvised',
  'unarmed',
  'natural',
] as const;

export const GRIP_RULES: Record<(typeof GRIPS)[number], string> = {
  'one-handed': 'Deals the celestial die.',
  'two-handed': 'Deals the celestial die and half the moon die.',
  'dual-wielded': 'Deals the celestial die and half the moon die.',
  ranged: 'Deals the celestial die.',
  improvised: 'Deals the celestial die.',
  unarmed: 'Deals the celestial die, a phase lower.',
  natural: 'Deals the celestial die.',
};

export const MOST_EXTRA_DICE = 12;
export const LARGEST_EXTRA_DIE = 20;

export const WeaponSchema = v.object({
  name: v.optional(text(80), 'Weapon'),
  grip: v.optional(v.picklist(GRIPS), 'one-handed'),
  min: v.optional(whole(1, 500), 1),
  max: v.optional(whole(1, 500), 1),
  /** A `torch` deals the table's d4 of fire in place of the celestial die. */
  deals: v.optional(v.picklist(['weapon', 'magic', 'fire', 'torch']), 'weapon'),
  /** A natural attack's damage dice after the first, which join the roll as bonus dice. */
  extraDice: v.optional(whole(0, MOST_EXTRA_DICE), 0),
  extraSides: v.optional(whole(2, LARGEST_EXTRA_DIE), 6),
});
export type Weapon = v.InferOutput<typeof WeaponSchema>;

export const weapon = (name: string, rest: Partial<Weapon> = {}): Weapon =>
  v.parse(WeaponSchema, { name, ...rest });

const shooting = (name: string, { min, max }: Reach) => weapon(name, { grip: 'ranged', min, max });

export const WEAPONS = {
  sword: weapon('Sword'),
  mace: weapon('Mace'),
  dagger: weapon('Dagger'),
  greataxe: weapon('Greataxe', { grip: 'two-handed' }),
  staff: weapon('Staff', { grip: 'two-handed' }),
  knives: weapon('Paired knives', { grip: 'dual-wielded' }),
  javelin: shooting('Javelin', REACHES.thrown),
  shortbow: shooting('Shortbow', REACHES.shortbow),
  longbow: shooting('Longbow', REACHES.longbow),
  lightCrossbow: shooting('Light crossbow', REACHES.lightCrossbow),
  heavyCrossbow: shooting('Heavy crossbow', REACHES.heavyCrossbow),
} as const;

export const FISTS = weapon('Unarmed', { grip: 'unarmed' });
export const IMPROVISED = weapon('Improvised weapon', { grip: 'improvised' });
export const TORCH = weapon('Torch', { grip: 'improvised', deals: 'torch' });

export const needsBothHands = ({ grip }: Weapon): boolean =>
  grip === 'two-handed' || grip === 'dual-wielded';

export const reachOf = ({ min, max, grip, deals }: Weapon): Reach =>
  weaponReach({
    min,
    max: Math.max(min, max),
    ranged: grip === 'ranged',
    magic: deals === 'magic',
  });

export const blowKind = ({ deals }: Weapon): Blow['kind'] => (deals === 'torch' ? 'fire' : deals);
