import type { Section } from '../sheet/sheet';

const POINTS = {
  Rolls: 'Roll a handful of d6. Any six succeeds, and four dice make it about an even chance.',
  'Your turn':
    'Go when you like. Split your three Action Dice among Attack, Move, Parry and a spell. A pile with a die on it also rolls its bonus dice.',
  Monsters:
    'One strikes back after each hero’s turn, with fewer dice each time. Hit it in melee and it must strike at you, until a hero misses.',
};

export const HOW_IT_PLAYS: Section = {
  title: 'How it plays',
  folded: true,
  entries: Object.entries(POINTS).map(([title, text]) => ({ kind: 'text', title, text })),
};
