import * as v from 'valibot';
import type { Reach } from '../../../contract';
import { REACHES, weaponReach } from '../../../mechanics';
import { byKey, WeaponSchema, type Actor, type Weapon } from './sheet';

export const weapon = (name: string, rest: Partial<Weapon> = {}): Weapon =>
  v.parse(WeaponSchema, { name, ...rest });

const shooting = (name: string, { min, max }: Reach) => weapon(name, { ranged: true, min, max });

export const WEAPONS = {
  sword: weapon('Sword'),
  dagger: weapon('Dagger'),
  staff: weapon('Staff'),
  javelin: shooting('Javelin', REACHES.thrown),
  shortbow: shooting('Shortbow', REACHES.shortbow),
  longbow: shooting('Longbow', REACHES.longbow),
  lightCrossbow: shooting('Light crossbow', REACHES.lightCrossbow),
  heavyCrossbow: shooting('Heavy crossbow', REACHES.heavyCrossbow),
} as const;

export const reachOf = ({ ranged, min, max, damage }: Weapon): Reach =>
  weaponReach({ min, max, ranged, magic: damage === 'magic' });

export type KeyedWeapon = readonly [key: string, weapon: Weapon];

/** What a creature attacks with from turn to turn. Nobody is ever without a way to. */
export function weaponsOf({ sheet }: Actor): KeyedWeapon[] {
  const weapons = byKey(sheet.weapons).filter(([, { tell }]) => tell === '');
  return weapons.length > 0 ? weapons : [['unarmed', weapon('Strike')]];
}

export const bossAttacksOf = ({ sheet }: Actor): KeyedWeapon[] =>
  byKey(sheet.weapons).filter(([, { tell }]) => tell !== '');

export function weaponSummary({ ranged, min, max, damage, radius }: Weapon): string {
  return [
    ranged ? `Range ${min}–${max}` : max > 1 ? `Melee, reach ${max}` : 'Melee',
    ...(damage === 'weapon' ? [] : [damage]),
    ...(radius > 0 ? [`radius ${radius}`] : []),
  ].join(', ');
}
