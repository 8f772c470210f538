import { describe, expect, test } from 'vitest';
import { weapon, WEAPONS } from '../sheet/weapons';
import { dealt, StargazerScenario } from '../testing';

const party = (monster = {}, hero = {}) =>
  new StargazerScenario()
    .hero('ann', hero)
    .hero('bo', {}, { row: 1, owner: 'bo' })
    .hero('cy', {}, { col: 2, owner: 'bo' })
    .monster('orc', monster)
    .fight();

describe('a group attack', () => {
  /** The invitations come first, and then the caller's own question. */
  function called(table = party()) {
    table.do('ann', 'group-attack', { at: 'orc' });
    return table;
  }

  test('pools every die, with one more for each who joins, and is answered once for each', () => {
    const table = called();
    table.do('?', 'add');
    table.do('?', 'add', { values: dealt('attack attack parry') });
    expect(table.gauge('Group attack on orc').text).toBe('13 dice from ann, bo and cy');
    expect(table.odds('?', 'roll')['Chance to hit']).toBe('91%');
    const card = table.do('?', 'roll', { dice: '66...........' });
    expect(card).toContain('13 dice: 4 ann, +4 bo, +3 cy, +2 teamwork');
    expect(card).toMatch(/cy stands ready to parry[^]*how you did it together/);
    expect([table.hp('orc'), table.questions.length]).toEqual([2, 3]);
  });

  test('that kills draws no counterattack', () => {
    const table = called(party({ level: 1 }));
    table.do('?', 'add');
    table.do('?', 'decline');
    table.do('?', 'roll', { dice: '6' });
    expect(table.questions).toEqual([]);
    expect(table.state.fight).toMatchObject({ acted: ['ann', 'bo'], active: 'cy' });
  });

  test("is joined only by each hero's own player", () => {
    const table = called();
    const [prompt] = Object.values(table.state.prompts).filter(({ actor }) => actor === 'bo');
    expect(table.attempt('ann', { type: 'act', prompt: prompt.id, offer: 'add' }).ok).toBe(false);
  });

  test('is called with the weapon that suits the distance', () => {
    const { dagger, shortbow } = WEAPONS;
    const table = new StargazerScenario()
      .hero('ann', { weapons: { dagger, shortbow: { ...shortbow, bonus: 1 } } })
      .hero('bo', {}, { row: 1 })
      .monster('orc')
      .monster('rat', {}, { col: 6 })
      .fight();
    const pools = ['orc', 'rat'].map((at) => table.odds('ann', 'group-attack', { at }).Pool);
    expect(pools).toEqual(['4 dice', '5 dice']);
  });

  test.each([
    ['magic', 'fire', 3],
    ['magic', 'magic', 3],
    ['fire', 'fire', 3],
    ['magic', 'weapon', 4],
    ['weapon', 'fire', 4],
  ] as const)('with %s and %s leaves an incorporeal monster %i of 4', (first, second, hp) => {
    const table = new StargazerScenario()
      .hero('ann', { weapons: { blade: weapon('Blade', { damage: first }) } })
      .hero('bo', { weapons: { blade: weapon('Blade', { damage: second }) } }, { row: 1 })
      .monster('orc', {}, { incorporeal: true })
      .fight();
    called(table).do('?', 'add');
    expect(table.odds('?', 'roll')['Chance to hit']).toBe(hp === 4 ? '0%' : '81%');
    table.do('?', 'roll', { dice: '6........' });
    expect(table.hp('orc')).toBe(hp);
  });

  test('costs nothing when it is called off', () => {
    const table = called();
    table.do('?', 'add');
    table.do('?', 'add');
    table.do('?', 'call-off');
    expect([table.state.fight.acted, table.gauge("ann's Action Dice").count.value]).toEqual([
      [],
      3,
    ]);
  });

  test.each([
    [2, 'sword', 'orc is 5 tiles away, and this reaches 1.'],
    [2, 'shortbow', undefined],
    [0, 'shortbow', 'bo cannot see the target.'],
  ])('needs reach and sight: in light %i with a %s', (ambientLight, key, refusal) => {
    const table = new StargazerScenario({ ambientLight })
      .hero('ann', {}, { darkvision: 6 })
      .hero('bo', { weapons: { [key]: WEAPONS[key] } }, { col: 6, owner: 'bo' })
      .monster('orc')
      .fight();
    expect(called(table).refusal('?', 'add')).toBe(refusal);
  });
});

