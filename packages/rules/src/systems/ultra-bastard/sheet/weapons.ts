import * as v from 'valibot';
import type { Reach } from '../../../contract';
import { REACHES } from '../../../mechanics';
import { WeaponSchema, type Weapon, type WeaponType } from './sheet';

interface WeaponRule {
  readonly label: string;
  readonly die: number;
  /** Only a weapon that shoots has one. */
  readonly reach?: Reach;
  readonly loads?: 'standing-still' | 'whole-turn';
  /** What it takes to draw it, under the optional rule that lets it fire twice. */
  readonly strength?: number;
}

export const WEAPON_RULES: Record<WeaponType, WeaponRule> = {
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

export const WEAPONS = {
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

export const shoots = (weapon: Weapon): boolean => WEAPON_RULES[weapon.type].reach !== undefined;
