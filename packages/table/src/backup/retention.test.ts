import { expect, test } from 'vitest';
import { expired, KEPT } from './retention';

/** Takes them one by one, as a browser does, and gives those that are left. */
function keptOf(oldestFirst) {
  return oldestFirst.reduce((kept, next) => {
    const doomed = expired([next, ...kept]);
    return [next, ...kept].filter((one) => !doomed.includes(one));
  }, []);
}

const evening = (week) =>
  Array.from({ length: 24 }, (_, i) => ({
    at: new Date(2030, 0, 1 + week * 7, 19, i * 10).getTime(),
    cause: 'timer',
  }));

test('two years of weekly play keep the last two hours, 14 evenings and 12 months', () => {
  const weeks = Array.from({ length: 104 }, (_, week) => evening(week));
  const kept = keptOf(weeks.flat());
  expect(kept.slice(0, 12)).toEqual(weeks[103].slice(-12).reverse());
  expect(kept.slice(12, 25)).toEqual(
    weeks
      .slice(90, 103)
      .map((taken) => taken[23])
      .reverse(),
  );
  expect(new Set(kept.map(({ at }) => new Date(at).getMonth())).size).toBe(12);
  expect(kept).toHaveLength(33);
});

test('automatic ones never push out those taken by hand or before going back', () => {
  const own = [
    { at: 1, cause: 'by-hand' },
    { at: 2, cause: 'going-back' },
    { at: 3, cause: 'set-aside' },
  ];
  const weeks = Array.from({ length: 60 }, (_, week) => evening(week));
  expect(keptOf([...own, ...weeks.flat()]).slice(-3)).toEqual(own.toReversed());
});

test('going back over and over is bounded too', () => {
  const taken = Array.from({ length: 30 }, (_, at) => ({ at, cause: 'going-back' }));
  expect(keptOf(taken)).toEqual(taken.slice(-KEPT.rescues).reverse());
});
