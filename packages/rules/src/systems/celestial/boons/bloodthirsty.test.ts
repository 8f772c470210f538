import { describe, expect, test } from 'vitest';
import { seedFor } from '../../../scenario';
import { buildOf, hitDiceOf } from '../sheet/build';
import { armor, armorProficiency, levelIn, toHit } from '../sheet/stats';
import { usesLeft } from '../sheet/uses';
import { CelestialScenario, rollsOf, sheetWith, sixes } from '../testing';

const facing = (boons, level = 1) =>
  new CelestialScenario().hero('hero', sheetWith(boons, level)).monster('orc');
const withBonus = (id) => facing(['skirmisher', id, 'adept']);
const KNIGHT_TWICE = ['warrior', 'adept', 'knight', 'finesse', 'knight', 'overpower'];

test('Warrior, twice, and the first class boon each step armor and the hit die', () => {
  const steps = (sheet) => [armorProficiency(sheet), hitDiceOf(buildOf(sheet)).sides];
  expect(steps(sheetWith(['warrior', 'adept']))).toEqual(['light', 6]);
  expect(steps(sheetWith(['warrior', 'warrior']))).toEqual(['medium', 8]);
  expect(steps(sheetWith(['warrior', 'warrior', 'knight'], 3))).toEqual(['heavy', 10]);
  expect(steps(sheetWith(KNIGHT_TWICE, 7))).toEqual(['medium', 8]);
});

test("Flashing Steel gives +1, and its kind's +1 too unless it is Skirmisher's bonus", () => {
  const sheet = sheetWith(['skirmisher', 'flashing-steel', 'adept', 'magus', 'flashing-steel'], 5);
  expect(toHit(sheet).map(({ label, value }) => `${value} ${label}`)).toEqual([
    '1 Skirmisher (bloodthirsty)',
    '2 Flashing Steel',
    '1 Flashing Steel (bloodthirsty)',
  ]);
});

test("a class boon's level is the hit dice, and after a second taking the character level", () => {
  expect(levelIn(sheetWith(KNIGHT_TWICE.slice(0, 4), 6), 'knight')).toBe(4);
  expect(levelIn(sheetWith(KNIGHT_TWICE, 7), 'knight')).toBe(7);
});

describe('Knight', () => {
  function challenge() {
    const scenario = facing(['warrior', 'adept', 'knight'], 3)
      .hero('ally', sheetWith(['adept', 'priest']), { row: 1 })
      .monster('rat', {}, { col: 1, row: 1 });
    scenario.do('hero', 'challenge', 'orc');
    return scenario;
  }

  test("takes half its level off the challenged foe's blows, and no other's", () => {
    const scenario = challenge();
    expect(scenario.dealt('orc', 'attack:sword', 'hero', sixes(4, 3))).toBe(2);
    expect(scenario.dealt('rat', 'attack:sword', 'hero', sixes(4, 3))).toBe(3);
    expect(scenario.asked).toEqual([]);
  });

  test('answers an attack on an ally, once a turn', () => {
    const scenario = challenge();
    scenario.fight('hero', 'orc');
    scenario.do('orc', 'attack:sword', 'ally', {}, sixes(1, 1));
    expect(scenario.answer('attack:sword', undefined, {}, sixes(3, 3)).ok).toBe(true);
    expect(scenario.token('orc').damage).toBe(3);
    scenario.do('orc', 'attack:sword', 'ally', {}, sixes(1, 1));
    expect(scenario.asked).toEqual([]);
    scenario.endTurn();
    scenario.do('orc', 'attack:sword', 'ally', {}, sixes(1, 1));
    expect(scenario.asked).toEqual(['riposte']);
  });

  test('holds through a flask that catches the foe, and ends on attacking another or resting', () => {
    const scenario = challenge();
    const challenged = () => scenario.actor('hero').sheet.challenged;
    expect(scenario.try('hero', 'challenge', 'rat').error).toMatch(/already in single combat/);
    scenario.play('gm', { type: 'sheet', token: 'hero', path: ['flasks'], value: 1 });
    expect(scenario.act('hero', { offer: 'flask', tile: { col: 2, row: 0 } }).ok).toBe(true);
    expect(challenged()).toEqual(['orc']);
    scenario.do('hero', 'attack:sword', 'rat');
    expect(challenged()).toEqual([]);
    scenario.do('hero', 'challenge', 'rat');
    scenario.rest('short');
    expect(challenged()).toEqual([]);
  });

  test('taken twice, challenges two and attacks them a phase higher', () => {
    const scenario = facing(KNIGHT_TWICE, 7).monster('rat', {}, { row: 1 });
    scenario.do('hero', 'challenge', 'orc rat');
    const [attack, damage] = rollsOf(scenario.do('hero', 'attack:sword', 'rat', {}, sixes(4, 2)));
    expect([attack.emblem, damage.total]).toEqual(['eclipse', 5]);
  });
});

