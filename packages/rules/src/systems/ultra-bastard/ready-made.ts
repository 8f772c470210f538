import * as v from 'valibot';
import { DEMO_TOKENS, type ReadyMade } from '../../contract';
import { SheetSchema, type Sheet, type Weapon } from './sheet/sheet';
import { SPELLS } from './sheet/spells';
import { weapon, WEAPONS } from './sheet/weapons';

const hero = (fields: v.InferInput<typeof SheetSchema>): Sheet =>
  v.parse(SheetSchema, { made: 'all', level: 2, ...fields });

const monster = (
  level: number,
  hitPoints: number,
  armour: number,
  weapons: Record<string, Weapon>,
): Sheet =>
  hero({
    kind: 'monster',
    level,
    hitPoints,
    armour,
    save: 7 + level,
    weapons,
    held: Object.keys(weapons)[0],
  });

const { knife, sword, hatchet, spear, shortbow, stick, lightCrossbow } = WEAPONS;

export const READY_MADE: readonly ReadyMade<Sheet>[] = [
  {
    id: 'sellsword',
    role: 'fighter',
    summary: 'Mail, a bastard sword, a torch and three flasks of oil.',
    token: {
      ...DEMO_TOKENS.fighter,
      name: 'Hedda',
      icon: 'swordwoman',
      sheet: hero({
        scores: { str: 16, con: 14, int: 9 },
        hitPoints: 12,
        armour: 5,
        weapons: { sword, hatchet },
        held: 'sword',
        flasks: 3,
        skills: {
          doors: { name: 'Breaking down doors', bonus: 3 },
          war: { name: 'Soldiering', bonus: 1 },
        },
      }),
    },
  },
  {
    id: 'poacher',
    role: 'archer',
    summary: 'A shortbow that fires twice a round, and a knife to be afraid of.',
    token: {
      ...DEMO_TOKENS.archer,
      name: 'Tam',
      sheet: hero({
        scores: { str: 13, dex: 16, alr: 14 },
        hitPoints: 9,
        armour: 3,
        weapons: { shortbow, knife },
        held: 'shortbow',
        flasks: 2,
        skills: { sneak: { name: 'Sneaking', bonus: 3 }, snares: { name: 'Snares', bonus: 2 } },
      }),
    },
  },
  {
    id: 'hedge-mage',
    role: 'mage',
    summary: 'A book of three spells, one of them by heart, and a Dark Lantern.',
    token: {
      ...DEMO_TOKENS.mage,
      name: 'Orlo',
      sheet: hero({
        scores: { str: 8, int: 17, cha: 13 },
        hitPoints: 8,
        armour: 1,
        weapons: { stick: { ...stick, name: 'Staff' }, lightCrossbow },
        held: 'stick',
        flasks: 1,
        spells: { ...SPELLS, cinder: { ...SPELLS.cinder, memorised: true } },
        components: 9,
        skills: { lore: { name: 'Lore of the deep cities', bonus: 4 } },
      }),
    },
  },
  {
    id: 'goblin',
    role: 'goblin',
    summary: 'Its knife is filthy: save, or be infected.',
    token: {
      ...DEMO_TOKENS.goblin,
      sheet: monster(1, 4, 3, {
        knife: { ...knife, name: 'Rusty knife', infects: 'unless-saved' },
        shortbow,
      }),
    },
  },
  {
    id: 'scarecrow',
    role: 'scarecrow',
    summary: 'A pitchfork with reach. Fire does it double harm, and rolling will not put it out.',
    token: {
      ...DEMO_TOKENS.scarecrow,
      sheet: monster(3, 20, 1, { pitchfork: { ...spear, name: 'Pitchfork', throwable: false } }),
    },
  },
  {
    id: 'shade',
    role: 'shade',
    summary: 'A thing of darkness that steel cannot touch. Fire can.',
    token: {
      ...DEMO_TOKENS.shade,
      sheet: monster(2, 8, 3, { touch: weapon('Cold touch', 'light', { magic: true }) }),
    },
  },
  {
    id: 'midden-troll',
    summary: 'Its blows add 2 on the wounds table, and its bite festers.',
    token: {
      name: 'Midden troll',
      side: 'foes',
      icon: 'troll',
      size: 2,
      darkvision: 12,
      sheet: monster(6, 30, 4, {
        club: weapon('Gatepost', 'great', { long: true, woundBonus: 2 }),
        bite: weapon('Bite', 'light', { infects: 'always', festers: true }),
      }),
    },
  },
];
