import { BLOODTHIRSTY } from './bloodthirsty';
import type { Boon } from './boon';
import { CUNNING } from './cunning';
import { FAITHFUL } from './faithful';
import { WIZENED } from './wizened';

const ALL = { ...BLOODTHIRSTY, ...CUNNING, ...FAITHFUL, ...WIZENED };

export type BoonId = keyof typeof ALL;
export const BOONS: Readonly<Record<BoonId, Boon>> = ALL;
export const BOON_IDS = Object.keys(ALL) as BoonId[];

export const UNWRITTEN_IDS = [
  'enforcer',
  'warmage',
  'shade',
  'friar',
  'thaumaturge',
  'sage',
] as const satisfies readonly BoonId[];

export const asUnwritten = (id: BoonId) => UNWRITTEN_IDS.find((other) => other === id);
