import { describe, expect, test } from 'vitest';
import { lastMoveOf, moveAlong } from '../../../actions';
import { totalOf } from '../../../mechanics';
import { inOrder } from '../../../model';
import { buildOf, hitDiceOf } from '../sheet/build';
import { MOST_DELAYED } from '../sheet/sheet';
import { castingIn, slotsLeft } from '../sheet/slots';
import { armorProficiency } from '../sheet/stats';
import { CelestialScenario, rollsOf, sheetWith, sixes } from '../testing';

const FAITH = 'deepening-faith';
const PLAIN = sheetWith(['adept', 'student']);

test.each([
  [['bulwark', 'adept'], 1, 'adept', 2, 'light', 6],
  [['priest', 'adept'], 1, 'adept', 4, 'no', 4],
  [['warrior', 'adept', 'paladin'], 3, 'adept', 4, 'medium', 6],
  [['warrior', 'priest', 'paladin', FAITH, 'paladin'], 7, 'practitioner', 14, 'medium', 6],
])('%j at level %i is a divine %s with cap %i, %s armor and a d%i', (boons, level, ...expected) => {
  const sheet = sheetWith(boons, level);
  const { proficiency, caps } = castingIn(sheet, 'divine');
  expect([
    proficiency,
    totalOf(caps),
    armorProficiency(sheet),
    hitDiceOf(buildOf(sheet)).sides,
  ]).toEqual(expected);
});

describe("a Paladin's aura", () => {
  const around = (sheet) =>
    new CelestialScenario()
      .hero('hero', sheet)
      .hero('near', PLAIN, { col: 6 })
      .hero('far', PLAIN, { col: 7 })
      .monster('orc');
  const dice = (scenario, id, save) =>
    scenario.do(id, save, undefined, {}, sixes(1, 1)).dice.length;

  test('gives a die on WIL saves to the paladin and allies within 6 tiles, while the paladin stands', () => {
    const scenario = around(sheetWith(['warrior', 'adept', 'paladin'], 3));
    expect(['hero', 'near', 'far', 'orc'].map((id) => dice(scenario, id, 'save:wil'))).toEqual([
      3, 3, 2, 2,
    ]);
    expect([dice(scenario, 'near', 'save:dex'), dice(scenario, 'near', 'check:wil')]).toEqual([
      2, 2,
    ]);
    scenario.hurt('hero', 50);
    expect(dice(scenario, 'near', 'save:wil')).toBe(2);
  });

  test('taken twice, covers every save', () => {
    expect(
      dice(
        around(sheetWith(['warrior', 'adept', 'paladin', FAITH, 'paladin'], 7)),
        'near',
        'save:dex',
      ),
    ).toBe(3);
  });
});

describe('Ranger', () => {
  const ONCE = ['scrapper', 'adept', 'ranger'];
  const shape = (scenario, values) => scenario.try('hero', 'companion', undefined, values);
  const companions = (scenario) => inOrder(scenario.state.tokens).filter(({ id }) => id !== 'hero');

  test('has a companion of fewer hit dice than the Ranger level, special abilities counted', () => {
    const scenario = new CelestialScenario().hero('hero', sheetWith(ONCE, 4));
    expect(shape(scenario, { hitDice: '2', specials: 1 }).error).toMatch(/counts as 3 hit dice/);
    expect(shape(scenario, { nature: 'magical beast' }).error).toMatch(/taken twice/);
    expect(shape(scenario, { hitDice: '2' }).ok).toBe(true);
    expect(companions(scenario)).toMatchObject([{ name: 'Hound', owner: 'ann', side: 'party' }]);
  });

  test('it dissipates at 0, and forms again and may change shape after a long rest', () => {
    const scenario = new CelestialScenario().hero('hero', sheetWith([...ONCE, FAITH, 'ranger'], 7));
    shape(scenario, {});
    expect(shape(scenario, {}).error).toMatch(/until a long rest/);
    scenario.hurt(companions(scenario)[0].id, 50);
    expect(scenario.view.health(companions(scenario)[0]).down).toBe('dissipated');
    scenario.rest('long');
    expect(
      shape(scenario, { name: 'Griffin', hitDice: '5', specials: 1, nature: 'magical beast' }).ok,
    ).toBe(true);
    expect(companions(scenario)).toMatchObject([{ name: 'Griffin', damage: 0 }]);
  });
});

