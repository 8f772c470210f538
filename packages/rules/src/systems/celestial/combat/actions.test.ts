import { describe, expect, test } from 'vitest';
import { seedFor } from '../../../scenario';
import { weapon } from '../sheet/weapons';
import { CelestialScenario, rollsOf, sheetWith } from '../testing';

describe('stop, drop and roll', () => {
  const BOONS = [
    'warrior',
    'priest',
    'sanctifier',
    'finesse',
    'knight',
    'overpower',
    'flashing-steel',
    'lord-of-war',
  ];

  function burning() {
    const sheet = { ...sheetWith(BOONS, 10), prepared: ['mend'], flasks: 1 };
    const scenario = new CelestialScenario().hero('hero', sheet, { burning: true }).monster('orc');
    scenario.fight('hero', 'orc');
    return scenario;
  }

  test.each([
    ['attack:sword', 'orc'],
    ['unarmed', 'orc'],
    ['cast:mend', 'hero'],
    ['douse', 'orc'],
    ['turn'],
    ['second-wind', undefined, { breathe: true }],
  ])('is refused after %s', (...action) => {
    const scenario = burning();
    scenario.do('hero', ...action);
    expect(scenario.try('hero', 'drop-and-roll').error).toMatch(/has acted this turn/);
  });

  test.each([['challenge', 'orc'], ['second-wind'], ['save:dex']])(
    'is allowed after %s, which is no action',
    (...free) => {
      const scenario = burning();
      scenario.do('hero', ...free);
      scenario.do('hero', 'drop-and-roll');
      expect(scenario.token('hero').burning).toBe(false);
    },
  );
});

test('a magic sword reaches past its maximum at the range penalty, and no other sword does', () => {
  const weapons = Object.fromEntries(
    ['magic', 'fire', 'weapon'].map((deals) => [deals, weapon('Sword', { deals })]),
  );
  const scenario = new CelestialScenario()
    .hero('hero', { ...sheetWith(['adept', 'priest']), weapons })
    .monster('orc', {}, { col: 3 });
  for (const mundane of ['fire', 'weapon'])
    expect(scenario.try('hero', `attack:${mundane}`, 'orc').error).toMatch(/this reaches 1/);
  expect(scenario.forecast('hero', 'attack:magic', 'orc').lines).toContainEqual({
    label: 'Range penalty',
    value: '−2d4, 2 tiles too far',
  });
  const hit = scenario.do(
    'hero',
    'attack:magic',
    'orc',
    {},
    seedFor([6, 6], [6, 5], [4, 1], [4, 2]),
  );
  expect(rollsOf(hit).map(({ total }) => total)).toEqual([11, 8, 3]);
  expect(scenario.token('orc').damage).toBe(5);
});
