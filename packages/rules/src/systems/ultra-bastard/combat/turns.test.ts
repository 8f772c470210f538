import { expect, test } from 'vitest';
import { upNext } from '../../../mechanics';
import { seedFor } from '../../../scenario';
import { d20, Duel } from '../testing';

test('under side initiative a tie is rolled again, and a side goes in its own order', () => {
  const table = new Duel('fighter', 'goblin', 5);
  table.place('friend', { owner: 'bo' }, 'archer');
  table.option('initiative', 'sides');
  table.play(
    'gm',
    { type: 'start-fight', tokens: ['hero', 'foe', 'friend'] },
    seedFor(d20(9), d20(9), d20(4)),
  );
  expect(upNext(table.view).map(({ id }) => id)).toEqual(['hero', 'friend']);
});
