import { expect, test } from 'vitest';
import { unwrap } from '../../../data/result';
import { WEAPONS } from '../sheet/weapons';
import { d20, Duel } from '../testing';
import { knifeOdds } from './damage';

test.each([
  ['cosh', 'one-handed', 4, 3],
  ['rapier', 'one-handed', 6, 0],
  ['hatchet', 'one-handed', 6, 3],
  ['hatchet', 'thrown', 6, 0],
  ['sword', 'one-handed', 8, 3],
  ['sword', 'two-handed', 10, 3],
  ['spear', 'thrown', 8, 0],
  ['maul', 'one-handed', 12, 3],
  ['lightCrossbow', 'shot', 6, 0],
  ['heavyCrossbow', 'shot', 12, 0],
  ['shortbow', 'shot', 6, 0],
  ['longbow', 'shot', 8, 0],
])('a %s, %s, deals d%i + %i at Strength 16', (key, grip, sides, bonus) => {
  const table = new Duel('fighter', 'scarecrow', grip.includes('handed') ? 1 : 3);
  table.write('weapons.it', WEAPONS[key]);
  const { dice } = unwrap(table.try(`attack:it:${grip}`, d20(20), [sides, 3]));
  expect([dice[1].sides, table.token('foe').damage]).toEqual([sides, 3 + bonus]);
});

test('an attack hits on a total equal to the armour class', () => {
  const table = new Duel();
  unwrap(table.try('attack:sword:one-handed', d20(5)));
  expect(table.token('foe').damage).toBe(0);
  unwrap(table.try('attack:sword:one-handed', d20(6), [8, 1]));
  expect(table.token('foe').damage).toBe(4);
});

test('a throw hits with the better of STR and DEX', () => {
  const label = (hero, key) =>
    unwrap(new Duel(hero).try(`attack:${key}:thrown`)).card.lines[0].parts[1].label;
  expect([label('fighter', 'hatchet'), label('archer', 'knife')]).toEqual(['STR', 'DEX']);
});

test('a knife goes on while it is even, for a mean of 5', () => {
  const table = new Duel('archer');
  unwrap(table.try('attack:knife:one-handed', d20(20), [4, 4], [4, 2], [4, 3]));
  expect(table.token('foe').damage).toBe(9);
  expect(knifeOdds().mean).toBeCloseTo(5, 9);
  table.option('knives', false);
  expect(unwrap(table.try('attack:knife:one-handed', d20(20), [4, 4])).dice).toHaveLength(2);
});

test('a turn has one attack, or two from a bow under its switch', () => {
  const shots = (quickBows) => {
    const table = new Duel('archer', 'scarecrow', 5);
    table.option('quickBows', quickBows);
    table.fight();
    return [1, 2, 3].map(() => table.try('attack:shortbow:shot', d20(1)).ok);
  };
  expect([shots(true), shots(false)]).toEqual([
    [true, true, false],
    [true, false, false],
  ]);
});

test('that switch asks for Strength', () => {
  const table = new Duel('archer', 'scarecrow', 5);
  table.write('scores.str', 12);
  expect(table.try('attack:shortbow:shot')).toMatchObject({
    error: 'hero needs Strength 13 to draw the Shortbow.',
  });
});

test('nobody shoots while a conscious enemy is next to them', () => {
  const table = new Duel('archer');
  expect(table.try('attack:shortbow:shot')).toMatchObject({
    error: 'hero is engaged in melee with foe.',
  });
  table.play('gm', { type: 'hit-points', token: 'foe', by: -99 });
  expect(table.forecast('attack:shortbow:shot')['Range penalty']).toBe('−1d4, 1 tile too close');
});

test('a light crossbow cannot be loaded on a turn with a move in it', () => {
  const table = new Duel('mage', 'scarecrow', 6);
  table.fight();
  unwrap(table.try('attack:lightCrossbow:shot', d20(1)));
  unwrap(table.try('load:lightCrossbow'));
  table.walk('hero', 3);
  expect(table.sheet().weapons.lightCrossbow.loaded).toBe(false);
  expect(table.try('load:lightCrossbow')).toMatchObject({ error: 'hero has moved this turn.' });
});

