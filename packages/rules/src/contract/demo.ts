import { SOURCE_PRESETS, type Token } from '../model';

/** The roles in the demo dungeon. Every system fills each of them. */
export const DEMO_ROLES = ['fighter', 'archer', 'mage', 'goblin', 'scarecrow', 'shade'] as const;
export type DemoRole = (typeof DEMO_ROLES)[number];

/** What the dungeon relies on in each role, whatever its sheet. */
export const DEMO_TOKENS = {
  fighter: { side: 'party', colour: '#f2b35b', light: SOURCE_PRESETS.torch },
  archer: { side: 'party', icon: 'bowman', colour: '#7ccf8a', darkvision: 6 },
  mage: {
    side: 'party',
    icon: 'wizard-face',
    colour: '#b79cf5',
    darksight: true,
    light: SOURCE_PRESETS.darkLantern,
  },
  goblin: { name: 'Goblin', side: 'foes', icon: 'goblin-head', darkvision: 12 },
  scarecrow: {
    name: 'Scarecrow',
    side: 'foes',
    icon: 'scarecrow',
    colour: '#d9a441',
    flammable: 'highly',
    fireDamage: 'vulnerable',
    darkvision: 12,
  },
  shade: {
    name: 'Shade',
    side: 'foes',
    icon: 'spectre',
    colour: '#8b6cf0',
    incorporeal: true,
    darksight: true,
  },
} as const satisfies Record<DemoRole, Partial<Token>>;
