import * as v from 'valibot';
import { DEMO_TOKENS, type ReadyMade } from '../../contract';
import { SheetSchema, type Sheet } from './sheet/sheet';
import { SPELLS } from './sheet/spells';
import { weapon, WEAPONS } from './sheet/weapons';

const sheet = (fields: v.InferInput<typeof SheetSchema>): Sheet => v.parse(SheetSchema, fields);
const { sword, dagger, staff, javelin, shortbow } = WEAPONS;
const AVERAGE = { str: 4, dex: 4, con: 4, int: 4, wis: 4, cha: 4 };

export const READY_MADE: readonly ReadyMade<Sheet>[] = [
  {
    id: 'gatekeeper',
    role: 'fighter',
    summary: 'Goes first and takes the blows, with a shield, a torch and oil.',
    token: {
      ...DEMO_TOKENS.fighter,
      name: 'Maud',
      icon: 'swordwoman',
      sheet: sheet({
        level: 3,
        calling: 'fighter',
        stats: { ...AVERAGE, str: 5, int: 3 },
        skills: { gatekeeper: { name: 'Gatekeeper', background: 4 } },
        attack: 3,
        armour: 'heavy',
        shield: true,
        weapons: { sword },
        flasks: 3,
      }),
    },
  },
  {
    id: 'poacher',
    role: 'archer',
    summary: 'Light on his feet, with a shortbow and eyes for the dark.',
    token: {
      ...DEMO_TOKENS.archer,
      name: 'Perrin',
      sheet: sheet({
        level: 3,
        calling: 'adventurer',
        stats: { ...AVERAGE, dex: 5, cha: 3 },
        skills: {
          poacher: { name: 'Poacher', background: 3 },
          locksmith: { name: 'Locksmith', background: 1 },
        },
        attack: 2,
        move: 1,
        armour: 'light',
        weapons: { shortbow, dagger },
        flasks: 2,
      }),
    },
  },
  {
    id: 'astronomer',
    role: 'mage',
    summary: 'Three Magic Dice, a Dark Lantern and the sight to use it.',
    token: {
      ...DEMO_TOKENS.mage,
      name: 'Oriel',
      sheet: sheet({
        level: 3,
        calling: 'wizard',
        stats: { ...AVERAGE, int: 5, str: 3 },
        skills: { astronomer: { name: 'Astronomer', background: 4 } },
        armour: 'robes',
        weapons: { staff },
        magicDice: 3,
        spells: SPELLS,
        flasks: 1,
      }),
    },
  },
  {
    id: 'goblin',
    role: 'goblin',
    summary: 'A minion: one hit fells it, but its kind strike twice for each hero’s turn.',
    token: {
      ...DEMO_TOKENS.goblin,
      sheet: sheet({ level: 1, traits: ['minion'], weapons: { dagger, javelin } }),
    },
  },
  {
    id: 'goblin-captain',
    summary: 'A leader, and smart enough to see through a bait.',
    token: {
      name: 'Goblin captain',
      side: 'foes',
      icon: 'goblin',
      darkvision: 12,
      sheet: sheet({ level: 1, traits: ['leader', 'smart'], weapons: { sword, shortbow } }),
    },
  },
  {
    id: 'scarecrow',
    role: 'scarecrow',
    summary: 'Fire does it double harm, and rolling will not put it out.',
    token: {
      ...DEMO_TOKENS.scarecrow,
      sheet: sheet({ level: 4, stats: { dex: 3 }, weapons: { sickle: weapon('Sickle') } }),
    },
  },
  {
    id: 'shade',
    role: 'shade',
    summary: 'Steel passes through it. Fire and spells do not.',
    token: {
      ...DEMO_TOKENS.shade,
      sheet: sheet({
        level: 2,
        traits: ['smart'],
        weapons: { touch: weapon('Cold touch', { damage: 'magic' }) },
      }),
    },
  },
  {
    id: 'ogre',
    summary: 'Clumsy: seven dice on its first swing, three on its second, then none.',
    token: {
      name: 'Ogre',
      side: 'foes',
      icon: 'ogre',
      size: 2,
      darkvision: 12,
      sheet: sheet({
        level: 4,
        traits: ['clumsy'],
        stats: { str: 6, dex: 3, int: 2 },
        weapons: { club: weapon('Club') },
      }),
    },
  },
  {
    id: 'wyrm',
    summary: 'A boss, whose fiery breath comes a round after its warning.',
    token: {
      name: 'Cinder wyrm',
      side: 'foes',
      icon: 'dragon-head',
      size: 2,
      darkvision: 12,
      flammable: 'no',
      fireDamage: 'resistant',
      sheet: sheet({
        level: 7,
        traits: ['boss', 'smart'],
        stats: { str: 6, con: 5 },
        weapons: {
          jaws: weapon('Jaws'),
          breath: weapon('Furnace breath', {
            ranged: true,
            max: 6,
            damage: 'fire',
            radius: 1,
            tell: 'Its throat begins to glow like a forge.',
          }),
        },
      }),
    },
  },
];