describe('Sanctifier', () => {
  function crypt(boons, level, hitDice) {
    const scenario = facing(boons, level);
    hitDice.forEach((count, i) =>
      scenario.monster(`m${i}`, { hitDice: count, type: 'undead' }, { col: 3 + i }),
    );
    const fates = () =>
      hitDice.map((_, i) =>
        scenario.hp(`m${i}`) === 0 ? 'destroyed' : scenario.conditions(`m${i}`).join(),
      );
    return { scenario, fates };
  }

  test('turns its celestial die plus its level in hit dice, the weakest first, and none above its level', () => {
    const { scenario, fates } = crypt(['priest', 'adept', 'sanctifier'], 3, [2, 1, 3, 2, 1]);
    scenario.do('hero', 'turn', undefined, {}, sixes(3, 3));
    expect(fates()).toEqual(['fleeing', 'fleeing', '', '', 'fleeing']);
    scenario.do('hero', 'turn', undefined, {}, seedFor([6, 6], [6, 6]));
    expect(fates()).toEqual(['fleeing', 'fleeing', '', 'fleeing', 'fleeing']);
    expect(scenario.conditions('orc')).toEqual([]);
    expect(scenario.try('hero', 'turn').error).toMatch(/until a long rest/);
    scenario.rest('long');
    expect(usesLeft(scenario.actor('hero').sheet, 'sanctifier')).toBe(2);
  });

  test('taken twice, turns a phase higher and destroys those under half its level', () => {
    const boons = ['priest', 'adept', 'sanctifier', 'finesse', 'sanctifier', 'overpower'];
    const { scenario, fates } = crypt(boons, 8, [3, 4, 4]);
    scenario.do('hero', 'turn', undefined, {}, sixes(3, 3));
    expect(fates()).toEqual(['destroyed', 'fleeing', 'fleeing']);
  });

  test('does not round that half, so at level 7 it destroys 3 hit dice', () => {
    const boons = ['priest', 'adept', 'sanctifier', 'finesse', 'sanctifier', 'overpower'];
    const { scenario, fates } = crypt(boons, 7, [3, 4]);
    scenario.do('hero', 'turn', undefined, {}, sixes(3, 3));
    expect(fates()).toEqual(['destroyed', 'fleeing']);
  });
});

test('Combat Momentum attacks another foe after a kill, once a turn', () => {
  const scenario = withBonus('combat-momentum');
  for (const id of ['a', 'b']) scenario.monster(id, { maxHp: 1 }, { row: 1 });
  scenario.fight('hero', 'orc');
  scenario.do('hero', 'attack:sword', 'a', {}, sixes(4, 4));
  expect(scenario.answer('attack:sword', 'a').error).toMatch(/another foe/);
  scenario.answer('attack:sword', 'b', {}, sixes(4, 4));
  expect([scenario.hp('b'), scenario.asked]).toEqual([0, []]);
});

test('Overpower trips for a penalty die, and a big foe saves against the attack roll', () => {
  const scenario = withBonus('overpower').monster('ogre', { save: 20 }, { row: 1, size: 2 });
  expect(scenario.dealt('hero', 'attack:sword', 'orc', sixes(6, 4, 3), { overpower: true })).toBe(
    3,
  );
  expect(scenario.conditions('orc')).toEqual(['prone']);
  for (const [save, conditions] of [
    [sixes(4, 4), []],
    [sixes(4, 3), ['prone']],
  ]) {
    scenario.do('hero', 'attack:sword', 'ogre', { overpower: true }, sixes(6, 4, 3));
    scenario.answer('save:str', undefined, {}, save);
    expect(scenario.conditions('ogre')).toEqual(conditions);
  }
});

