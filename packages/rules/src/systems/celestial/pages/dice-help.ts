import { ABILITIES, ABILITY_NAMES, ABILITY_USES } from '../sheet/abilities';
import type { Section } from '../sheet/sheet';

const TOPICS = [
  [
    'Sun and moon',
    'Roll 2d6, add a modifier and try to reach the difficulty. The higher die is the sun, and the lower the moon.',
  ],
  [
    'The celestial die',
    'It says how well you did. Fall short and it is half the moon (new moon). Reach the difficulty and it is the moon (full moon). Beat it by the threshold and it is the sun (radiant). Boons can step it on to the sun plus half the moon (eclipse).',
  ],
  [
    'Attacks',
    "The difficulty is the target's defense, and the threshold its armor. A hit deals the celestial die, and 1 more for each point past defense and armor together.",
  ],
  [
    'Advantage and criticals',
    'With bonus dice you keep the best two, and with penalty dice the lowest. When all your kept dice show their top face, you keep another.',
  ],
] as const;

export const DICE_HELP: Section = {
  title: 'How the dice work',
  folded: true,
  entries: [
    ...TOPICS,
    ...ABILITIES.map((ability) => [ABILITY_NAMES[ability], ABILITY_USES[ability]] as const),
  ].map(([title, text]) => ({ kind: 'text', title, text })),
};
