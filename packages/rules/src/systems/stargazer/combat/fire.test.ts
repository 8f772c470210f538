import { describe, expect, test } from 'vitest';
import { visionOf } from '../../../geometry/sight';
import { SOURCE_PRESETS } from '../../../model';
import { SPELLS } from '../sheet/spells';
import { weapon, WEAPONS } from '../sheet/weapons';
import { StargazerScenario } from '../testing';

const GEAR = { weapons: WEAPONS, flasks: 1, magicDice: 2, spells: SPELLS };
const facing = (orc = {}, hero = {}) =>
  new StargazerScenario({ ambientLight: 0 })
    .hero('ann', GEAR, { light: SOURCE_PRESETS.torch, ...hero })
    .monster('orc', {}, orc);
const sees = (table: StargazerScenario) =>
  visionOf(table.view.board('hall'), [table.token('ann')]).seesToken(table.token('orc'));

describe('range', () => {
  test.each([
    [1, 2],
    [2, 1],
    [4, 1],
  ])('a penalty die of %i leaves %i of 2 damage, at 3.5 points to the hit point', (face, left) => {
    const table = facing();
    table.do('ann', 'attack:shortbow', { at: 'orc', dice: ['66..', [4, face]] });
    expect(4 - table.hp('orc')).toBe(left);
  });

  test('is in the odds beforehand', () => {
    expect(facing().odds('ann', 'attack:shortbow', { at: 'orc' })).toMatchObject({
      'Range penalty': '−1d4, 1 tile too close',
      // One six needs a 1 on the d4; more always get through.
      'Chance to hit': `${Math.round(100 * ((125 / 324) * (1 / 4) + 171 / 1296))}%`,
    });
    expect(facing({ col: 17 }).odds('ann', 'attack:shortbow', { at: 'orc' })['Range penalty']).toBe(
      '−5d6, 5 tiles too far',
    );
  });

  test('bears on a spell, and a sword does not reach', () => {
    const table = facing({ col: 11 }, { darkvision: 12 });
    table.do('ann', 'spell:needle', { at: 'orc', values: { magic: 2 }, dice: ['23', [4, 4]] });
    expect(table.hp('orc')).toBe(3);
    expect(table.refusal('ann', 'attack:sword', { at: 'orc' })).toMatch(/this reaches 1/);
  });
});

describe('a magic melee weapon', () => {
  const magic = { weapons: { blade: weapon('Blade', { damage: 'magic' }) } };
  const apart = () =>
    new StargazerScenario()
      .hero('ann', magic)
      .hero('bo', {}, { col: 4 })
      .monster('orc', magic, { col: 3 })
      .fight();

  test('strikes past its reach at the range penalty, and does not hold its target', () => {
    const table = apart();
    for (const offer of ['attack:blade', 'group-attack'])
      expect(table.odds('ann', offer, { at: 'orc' })['Range penalty']).toBe(
        '−2d4, 2 tiles too far',
      );
    table.do('ann', 'attack:blade', { at: 'orc', dice: ['66..', [4, 1], [4, 2]] });
    expect(table.hp('orc')).toBe(3);
    expect(table.offer('?', 'counter:orc').hint).toBe('7 dice');
  });

  test("is aimed first at a hero within a monster's reach", () => {
    const table = apart();
    table.idle('ann');
    expect(table.offer('?', 'counter:orc').fields?.[0]).toMatchObject({
      value: 'bo',
      choices: [{ hint: 'Blade' }, { hint: 'Blade, at a range penalty', blocked: undefined }],
    });
  });
});

