import { unwritten, type Boon } from './boon';

const kind = 'wizened';

export const WIZENED = {
  adept: {
    name: 'Adept',
    kind,
    category: 'starting',
    text: 'A step of arcane casting, and +4 to its cap.',
    grants: { arcane: 1, arcaneCap: 4 },
  },
  student: {
    name: 'Student',
    kind,
    category: 'starting',
    text: 'A step of arcane casting, +2 to its cap, and a skill point.',
    grants: { arcane: 1, arcaneCap: 2, skillPoints: 1 },
  },
  spellblade: {
    name: 'Spellblade',
    kind,
    category: 'class',
    requires: 'bloodthirsty',
    text: 'Weave a spell into an attack, which lands a phase lower. You can do so as often as your Spellblade level between long rests.',
  },
  bard: {
    name: 'Bard',
    kind,
    category: 'class',
    requires: 'cunning',
    text: 'Bardic Inspiration: a d6 for each Bard level. Spend one on an ally who has heard you perform, as a bonus die, a phase step or healing.',
    again: {
      text: 'Bardic Epiphany: the dice are d8s, you may spend them on yourself, and a short rest tops them up to half your Bard level.',
    },
  },
  sage: unwritten('Sage', kind, 'faithful'),
  magus: {
    name: 'Magus',
    kind,
    category: 'class',
    requires: 'wizened',
    text: '+2 to your arcane casting level, within its cap.',
    grants: { arcaneLevel: 2 },
    again: { text: 'The +2 becomes +3.', grants: { arcaneLevel: 1 } },
  },
  'lifelong-scholar': {
    name: 'Lifelong Scholar',
    kind,
    category: 'utility',
    limit: Infinity,
    text: '+2 to the arcane cap.',
    grants: { arcaneCap: 2 },
  },
  'esoteric-wisdom': {
    name: 'Esoteric Wisdom',
    kind,
    category: 'capstone',
    requires: kind,
    text: 'Each long rest brings a random spell. Cast it at any level that you have slots for, with one more slot of each level kept for it alone.',
  },
} as const satisfies Record<string, Boon>;