test('Hamstring Shot slows for a minute, or until magic heals', () => {
  const scenario = withBonus('hamstring-shot');
  scenario.hero('priest', { ...sheetWith(['priest', 'adept']), prepared: ['mend'] }, { row: 1 });
  scenario.do('hero', 'attack:javelin', 'orc', { 'hamstring-shot': true }, sixes(6, 4, 3));
  expect(Object.values(scenario.token('orc').conditions)).toEqual([
    { name: 'slowed by half', turns: 6 },
  ]);
  scenario.do('priest', 'cast:mend', 'orc');
  expect(scenario.conditions('orc')).toEqual([]);
});

test('Reckless Swing adds the bloodthirsty boons, bonus ones aside, and only for who has it', () => {
  const values = { 'reckless-swing': true };
  const scenario = facing(['skirmisher', 'reckless-swing', 'warrior']);
  expect(scenario.dealt('hero', 'attack:sword', 'orc', sixes(6, 3, 3), values)).toBe(5);
  expect(
    withBonus('overpower').do('hero', 'attack:sword', 'orc', values, sixes(3, 3)).dice,
  ).toHaveLength(2);
});

describe('Lord of War', () => {
  /** +3 to hit, and six d8 war dice. */
  const lord = () =>
    facing(['warrior', 'bulwark', 'devoted', 'finesse', 'devoted', 'overpower', 'lord-of-war'], 10);

  test('second wind heals a die, or all of one, and dice come back with a long rest', () => {
    const scenario = lord();
    scenario.hurt('hero', 12);
    scenario.do('hero', 'second-wind', undefined, {}, seedFor([8, 3]));
    scenario.do('hero', 'second-wind', undefined, { breathe: true });
    expect(scenario.token('hero').damage).toBe(1);
    expect(usesLeft(scenario.actor('hero').sheet, 'lord-of-war')).toBe(4);
    scenario.rest('long');
    expect(usesLeft(scenario.actor('hero').sheet, 'lord-of-war')).toBe(6);
  });

  test('precise strike adds to the roll, and to its odds', () => {
    const values = { 'precise-strike': true };
    const seed = seedFor([8, 5], [6, 1], [6, 1]);
    expect(rollsOf(lord().do('hero', 'attack:sword', 'orc', values, seed))[1].total).toBe(10);
    // At +3 against 7, only three 1s miss.
    expect(
      lord().forecast('hero', 'attack:sword', 'orc', values).chart.odds.chances.get(0),
    ).toBeCloseTo(1 / 288, 9);
  });

  test('brutal strike deepens the last hit, and only one die goes in a turn', () => {
    const scenario = lord();
    scenario.fight('hero', 'orc');
    scenario.do('hero', 'attack:sword', 'orc', {}, sixes(1, 1));
    expect(scenario.try('hero', 'brutal-strike').error).toMatch(/not just hit/);
    const dealt = scenario.dealt('hero', 'attack:sword', 'orc', sixes(3, 2));
    scenario.do('hero', 'brutal-strike', undefined, {}, seedFor([8, 7]));
    expect(scenario.token('orc').damage).toBe(dealt + 7);
    expect(scenario.try('hero', 'second-wind').error).toMatch(/this turn/);
  });

  test.each(['best', 'heavy'])(
    'a borrowed Warrior grows the hit die, and leaves %s armor as it was',
    (worn) => {
      const scenario = new CelestialScenario()
        .hero('hero', { ...lord().actor('hero').sheet, armor: worn })
        .monster('orc');
      const stats = ({ sheet } = scenario.actor('hero')) => [
        armor(sheet),
        hitDiceOf(buildOf(sheet)).sides,
      ];
      const medium = [
        { label: 'Base', value: 2 },
        { label: 'medium armor', value: 2 },
      ];
      expect(stats()).toEqual([medium, 8]);
      scenario.fight('hero', 'orc');
      scenario.do('hero', 'combat-expert', undefined, { boon: 'warrior' });
      expect(stats()).toEqual([medium, 10]);
    },
  );

  test('combat expert lends a boon until the next turn begins', () => {
    const scenario = lord();
    scenario.fight('hero', 'orc');
    scenario.do('hero', 'combat-expert', undefined, { boon: 'knight' });
    scenario.do('hero', 'challenge', 'orc');
    scenario.endTurn();
    expect(scenario.dealt('orc', 'attack:sword', 'hero', sixes(4, 4))).toBe(1);
    scenario.endTurn();
    expect(scenario.actor('hero').sheet).toMatchObject({ borrowedBoon: null, challenged: [] });
  });
});