describe('fire', () => {
  test.each([
    [4, 3, true],
    [3, 3, false],
    [2, 3, false],
    [1, 4, false],
  ])('a torch that hits for %i leaves %i hit points, alight: %s', (face, hp, burning) => {
    const table = facing();
    expect(table.odds('ann', 'torch', { at: 'orc' })['Chance to ignite']).toBe('13%');
    table.do('ann', 'torch', { at: 'orc', dice: ['6...', [4, face]] });
    expect([table.hp('orc'), table.token('orc').burning]).toEqual([hp, burning]);
  });

  test('a torch that rolls 1 goes out, and leaves its bearer blind', () => {
    const table = facing();
    expect(sees(table)).toBe(true);
    table.do('ann', 'torch', { at: 'orc', dice: ['6...', [4, 1]] });
    expect(sees(table)).toBe(false);
  });

  test("a flask is the turn's attack, and what it ignites is oiled and gives light", () => {
    const table = facing({ col: 3, fireDamage: 'vulnerable' }, { light: null }).fight();
    expect(sees(table)).toBe(false);
    table.do('ann', 'flask', { tile: { col: 3, row: 0 }, dice: '4' });
    expect(table.token('orc')).toMatchObject({ damage: 2, burning: true, oiled: true });
    expect([sees(table), table.sheet('ann').flasks]).toEqual([true, 0]);
    expect(table.questions).toEqual(['The monsters answer ann']);
  });

  test.each([
    [1, 0],
    [2, 1],
    [3, 1],
    [4, 1],
    [5, 1],
    [6, 2],
  ])('a flask that shows %i deals %i, and ignites from 4', (face, damage) => {
    const table = facing({ col: 3 });
    expect(table.odds('ann', 'flask', { tile: { col: 3, row: 0 } }).orc).toBe(
      '1.0 damage, 50% to ignite',
    );
    table.do('ann', 'flask', { tile: { col: 3, row: 0 }, dice: String(face) });
    expect(table.token('orc')).toMatchObject({ damage, burning: face >= 4 });
  });

  test.each([
    [1, 'normal', 1, false],
    [2, 'normal', 2, true],
    [3, 'normal', 3, true],
    [1, 'vulnerable', 2, true],
    [3, 'resistant', 1, false],
    [4, 'resistant', 2, true],
  ])('a typed -%i fire costs a %s monster %i, alight: %s', (typed, fireDamage, damage, burning) => {
    const change = { token: 'orc', by: -typed, fire: true };
    const [direct, overruled] = [facing({ fireDamage }), facing({ fireDamage })];
    direct.play('gm', { type: 'hit-points', ...change });
    overruled.play('gm', {
      type: 'overrule',
      action: 'a00001',
      title: '',
      reversal: [],
      instead: [change],
    });
    for (const table of [direct, overruled])
      expect(table.token('orc')).toMatchObject({ damage, burning });
  });

  test('a fire spell ignites as typed fire does, and its odds say so', () => {
    const table = facing({ col: 3 });
    const cast = (magic: number) => ({ tile: { col: 3, row: 0 }, values: { magic } });
    expect(table.odds('ann', 'spell:cinders', cast(1)).orc).toBe('0.40 damage, 0% to ignite');
    // Both dice must harm, and the save must fail.
    expect(table.odds('ann', 'spell:cinders', cast(2)).orc).toContain('33% to ignite');
    table.do('ann', 'spell:cinders', { ...cast(1), dice: '2 ....' });
    expect(table.token('orc')).toMatchObject({ damage: 1, burning: false });
  });

  test.each([
    ['normal', 2, true],
    ['vulnerable', 4, true],
    ['resistant', 1, false],
  ])(
    '2 damage from a fire spell costs a %s monster %i, alight: %s',
    (fireDamage, damage, burning) => {
      const table = facing({ col: 3, fireDamage });
      table.do('ann', 'spell:cinders', {
        tile: { col: 3, row: 0 },
        values: { magic: 2 },
        dice: '23 ....',
      });
      expect(table.token('orc')).toMatchObject({ damage, burning });
    },
  );

  test("a hero burns at the turn's end, unless the whole turn goes on rolling it out", () => {
    const table = facing({}, { burning: true }).fight();
    table.do('ann', 'parry', { dice: [[4, 4]] });
    expect(table.token('ann')).toMatchObject({ damage: 1, burning: true });
    table.do('?', 'pass');
    table.do('ann', 'drop-and-roll');
    expect(table.token('ann')).toMatchObject({ damage: 1, burning: false });
    expect(table.questions).toEqual(['The monsters answer ann']);
  });

  test('a hero who has begun the turn cannot roll', () => {
    const table = facing({}, { burning: true }).fight();
    table.do('ann', 'move');
    expect(table.refusal('ann', 'drop-and-roll')).toBe('It takes the whole turn.');
  });

  test('a hero who has baited cannot roll, and one who has only kited can', () => {
    const baited = facing({}, { burning: true }).fight();
    baited.do('ann', 'bait', { at: 'orc' });
    baited.do('?', 'pass');
    expect(baited.refusal('ann', 'drop-and-roll')).toBe('It takes the whole turn.');

    const kited = facing({}, { burning: true }).fight();
    kited.do('ann', 'kite');
    kited.do('?', 'kite', { dice: '......' });
    kited.do('?', 'pass');
    kited.do('ann', 'drop-and-roll');
    expect(kited.token('ann').burning).toBe(false);
  });

  test('a monster burns after each of its turns, or at the end of a round in which it had none', () => {
    const table = facing({ burning: true }).fight();
    table.idle('ann');
    const card = table.do('?', 'counter:orc', { dice: ['.......', [4, 4]] });
    expect(card).toContain('Round 2 begins');
    expect(card.match(/orc burns/g)).toHaveLength(1);
    table.idle('ann');
    table.do('?', 'pass', { dice: [[4, 3]] });
    expect(table.token('orc')).toMatchObject({ damage: 2, burning: false });
  });

  test('a monster may spend its turn on the fire', () => {
    const table = facing({ burning: true }).fight();
    table.idle('ann');
    table.do('?', 'drop-and-roll:orc');
    expect([table.token('orc').burning, table.hp('orc'), table.questions]).toEqual([false, 4, []]);
  });

  test('a shade takes fire and spells but no steel, and never catches', () => {
    const table = facing({ incorporeal: true });
    expect(table.odds('ann', 'attack:sword', { at: 'orc' })['Chance to hit']).toBe('0%');
    table.do('ann', 'attack:sword', { at: 'orc', dice: '6' });
    table.do('ann', 'torch', { at: 'orc', dice: ['6...', [4, 4]] });
    table.do('ann', 'spell:needle', { at: 'orc', dice: '2' });
    expect(table.token('orc')).toMatchObject({ damage: 2, burning: false });
  });
});
