import { describe, expect, test } from 'vitest';
import { readRequest } from '../actions';
import { unwrap } from '../data/result';
import { lightingOf } from '../geometry/sight';
import { keyById, makeWall, UNITS } from '../model';
import { Scenario, seedFor } from '../scenario';

const HIT = [20, 19] as const;

function brawl(target = {}, model = 'goblin', scene = {}) {
  const table = new Scenario('open-tabletop', scene);
  table.place('hero', { owner: 'ann', col: 5, row: 5 }, 'fighter');
  table.place('foe', { col: 6, row: 5, ...target }, model);
  return table;
}

const torch = (table, face) =>
  unwrap(table.act('hero', { offer: 'torch', targets: ['foe'] }, seedFor(HIT, [4, face])));

function fight(table) {
  table.play('gm', { type: 'start-fight', tokens: ['hero', 'foe'], scores: { foe: 20, hero: 1 } });
  return (seed?) => table.play('gm', { type: 'end-turn', turn: table.state.fight.turn }, seed);
}

describe('catching fire', () => {
  test.each([
    ['normal', 3, 3, false],
    ['normal', 4, 4, true],
    ['vulnerable', 2, 4, true],
    ['resistant', 4, 2, false],
  ])('%s, a torch showing %i deals %i; alight: %s', (fireDamage, face, damage, burning) => {
    const table = brawl({ fireDamage });
    torch(table, face);
    expect(table.token('foe')).toMatchObject({ damage, burning });
  });

  test('a torch that rolls 1 goes out, and cannot strike again', () => {
    const table = brawl();
    torch(table, 1);
    expect(table.token('hero').light.on).toBe(false);
    expect(table.act('hero', { offer: 'torch', targets: ['foe'] })).toMatchObject({
      error: 'hero holds no lit torch.',
    });
  });

  test('an incorporeal thing takes fire, not steel, and never burns', () => {
    const table = brawl({}, 'shade');
    unwrap(table.act('hero', { offer: 'attack:longsword', targets: ['foe'] }, seedFor(HIT)));
    expect(table.token('foe').damage).toBe(0);
    torch(table, 4);
    expect(table.token('foe')).toMatchObject({ damage: 4, burning: false });
  });

  test('nothing ignites with the switch off, or where it is marked not to burn', () => {
    const [off, stone] = [brawl(), brawl({ flammable: 'no' })];
    off.play('gm', { type: 'settings', fields: { burning: false } });
    for (const table of [off, stone]) {
      torch(table, 4);
      expect(table.token('foe')).toMatchObject({ damage: 4, burning: false });
    }
  });

  test('a burning thing sheds light', () => {
    const table = brawl({ burning: true, col: 20 }, 'goblin', { ambientLight: 0 });
    const lighting = lightingOf(table.view.board('hall'));
    expect([21, 23, 24].map((col) => lighting.levelAt({ col, row: 5 }))).toEqual([2, 1, 0]);
  });
});

