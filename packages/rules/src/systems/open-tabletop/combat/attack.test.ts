import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../data/result';
import { withKnownResistances } from '../../../mechanics';
import { seedFor } from '../../../scenario';
import { viewOf } from '../..';
import { armed, duel, forecast, hurt, sheetOf, SWING } from '../testing';

describe('damage types', () => {
  const SEVEN = seedFor([20, 15], [8, 7]);

  test.each([
    [{ damageType: 'slashing' }, { resistances: ['slashing'] }, 3],
    [{ damageType: 'slashing' }, { vulnerabilities: ['slashing'] }, 14],
    [{ damageType: 'slashing' }, { resistances: ['slashing'], vulnerabilities: ['slashing'] }, 6],
    [{ damageType: 'slashing' }, { resistances: ['slashing', 'mundane weapons'] }, 3],
    [{}, { immunities: ['mundane weapons'] }, 0],
    [{ kind: 'magic' }, { immunities: ['mundane weapons'] }, 7],
    [{ damageType: 'cold' }, { immunities: ['mundane weapons'] }, 7],
    [{ fire: true }, { immunities: ['fire'] }, 0],
  ])('7 from %j against %j is %i', (sword, foe, damage) => {
    const table = duel(armed(sword), foe);
    unwrap(table.act('hero', SWING, SEVEN));
    expect(table.token('foe')).toMatchObject({ damage, burning: false });
  });

  test('fire that both the token and the sheet resist is halved once', () => {
    const table = duel({}, { resistances: ['fire'] });
    table.place('imp', { col: 2, fireDamage: 'resistant', sheet: table.token('foe').sheet });
    hurt(table, 'imp', -8, { fire: true });
    expect(table.token('imp')).toMatchObject({ damage: 4, burning: true });
  });

  test('each part of a hit meets its own resistance, and only the fire ignites', () => {
    const sword = { damageType: 'slashing', extraDamage: '1d6', extraType: 'fire' };
    for (const [face, burning] of [
      [3, false],
      [4, true],
    ]) {
      const table = duel(armed(sword), { resistances: ['slashing'] });
      unwrap(table.act('hero', SWING, seedFor([20, 15], [8, 7], [6, face])));
      expect(table.token('foe')).toMatchObject({ damage: 3 + face, burning });
    }
  });

  test('reach an area action, an applied roll and a typed change, and a strange one is refused', () => {
    const table = duel({}, { resistances: ['cold'] });
    const affect = (amount, type) =>
      table.attempt('gm', {
        type: 'affect',
        targets: ['foe'],
        effect: { damage: { amount, kind: 'other', type } },
      });
    unwrap(affect('9', 'cold'));
    unwrap(affect({ total: 9, inHitPoints: false }, 'cold'));
    hurt(table, 'foe', -9, { damageType: 'cold' });
    expect(table.token('foe').damage).toBe(12);
    expect(affect('9', 'sarcasm')).toMatchObject({
      error: 'Open Tabletop has no “sarcasm” damage.',
    });
  });

  test('are left out of the odds of a player who is not told them', () => {
    const table = duel(armed({ damageType: 'cold' }), { immunities: ['cold'] });
    table.play('gm', { type: 'settings', fields: { defencesShown: 'hidden' } });
    const view = viewOf(
      withKnownResistances(table.state, { id: 'ann', role: 'player' }, table.view.system),
    );
    expect(forecast(table, SWING).odds.mean).toBe(0);
    expect(forecast({ view }, SWING).odds.mean).toBeCloseTo(0.65 * 4.5);
  });
});

describe('the odds', () => {
  test('of a hit in two parts are those of every face counted out', () => {
    const sword = { damage: '1d4', damageType: 'slashing', extraDamage: '1d6', extraType: 'fire' };
    const table = duel(
      armed(sword),
      { resistances: ['slashing'], vulnerabilities: ['fire'] },
      { criticalOn20: true },
    );
    const faces = (sides) => Array.from({ length: sides }, (_, i) => i + 1);
    const twice = (sides) => faces(sides).flatMap((a) => faces(sides).map((b) => a + b));
    const counted = new Map([[0, 7 / 20]]);
    for (const [share, cuts, burns] of [
      [12 / 20, faces(4), faces(6)],
      [1 / 20, twice(4), twice(6)],
    ])
      for (const cut of cuts)
        for (const burn of burns) {
          const total = Math.floor(cut / 2) + 2 * burn;
          counted.set(total, (counted.get(total) ?? 0) + share / cuts.length / burns.length);
        }
    const { odds, 'Chance to ignite': toIgnite } = forecast(table, SWING);
    expect(odds.exact).toBe(true);
    expect(odds.chances.size).toBe(counted.size);
    for (const [total, chance] of counted) expect(odds.chances.get(total)).toBeCloseTo(chance, 12);
    expect(toIgnite).toBe('55%');
  });

  test('allow every total that is then rolled, at any range', () => {
    const types = fc.constantFrom('', 'cold', 'fire', 'slashing');
    const resisted = fc.subarray(['cold', 'fire', 'mundane weapons']);
    fc.assert(
      fc.property(
        types,
        resisted,
        resisted,
        fc.integer({ min: 1, max: 7 }),
        fc.nat(),
        (extraType, resistances, vulnerabilities, col, seed) => {
          const sword = {
            kind: 'ranged',
            min: 2,
            max: 4,
            damage: '1d4-1',
            extraDamage: '1d2',
            extraType,
          };
          const table = duel(
            { ...armed(sword), multiattacks: { m: { attacks: { sword: 2 } } } },
            {},
            { criticalOn20: true },
          );
          table.place('far', {
            col,
            row: 1,
            sheet: sheetOf({ maxHp: 100, armourClass: 5, resistances, vulnerabilities }),
          });
          const request = { offer: 'multiattack:m', targets: ['far'] };
          const { odds } = forecast(table, request);
          unwrap(table.act('hero', request, `${seed}`));
          expect(odds.chances.get(table.token('far').damage)).toBeGreaterThan(0);
        },
      ),
      { seed: 19, numRuns: 60 },
    );
  });
});

test('a 20 is critical only at a table that has switched that on', () => {
  const seed = seedFor([20, 20], [8, 3], [8, 4]);
  const dealt = [{}, { criticalOn20: true }].map((book) => {
    const table = duel(armed({}), { armourClass: 30 }, book);
    unwrap(table.act('hero', SWING, seed));
    return table.token('foe').damage;
  });
  expect(dealt).toEqual([0, 7]);
});

describe('a multiattack', () => {
  const beast = {
    weapons: { bite: { damage: '5', toHit: 20, max: 2 }, claw: { damage: '3', toHit: 20 } },
    multiattacks: { m: { attacks: { bite: 1, claw: 2 } } },
  };
  const attack = (table, ...targets) =>
    unwrap(table.act('hero', { offer: 'multiattack:m', targets }));

  test('gives one attack to each target in turn and the rest to the last', () => {
    const table = duel(beast);
    table.place('far', { col: 2, sheet: sheetOf({ maxHp: 100 }) });
    attack(table, 'far', 'foe');
    expect([table.token('far').damage, table.token('foe').damage]).toEqual([5, 6]);
    attack(table, 'far');
    expect(table.token('far').damage).toBe(10);
  });

  test('stops when its target falls', () => {
    const table = duel(beast, { maxHp: 4 });
    expect(attack(table, 'foe').dice).toHaveLength(1);
  });
});
