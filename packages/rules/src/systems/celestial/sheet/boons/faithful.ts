import { unwritten, type Boon } from './boon';

const kind = 'faithful';

export const FAITHFUL = {
  bulwark: {
    name: 'Bulwark',
    kind,
    category: 'starting',
    text: 'A step each of hit die, armor and divine casting, and +2 to the divine cap.',
    grants: { hitDie: 1, armor: 1, divine: 1, divineCap: 2 },
  },
  priest: {
    name: 'Priest',
    kind,
    category: 'starting',
    text: 'A step of divine casting, and +4 to its cap.',
    grants: { divine: 1, divineCap: 4 },
  },
  paladin: {
    name: 'Paladin',
    kind,
    category: 'class',
    requires: 'bloodthirsty',
    text: 'A step of armor, and a bonus die on WIL saves for you and every ally within 6 tiles.',
    grants: { armor: 1 },
    again: { text: 'The aura helps with every save.' },
  },
  ranger: {
    name: 'Ranger',
    kind,
    category: 'class',
    requires: 'cunning',
    text: 'A spirit in the shape of an ordinary animal, whose hit dice and special abilities come to less than your Ranger level. It may change shape after a long rest.',
    again: { text: 'The shape may be a magical creature.' },
  },
  devoted: {
    name: 'Devoted',
    kind,
    category: 'class',
    requires: 'faithful',
    text: '+2 to your divine casting level, within its cap.',
    grants: { divineLevel: 2 },
    again: { text: 'The +2 becomes +3.', grants: { divineLevel: 1 } },
  },
  thaumaturge: unwritten('Thaumaturge', kind, 'wizened'),
  'deepening-faith': {
    name: 'Deepening Faith',
    kind,
    category: 'utility',
    limit: Infinity,
    text: '+2 to the divine cap.',
    grants: { divineCap: 2 },
  },
  'avatar-of-faith': {
    name: 'Avatar of Faith',
    kind,
    category: 'capstone',
    requires: kind,
    text: 'Once between long rests, pray in place of moving. For three turns damage waits, saves pass, weapon attacks have a bonus die and one spell up to level 3 is free. Allies within 12 tiles know no fear, and start their turns with 5 temporary hit points.',
  },
} as const satisfies Record<string, Boon>;
