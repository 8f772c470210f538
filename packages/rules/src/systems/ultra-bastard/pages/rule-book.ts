import { ABILITY_CHOICES } from '../rolls/checks';
import type { Section, Table } from '../sheet/types';
import { controlsFor, list } from './entries';

export function describeBook({ book }: Table): Section[] {
  const { flag, choice } = controlsFor(book);
  return [
    {
      title: 'Optional rules',
      entries: [
        choice('initiative', 'Initiative', [
          { value: 'each', label: 'A d20 for each combatant' },
          { value: 'sides', label: 'A d20 for each side' },
        ]),
        flag('skills', 'Skills', 'The best one that applies is added to a check.'),
        flag('knives', 'Knives', "A knife's d4 is rolled again and added while it is even."),
        flag('reach', 'Reach', 'When two first meet in melee, a long weapon strikes first.'),
        flag(
          'emptyHands',
          'Empty hands',
          'Melee defence is at −2 with a small weapon, and at disadvantage with none.',
        ),
        flag(
          'quickBows',
          'Bows fire twice',
          'A shortbow then needs Strength 13, and a longbow 15.',
        ),
        flag('quickThrows', 'Minor weapons are thrown twice'),
        flag(
          'splinteredLimbs',
          'A limb for a life',
          'Once in a life, a hero may lose a limb in place of dying.',
        ),
        flag(
          'exactlyZero',
          'Exactly zero',
          'A hero left at exactly 0 by an attack gains a hit point once healed.',
        ),
        flag(
          'encumbrance',
          'Count slots for components',
          'One slot holds enough for three spells.',
        ),
      ],
    },
    {
      title: 'Moves',
      entries: [
        {
          kind: 'text',
          text: 'Bargain is always there. Add others as play reveals them; every seat can read these.',
        },
        list(['moves', 'move'], book.moves, (move, controls) => ({
          summary: move.available ? `2d6 + ${move.ability.toUpperCase()}` : 'not available',
          entries: [
            controls.text('name', 'Name'),
            controls.choice('ability', 'Adds', ABILITY_CHOICES),
            controls.text('when', 'When', undefined, true),
            controls.text('full', 'On 10 or more', undefined, true),
            controls.text('partial', 'On 7 to 9', undefined, true),
            controls.text('miss', 'On 6 or less', undefined, true),
            controls.flag('available', 'Available here and now'),
            controls.flag('once', 'It happens only once'),
          ],
        })),
      ],
    },
  ];
}
