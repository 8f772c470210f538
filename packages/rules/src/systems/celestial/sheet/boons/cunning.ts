import { unwritten, type Boon } from './boon';

const kind = 'cunning';

export const CUNNING = {
  scrapper: {
    name: 'Scrapper',
    kind,
    category: 'starting',
    text: 'A bigger hit die and heavier armor, a step of each.',
    grants: { armor: 1, hitDie: 1 },
  },
  expert: {
    name: 'Expert',
    kind,
    category: 'starting',
    text: 'Pick a cunning utility boon as a bonus.',
    grants: { bonusBoon: true },
  },
  scout: {
    name: 'Scout',
    kind,
    category: 'class',
    requires: 'bloodthirsty',
    text: 'Attack partway through a move and then carry on. Nobody can follow your trail.',
    again: { text: 'Attack even after a double move, a phase lower.' },
  },
  shade: unwritten('Shade', kind, 'cunning'),
  friar: unwritten('Friar', kind, 'faithful'),
  witch: {
    name: 'Witch',
    kind,
    category: 'class',
    requires: 'wizened',
    text: 'A small, clever familiar that talks with you and lends you its senses within 60 tiles. Its hit points are your Witch level.',
    again: { text: 'Cast spells from where it stands, while it is within 12 tiles.' },
  },
  finesse: {
    name: 'Finesse',
    kind,
    category: 'utility',
    text: 'One-handed and unarmed attacks use DEX where that beats STR.',
  },
  'sneak-attack': {
    name: 'Sneak Attack',
    kind,
    category: 'utility',
    text: 'A weapon attack with advantage keeps three dice.',
  },
  'street-fighter': {
    name: 'Street Fighter',
    kind,
    category: 'utility',
    text: 'Bare hands and improvised weapons strike as a pair of weapons does.',
  },
  'slow-blade': {
    name: 'The Slow Blade',
    kind,
    category: 'utility',
    text: 'A dual-wielded attack that misses still deals half the moon die.',
  },
  skilled: {
    name: 'Skilled',
    kind,
    category: 'utility',
    limit: Infinity,
    text: 'One more skill point.',
    grants: { skillPoints: 1 },
  },
  'savants-touch': {
    name: "Savant's Touch",
    kind,
    category: 'capstone',
    requires: kind,
    text: 'A skill point that you can move once between rests. The skill that holds it keeps three dice.',
  },
} as const satisfies Record<string, Boon>;