describe('baiting', () => {
  test('has the monster go first, then explodes sixes, with no counterattack after', () => {
    const table = party();
    table.do('ann', 'bait', { at: 'orc' });
    expect(table.refusal('?', 'counter:orc', { values: { victim: 'bo' } })).toBe(
      'orc must attack ann.',
    );
    table.do('?', 'counter:orc', { dice: '.......' });
    expect(table.odds('ann', 'attack:sword', { at: 'orc' })['Expected damage']).toBe('0.80');
    expect(table.do('ann', 'attack:sword', { at: 'orc', dice: '6... 66.' })).toContain(
      '3: Critical hit',
    );
    expect([table.hp('orc'), table.questions]).toEqual([1, []]);
  });

  test('ends the turn of a hero whom the monster fells', () => {
    const table = party({}, { level: 1 });
    expect(table.odds('ann', 'bait', { at: 'orc' })['Unparried, it fells you']).toBe('72%');
    table.do('ann', 'bait', { at: 'orc' });
    expect(table.do('?', 'counter:orc', { dice: '6' })).not.toContain('wide open');
    expect([table.state.fight.active, table.questions]).toEqual([null, []]);
  });

  test('is seen through by a smart monster that passes an Int check', () => {
    const table = party({ traits: ['smart'], stats: { int: 3 } });
    expect(table.odds('ann', 'bait', { at: 'orc' })['orc sees through it']).toBe('42%');
    table.do('ann', 'bait', { at: 'orc', dice: '6' });
    table.do('?', 'counter:orc', { values: { victim: 'bo' } });
    expect(table.odds('ann', 'attack:sword', { at: 'orc' })['Expected damage']).toBe('0.67');
  });

  test('works on a smart monster that fails it', () => {
    const table = party({ traits: ['smart'] });
    table.do('ann', 'bait', { at: 'orc', dice: '....' });
    expect(table.offer('?', 'counter:orc').hint).toBe('7 dice, must attack ann');
  });

  test('takes only a monster that can still attack', () => {
    const table = party({ level: 1, traits: ['clumsy'] });
    expect(table.refusal('ann', 'bait', { at: 'bo' })).toBe(
      'Only a monster in the fight can be baited.',
    );
    table.do('orc', 'attack:unarmed', { at: 'bo' });
    expect(table.refusal('ann', 'bait', { at: 'orc' })).toBe('No Attack dice left this round.');
  });
});

describe('kiting', () => {
  test('costs each hero a die, rolls the Underclock, and meets the monsters with 2 free Parry dice', () => {
    const table = party();
    table.do('ann', 'kite');
    expect(table.do('?', 'kite', { dice: '6.....' })).toContain('Falls to 6');
    expect(table.questions).toHaveLength(3);
    for (const hero of ['ann', 'bo', 'cy']) {
      expect(table.odds('?', 'counter:orc')[`${hero} parries`]).toBe('2 dice');
      table.do('?', 'counter:orc');
    }
    expect(table.do('bo', 'attack:sword', { at: 'orc' })).toContain('3 dice: 2 Action Dice');
    expect(table.questions).toEqual([]);
  });

  test('gives no free dice against a smart monster that sees through it', () => {
    const table = party({ traits: ['smart'] });
    table.do('ann', 'kite');
    expect(table.odds('?', 'kite')['orc sees through it']).toBe('52%');
    expect(table.do('?', 'kite', { dice: '6... ......' })).toContain('orc is not drawn in');
    expect(table.odds('?', 'counter:orc')).not.toHaveProperty('ann parries');
  });

  test('needs the whole party, and so the start of a round', () => {
    const table = party();
    table.do('ann', 'move');
    expect(table.refusal('ann', 'kite')).toBe('Only as a round begins.');
  });
});