describe('Avatar of Faith', () => {
  function battle() {
    const sheet = sheetWith(
      ['bulwark', 'priest', 'devoted', FAITH, 'devoted', FAITH, 'avatar-of-faith'],
      10,
    );
    const scenario = new CelestialScenario()
      .hero('hero', { ...sheet, prepared: ['solace', 'vigil'] })
      .monster('orc');
    scenario.fight('hero', 'orc');
    return scenario;
  }

  test('stops counting delayed damage at the most that a sheet holds', () => {
    const avatar = { turns: 3, delayed: MOST_DELAYED - 1, freeSpell: true };
    const scenario = new CelestialScenario().hero('hero', {
      ...battle().actor('hero').sheet,
      avatar,
    });
    scenario.hurt('hero', 5);
    expect(scenario.actor('hero').sheet.avatar.delayed).toBe(MOST_DELAYED);
  });

  test('delays all damage to the end of its third turn, once between long rests', () => {
    const scenario = battle();
    scenario.do('hero', 'avatar');
    scenario.hurt('hero', 4);
    scenario.do('orc', 'attack:sword', 'hero', {}, sixes(4, 3));
    for (let turn = 0; turn < 4; turn++) scenario.endTurn();
    expect(scenario.token('hero').damage).toBe(0);
    scenario.endTurn();
    expect([scenario.token('hero').damage, scenario.conditions('hero')]).toEqual([7, []]);
    scenario.endTurn();
    expect(scenario.try('hero', 'avatar').error).toMatch(/until a long rest/);
  });

  test('ends with the fight, and the damage falls then', () => {
    const scenario = battle();
    scenario.do('hero', 'avatar');
    scenario.hurt('hero', 4);
    scenario.play('gm', { type: 'end-fight' });
    expect(scenario.token('hero').damage).toBe(4);
  });

  test('takes the place of moving', () => {
    const scenario = battle();
    scenario.play('ann', moveAlong(scenario.state, scenario.token('hero'), [{ col: 0, row: 1 }]));
    expect(scenario.try('hero', 'avatar').error).toMatch(/has moved this turn/);
    scenario.play('ann', {
      type: 'undo-move',
      token: 'hero',
      move: lastMoveOf(scenario.state, 'hero'),
    });
    expect(scenario.try('hero', 'avatar').ok).toBe(true);
  });

  test('tells the table of a move made after the prayer', () => {
    const scenario = battle();
    scenario.do('hero', 'avatar');
    const step = moveAlong(scenario.state, scenario.token('hero'), [{ col: 0, row: 1 }]);
    expect(scenario.play('ann', step).card.lines[0].text).toMatch(/moves on a turn spent praying/);
  });

  test('passes saves, attacks with advantage, and casts one spell up to level 3 free', () => {
    const scenario = battle();
    scenario.do('hero', 'avatar');
    expect(
      scenario.do('hero', 'save:dex', undefined, { difficulty: 50 }).card.lines[0].text,
    ).toMatch(/passes/);
    expect(rollsOf(scenario.do('hero', 'attack:sword', 'orc'))[0].expression).toBe(
      '3d6, keep the best 2',
    );
    expect(scenario.try('hero', 'free:cast:vigil').ok).toBe(false);
    for (const id of ['cast:vigil', 'cast:solace', 'free:cast:solace'])
      scenario.do('hero', id, 'hero');
    expect(scenario.try('hero', 'free:cast:solace', 'hero').ok).toBe(false);
    expect([3, 4].map((level) => slotsLeft(scenario.actor('hero').sheet, level))).toEqual([4, 3]);
  });

  test('gives allies within 12 tiles 5 temporary hit points as their turns begin, and no fear', () => {
    const scenario = battle().hero('near', PLAIN, { col: 12 }).hero('far', PLAIN, { col: 13 });
    scenario.play('gm', { type: 'join-fight', tokens: ['near', 'far'] });
    scenario.do('hero', 'avatar');
    scenario.endTurn();
    scenario.endTurn();
    scenario.play('ann', { type: 'take-turn', token: 'near' });
    scenario.endTurn();
    for (const id of ['near', 'far']) scenario.hurt(id, 6);
    expect(['near', 'far'].map((id) => scenario.token(id).damage)).toEqual([1, 6]);
    const rolled = (id) =>
      scenario.do(id, 'save:wil', undefined, { fear: true }, sixes(1, 1)).dice.length;
    expect(['near', 'far'].map(rolled)).toEqual([0, 2]);
  });
});
