import { unwritten, type Boon } from './boon';

const kind = 'bloodthirsty';

export const BLOODTHIRSTY = {
  warrior: {
    name: 'Warrior',
    kind,
    category: 'starting',
    limit: 2,
    text: 'Heavier armor and a bigger hit die, a step of each.',
    grants: { armor: 1, hitDie: 1 },
  },
  skirmisher: {
    name: 'Skirmisher',
    kind,
    category: 'starting',
    text: 'Pick a bloodthirsty utility boon as a bonus.',
    grants: { bonusBoon: true },
  },
  knight: {
    name: 'Knight',
    kind,
    category: 'class',
    requires: 'bloodthirsty',
    text: 'Challenge a foe. Its blows hurt you less by half your Knight level, and once a turn you may answer its attack on an ally with one of your own.',
    again: { text: 'Challenge two foes at once, and attack them a phase higher.' },
  },
  enforcer: unwritten('Enforcer', kind, 'cunning'),
  sanctifier: {
    name: 'Sanctifier',
    kind,
    category: 'class',
    requires: 'faithful',
    text: 'Swear against one type of creature, and put it to flight as often as your Sanctifier level between long rests.',
    again: {
      text: 'Turn a phase higher, and destroy those with hit dice under half your Sanctifier level.',
    },
  },
  warmage: unwritten('Warmage', kind, 'wizened'),
  'combat-momentum': {
    name: 'Combat Momentum',
    kind,
    category: 'utility',
    text: 'Felling a foe with a weapon earns an attack on another, once a turn.',
  },
  overpower: {
    name: 'Overpower',
    kind,
    category: 'utility',
    text: 'For a penalty die, a melee hit also knocks the foe down. A big or steady one may get a save.',
  },
  'hamstring-shot': {
    name: 'Hamstring Shot',
    kind,
    category: 'utility',
    text: "For a penalty die, a ranged hit also halves the foe's speed for a minute, or until magic heals it.",
  },
  'reckless-swing': {
    name: 'Reckless Swing',
    kind,
    category: 'utility',
    text: 'For a penalty die, a melee hit deals 1 more for each of your bloodthirsty boons.',
  },
  'flashing-steel': {
    name: 'Flashing Steel',
    kind,
    category: 'utility',
    limit: Infinity,
    text: 'A further +1 to hit.',
    grants: { toHit: 1 },
  },
  'lord-of-war': {
    name: 'Lord of War',
    kind,
    category: 'capstone',
    requires: kind,
    text: 'War dice to match your hit dice. Spend one a turn to heal, to hit, to hit harder or to borrow a bloodthirsty boon.',
  },
} as const satisfies Record<string, Boon>;
