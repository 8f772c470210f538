import type { Gauge } from '../../../contract';
import { done } from '../../../data/result';
import { diceCount } from '../rolls/pool';
import type { Offer, Table } from '../sheet/sheet';
import { isRoundFresh, updateRound } from './round';

const SETBACKS = [
  'One of them runs for help.',
  'They bar a door.',
  'They seize the high ground.',
  'They surround the party.',
];

export const surpriseOffer = (table: Table): Offer => ({
  id: 'surprise',
  label: 'Surprise the party',
  group: 'The dungeon',
  hint: 'They took a known risk, and the monsters gain an edge before anyone acts.',
  blocked:
    table.state.fight?.round === 1 && isRoundFresh(table) ? undefined : 'Only as a fight begins.',
  fields: [
    {
      id: 'setback',
      label: 'What the monsters do',
      kind: 'choice',
      value: '0',
      choices: SETBACKS.map((label, i) => ({ value: String(i), label })),
    },
    { id: 'own', label: 'Or in your own words', kind: 'text', value: '' },
    {
      id: 'penalty',
      label: 'Attack dice lost',
      hint: 'By each hero, this round',
      kind: 'number',
      value: 0,
      min: 0,
      max: 2,
    },
  ],
  run(play, input) {
    const setback = input.text('own').trim() || (SETBACKS[input.number('setback')] ?? '');
    const penalty = input.number('penalty');
    play.title('The party is surprised');
    play.say(setback, 'bad');
    if (penalty > 0) play.say(`Each hero attacks with ${diceCount(penalty)} fewer this round.`);
    updateRound(play, () => ({ surprise: { setback, penalty } }));
    return done;
  },
});

export function surpriseGauges({ book }: Table): Gauge[] {
  const { surprise } = book.round;
  return surprise ? [{ label: 'Surprised', text: surprise.setback }] : [];
}
