import * as v from 'valibot';
import type { Reach } from '../../../contract';
import { REACHES } from '../../../mechanics';
import { WeaponSchema, type Weapon } from './sheet';

export const weapon = (name: string, damage: string, rest: Partial<Weapon> = {}): Weapon =>
  v.parse(WeaponSchema, { name, damage, ...rest });

const shooting = ({ min, max }: Reach) => ({ kind: 'ranged', ability: 'dex', min, max }) as const;

export const WEAPONS = {
  dagger: weapon('Dagger', '1d4+@dex', { ability: 'dex' }),
  shortsword: weapon('Shortsword', '1d6+@dex', { ability: 'dex' }),
  longsword: weapon('Longsword', '1d8+@str'),
  greataxe: weapon('Greataxe', '1d12+@str'),
  staff: weapon('Staff', '1d6+@str'),
  javelin: weapon('Javelin', '1d6+@str', { ...shooting(REACHES.thrown), ability: 'str' }),
  shortbow: weapon('Shortbow', '1d6+@dex', shooting(REACHES.shortbow)),
  longbow: weapon('Longbow', '1d8+@dex', shooting(REACHES.longbow)),
  lightCrossbow: weapon('Light crossbow', '1d8+@dex', shooting(REACHES.lightCrossbow)),
  heavyCrossbow: weapon('Heavy crossbow', '1d10+@dex', shooting(REACHES.heavyCrossbow)),
  ember: weapon('Ember dart', '1d8', { kind: 'magic', ability: 'int', max: 6, fire: true }),
} as const;