test('a heavy crossbow takes the whole turn to load', () => {
  const table = new Duel('fighter', 'scarecrow', 6);
  table.write('weapons.it', { ...WEAPONS.heavyCrossbow, loaded: false });
  table.fight();
  expect(table.try('attack:it:shot')).toMatchObject({
    error: 'The Heavy crossbow is not loaded.',
  });
  unwrap(table.try('load:it'));
  expect([table.state.fight.active, table.sheet().weapons.it.loaded]).toEqual(['foe', true]);
});

test('undoing a move gives back the loading that it spoiled, but not in a later turn', () => {
  const table = new Duel('mage', 'scarecrow', 6);
  const isLoaded = () => table.sheet().weapons.lightCrossbow.loaded;
  table.fight();
  unwrap(table.try('attack:lightCrossbow:shot', d20(1)));
  unwrap(table.try('load:lightCrossbow'));
  table.walk('hero', 3);
  table.walk('hero', 4);
  table.stepBack('hero');
  expect([isLoaded(), table.sheet().turn.moved]).toEqual([false, true]);
  table.stepBack('hero');
  expect([isLoaded(), table.sheet().turn.moved]).toEqual([true, false]);
  table.walk('hero', 3);
  table.endTurn();
  table.stepBack('hero');
  expect(isLoaded()).toBe(false);
});

test.each([
  [
    'knife',
    'one-handed',
    '2d6',
    [
      [6, 2],
      [6, 4],
    ],
    6,
  ],
  ['knife', 'thrown', '7', [], 7],
  ['knife', 'one-handed', '1d4+2', [[4, 3]], 5],
  [
    'knife',
    'one-handed',
    'd4 + 1d6',
    [
      [4, 4],
      [6, 5],
      [4, 1],
    ],
    10,
  ],
  [
    'knife',
    'one-handed',
    '1d4 piercing',
    [
      [4, 2],
      [4, 1],
    ],
    3,
  ],
  ['knife', 'one-handed', '1d40', [[40, 2]], 2],
  ['sword', 'one-handed', '1d8+1', [[8, 8]], 9 + 3],
  ['sword', 'two-handed', '1d8+1', [[10, 10]], 11 + 3],
  [
    'sword',
    'two-handed',
    '2d8',
    [
      [10, 1],
      [10, 10],
    ],
    11 + 3,
  ],
  [
    'sword',
    'two-handed',
    '2d6',
    [
      [6, 1],
      [6, 2],
    ],
    3 + 3,
  ],
])('a %s, %s, rolls its own damage of %s', (key, grip, damage, faces, dealt) => {
  const table = new Duel();
  table.write('weapons.it', { ...WEAPONS[key], damage, toHit: 20 });
  const { dice } = unwrap(table.try(`attack:it:${grip}`, d20(10), ...faces));
  expect(dice.slice(1).map(({ sides }) => sides)).toEqual(faces.map(([sides]) => sides));
  expect(table.token('foe').damage).toBe(dealt);
});

test("a knife's own damage is in its forecast", () => {
  const table = new Duel();
  table.write('weapons.it', { ...WEAPONS.knife, damage: '1d4+1d6', toHit: 20 });
  expect(table.forecast('attack:it:one-handed')['Expected damage']).toBe('8.5');
});

test('a knife that is made a bow is no longer a knife', () => {
  const table = new Duel('fighter', 'scarecrow', 3);
  table.write('weapons.it', { ...WEAPONS.knife, type: 'longbow' });
  expect(unwrap(table.try('attack:it:shot', d20(20))).dice[1].sides).toBe(8);
});

test('an attack is a check, and takes a skill', () => {
  expect(new Duel().forecast('attack:sword:one-handed', { skills: ['war'] })['Chance to hit']).toBe(
    '80%',
  );
});

test.each([
  ['loading a light crossbow', (table) => unwrap(table.try('load:lightCrossbow'))],
  ['looking up a spell', (table) => unwrap(table.try('look-up:lull'))],
])('%s leaves no time to stop, drop and roll', (_, act) => {
  const table = new Duel('mage', 'goblin', 6);
  table.place('hero', { owner: 'ann', burning: true }, 'mage');
  table.write('weapons.lightCrossbow.loaded', false);
  table.fight();
  act(table);
  expect(table.try('drop-and-roll').error).toMatch(/^hero has acted this turn/);
});