describe('burning', () => {
  test.each([
    [false, 4, 3, false],
    [false, 4, 4, true],
    [true, 6, 5, true],
    [true, 6, 2, false],
  ])('oiled %s: a d%i showing %i; burns on: %s', (oiled, sides, face, burning) => {
    const table = brawl({ burning: true, oiled });
    fight(table)(seedFor([sides, face]));
    expect(table.token('foe')).toMatchObject({ damage: face, burning, oiled: oiled && burning });
  });

  test.each([
    ['plain', {}, 4, 1 / 4, 10 / 3],
    ['oiled', { oiled: true }, 6, 1 / 2, 7],
    ['vulnerable', { fireDamage: 'vulnerable' }, 4, 3 / 4, 20],
  ])('over every face, a %s fire has its known odds', (_, nature, sides, lasts, meanTotal) => {
    const after = Array.from({ length: sides }, (_, i) => {
      const table = brawl({ burning: true, ...nature, sheet: { maxHp: 100 } });
      fight(table)(seedFor([sides, i + 1]));
      return table.token('foe');
    });
    const meanDamage = after.reduce((sum, { damage }) => sum + damage, 0) / sides;
    expect(after.filter(({ burning }) => burning).length / sides).toBe(lasts);
    expect(meanDamage / (1 - lasts)).toBeCloseTo(meanTotal, 12);
  });

  test('a turn that is ended twice burns once', () => {
    const table = brawl({ burning: true });
    fight(table);
    const action = { type: 'end-turn', turn: table.state.fight.turn } as const;
    table.play('gm', action, seedFor([4, 4]));
    expect(table.attempt('gm', action)).toMatchObject({ error: 'That turn has ended already.' });
    expect(table.token('foe').damage).toBe(4);
  });

  test('an object burns at the end of the round', () => {
    const table = brawl();
    table.place('hay', { kind: 'object', burning: true, col: 9 });
    const endTurn = fight(table);
    endTurn();
    expect(table.token('hay').damage).toBe(0);
    endTurn(seedFor([4, 3]));
    expect(table.token('hay')).toMatchObject({ damage: 3, burning: false });
    expect(table.state).toMatchObject({ clock: 10, fight: { round: 2, active: 'foe' } });
  });

  test('stop, drop and roll takes the turn and ends the fire before it burns', () => {
    const table = brawl({ burning: true, oiled: true });
    fight(table);
    unwrap(table.act('foe', { offer: 'drop-and-roll' }));
    expect(table.token('foe')).toMatchObject({ damage: 0, burning: false, oiled: false });
    expect(table.state.fight.active).toBe('hero');
  });

  test('it fails on a scarecrow', () => {
    const table = brawl({ burning: true }, 'scarecrow');
    fight(table);
    unwrap(table.act('foe', { offer: 'drop-and-roll' }, seedFor([4, 2])));
    expect(table.token('foe')).toMatchObject({ damage: 4, burning: true });
  });

  test('outside a fight, a fire burns as time passes', () => {
    const table = brawl({ burning: true }, 'ogre');
    table.play(
      'gm',
      { type: 'wait', span: 'dungeon-turn', from: 0 },
      seedFor([4, 4], [4, 4], [4, 1]),
    );
    expect(table.token('foe')).toMatchObject({ damage: 9, burning: false });
  });
});

describe('an oil flask', () => {
  test('rolls once for all within a tile, oils what it ignites, and is stopped by a wall', () => {
    const wall = makeWall({ id: 'wall', x1: 9 * UNITS, y1: 0, x2: 9 * UNITS, y2: 20 * UNITS });
    const table = brawl({ col: 8 }, 'goblin', { walls: keyById([wall]) });
    table.place('near', { col: 7, row: 6 }, 'goblin');
    table.place('sheltered', { col: 9, row: 5 }, 'goblin');
    table.place('far', { col: 8, row: 7 }, 'goblin');
    const { dice } = unwrap(
      table.act('hero', { offer: 'flask', tile: { col: 8, row: 5 } }, seedFor([6, 5])),
    );
    expect(dice).toHaveLength(1);
    for (const id of ['foe', 'near'])
      expect(table.token(id)).toMatchObject({ damage: 5, burning: true, oiled: true });
    for (const id of ['sheltered', 'far', 'hero']) expect(table.token(id).damage).toBe(0);
    expect(table.token('hero').sheet.flasks).toBe(2);
  });

  test('is tested for the 4 after its range penalty', () => {
    const table = brawl({ col: 10 });
    unwrap(
      table.act('hero', { offer: 'flask', tile: { col: 10, row: 5 } }, seedFor([6, 5], [4, 2])),
    );
    expect(table.token('foe')).toMatchObject({ damage: 3, burning: false, oiled: false });
  });

  test('foretells each one in the splash by its own nature', () => {
    const table = brawl({ col: 8 }, 'scarecrow');
    const hero = table.view.actor('hero');
    const offer = table.view.system.offers(hero, table.view).find(({ id }) => id === 'flask');
    const input = unwrap(
      readRequest(table.view, hero, offer, { offer: 'flask', tile: { col: 8, row: 5 } }),
    );
    expect(offer.forecast(input).lines).toContainEqual({ label: 'Chance to ignite', value: '50%' });
    expect(offer.forecast(input).lines).toContainEqual({
      label: 'foe',
      value: '7.0 damage, 83% to ignite',
      about: 'foe',
    });
  });
});
