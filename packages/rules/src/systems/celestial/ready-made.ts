import { DEMO_TOKENS, type ReadyMade } from '../../contract';
import { SOURCE_PRESETS } from '../../model';
import type { Ability } from './sheet/abilities';
import type { BoonId } from './sheet/boons/catalogue';
import { makeSheet, type Decision, type Sheet } from './sheet/sheet';
import { weapon, WEAPONS } from './sheet/weapons';

const boon = (id: BoonId): Decision => ({ kind: 'boon', id });
const skill = (name: string): Decision => ({ kind: 'skill', name });
const raise = (ability: Ability): Decision => ({ kind: 'raise', ability });
const hp = (rolled: number): Decision => ({ kind: 'hit-points', rolled });

/** Each list holds one level's decisions. */
const hero = (levels: Decision[][], fields: Partial<Sheet>): Sheet =>
  makeSheet({
    swap: 'none',
    introduced: true,
    level: levels.length,
    decisions: levels.flat(),
    ...fields,
  });

const natural = (name: string, extraDice = 0, extraSides = 6) =>
  weapon(name, { grip: 'natural', extraDice, extraSides });

const { sword, mace, staff, knives, greataxe, javelin, shortbow } = WEAPONS;

const HEROES: readonly ReadyMade<Sheet>[] = [
  {
    id: 'knight',
    role: 'fighter',
    summary: 'A level 3 Knight in heavy armor, with a torch and three flasks of oil.',
    token: {
      ...DEMO_TOKENS.fighter,
      name: 'Aldith',
      icon: 'visored-helm',
      sheet: hero(
        [
          [boon('warrior'), boon('warrior'), skill('Athletics'), hp(7)],
          [raise('str'), hp(13)],
          [boon('knight'), hp(17)],
        ],
        {
          rolled: { str: 15, dex: 10, wil: 11 },
          pronouns: 'she/her',
          weapons: { sword, javelin },
          flasks: 3,
        },
      ),
    },
  },
  {
    id: 'ranger',
    role: 'archer',
    summary: 'A level 3 Ranger with a shortbow, a sneak attack and a hound to call.',
    token: {
      ...DEMO_TOKENS.archer,
      name: 'Wren',
      sheet: hero(
        [
          [boon('scrapper'), boon('expert'), boon('sneak-attack')].concat(
            ['Woodcraft', 'Woodcraft', 'Thievery'].map(skill),
            hp(5),
          ),
          [raise('dex'), hp(9)],
          [boon('ranger'), hp(7)],
        ],
        {
          rolled: { str: 11, dex: 15, wil: 10 },
          pronouns: 'they/them',
          weapons: { shortbow, knives },
          prepared: ['mend'],
          flasks: 2,
        },
      ),
    },
  },
  {
    id: 'witch',
    role: 'mage',
    summary: 'A level 3 Witch with fire to throw, a Dark Lantern and the sight to use it.',
    token: {
      ...DEMO_TOKENS.mage,
      name: 'Osric',
      sheet: hero(
        [
          [boon('adept'), boon('student'), ...['Lore', 'Lore', 'Persuasion'].map(skill), hp(4)],
          [raise('wil'), skill('Alchemy'), hp(7)],
          [boon('witch'), boon('skilled'), skill('Alchemy'), skill('Lore'), hp(5)],
        ],
        {
          rolled: { str: 9, dex: 13, wil: 15 },
          pronouns: 'he/him',
          weapons: { staff },
          prepared: ['cinder', 'starshot', 'drowse', 'veil'],
          flasks: 1,
        },
      ),
    },
  },
  {
    id: 'sanctifier',
    summary: 'A level 3 Sanctifier who heals the living and turns the undead.',
    token: {
      name: 'Maren',
      side: 'party',
      icon: 'sun-priest',
      colour: '#f5d06b',
      light: SOURCE_PRESETS.lantern,
      sheet: hero(
        [
          [boon('bulwark'), boon('priest'), skill('Lore'), skill('Medicine'), hp(5)],
          [raise('str'), hp(10)],
          [boon('sanctifier'), { kind: 'enemy', name: 'Undead' }, hp(12)],
        ],
        {
          rolled: { str: 12, dex: 9, wil: 14 },
          pronouns: 'she/her',
          weapons: { mace },
          shield: true,
          prepared: ['mend', 'rebuke', 'hush'],
        },
      ),
    },
  },
];

const MONSTERS: readonly ReadyMade<Sheet>[] = [
  {
    id: 'goblin',
    role: 'goblin',
    summary: 'One hit die, a sword and a bow.',
    token: {
      ...DEMO_TOKENS.goblin,
      sheet: makeSheet({
        monster: { armorClass: 7, maxHp: 4, save: 17 },
        weapons: { sword, shortbow },
      }),
    },
  },
  {
    id: 'skeleton',
    summary: 'Undead, and weak enough for any Sanctifier to turn.',
    token: {
      name: 'Skeleton',
      side: 'foes',
      icon: 'skeleton',
      darkvision: 12,
      sheet: makeSheet({
        monster: { armorClass: 7, maxHp: 5, type: 'undead' },
        weapons: { sword },
      }),
    },
  },
  {
    id: 'scarecrow',
    role: 'scarecrow',
    summary: 'Straw that fire harms twice over, and that rolling will not put out.',
    token: {
      ...DEMO_TOKENS.scarecrow,
      sheet: makeSheet({
        monster: { hitDice: 4, maxHp: 22, save: 14, type: 'construct' },
        weapons: { claws: natural('Claws', 1, 4) },
      }),
    },
  },
  {
    id: 'shade',
    role: 'shade',
    summary: 'Undead darkness. Steel passes through it, but fire and spells do not.',
    token: {
      ...DEMO_TOKENS.shade,
      sheet: makeSheet({
        monster: { armorClass: 7, hitDice: 2, maxHp: 10, save: 15, type: 'undead' },
        weapons: { touch: natural('Cold touch') },
      }),
    },
  },
  {
    id: 'ogre',
    summary: 'Two tiles wide, and hard to topple.',
    token: {
      name: 'Ogre',
      side: 'foes',
      icon: 'ogre',
      size: 2,
      darkvision: 12,
      sheet: makeSheet({
        monster: { armorClass: 5, hitDice: 4, maxHp: 19, save: 12, armor: 3 },
        weapons: { greataxe, javelin },
      }),
    },
  },
];

export const READY_MADE = [...HEROES, ...MONSTERS];
