import { describe, expect, test } from 'vitest';
import { SPELLS } from '../sheet/spells';
import { WEAPONS } from '../sheet/weapons';
import { StargazerScenario } from '../testing';

const party = (monster = {}) =>
  new StargazerScenario()
    .hero('ann', { weapons: WEAPONS })
    .hero('bo', {}, { row: 1 })
    .hero('cy', {}, { col: 2 })
    .monster('orc', monster);
const MISS = { dice: '.......' };

describe('a monster made from its hit dice', () => {
  test('has a hit point for each and 3 more Attack dice, and its leader 1 hit point more', () => {
    const table = new StargazerScenario();
    const move = { tile: { col: 5, row: 5 }, values: { name: 'Gnoll', level: 2, count: 3 } };
    expect(table.odds('table', 'make-monsters', move)).toEqual({
      'Hit points': '2',
      Attack: '5 dice',
    });
    table.do('table', 'make-monsters', { ...move, values: { ...move.values, traits: ['leader'] } });
    expect(table.view.actorsIn('hall').map(({ id, name }) => [name, table.hp(id)])).toEqual([
      ['Gnoll leader', 3],
      ['Gnoll 2', 2],
      ['Gnoll 3', 2],
    ]);
  });

  test("is the GM's to make", () => {
    const action = { type: 'act', offer: 'make-monsters', tile: { col: 0, row: 0 } } as const;
    expect(new StargazerScenario().attempt('ann', action)).toMatchObject({
      error: 'Only the GM can do that.',
    });
  });
});

describe('the counterattack', () => {
  test("is one turn after each hero's, however many monsters there are, and the GM's to take", () => {
    const table = party().monster('rat', {}, { col: 1, row: 1 }).fight();
    table.idle('ann');
    expect(table.offers('?')).toEqual(['counter:orc', 'counter:rat', 'pass']);
    const [prompt] = Object.keys(table.state.prompts);
    expect(table.attempt('ann', { type: 'act', prompt, offer: 'pass' }).ok).toBe(false);
    table.do('?', 'counter:orc', { dice: '66.....' });
    expect([table.hp('ann'), table.questions]).toEqual([7, []]);
    table.idle('bo');
    expect(table.offer('?', 'counter:orc').hint).toBe('5 dice, down from 7');
    expect(table.offer('?', 'counter:rat').hint).toBe('7 dice');
  });

  test.each([
    [[], ['7', '5', '3']],
    [['boss'], ['7', '6', '5']],
    [['clumsy'], ['7', '3', 'No']],
  ])('with traits %j falls %j', (traits, expected) => {
    const table = party({ traits }).fight();
    const pools = ['ann', 'bo', 'cy'].map((hero) => {
      table.idle(hero);
      const { blocked } = table.offer('?', 'counter:orc');
      const pool = blocked ?? table.odds('?', 'counter:orc').Pool;
      table.do('?', blocked ? 'pass' : 'counter:orc', MISS);
      return pool.split(' ')[0];
    });
    expect(pools).toEqual(expected);
  });

  test('is back at full strength in the next round', () => {
    const table = new StargazerScenario().hero('ann').monster('orc').fight();
    table.idle('ann');
    table.do('?', 'counter:orc');
    table.idle('ann');
    expect(table.offer('?', 'counter:orc').hint).toBe('7 dice');
  });

  test('comes twice from minions', () => {
    const table = party()
      .monster('imp', { level: 1, traits: ['minion'] }, { row: 1, col: 1 })
      .fight();
    table.idle('ann');
    table.do('?', 'counter:imp');
    expect(table.offers('?')).toEqual(['counter:imp', 'pass']);
    expect(table.do('?', 'counter:imp')).toContain('[2 dice');
    expect(table.questions).toEqual([]);
  });

  test('waits for the monster to be moved within reach', () => {
    const table = new StargazerScenario().hero('ann').monster('orc', {}, { col: 5 }).fight();
    table.idle('ann');
    expect(table.refusal('?', 'counter:orc')).toBe('Move it within reach of a hero.');
  });

  test.each(['attack:unarmed', 'spell:needle'])(
    "may be taken from the monster's token, as %s",
    (offer) => {
      const table = party({ magicDice: 1, spells: SPELLS }).fight();
      table.do('ann', 'attack:sword', { at: 'orc', dice: '6...' });
      expect(table.refusal('orc', offer, { at: 'bo' })).toBe('orc must attack ann.');
      table.do('orc', offer, { at: 'ann' });
      expect(table.questions).toEqual([]);
      expect(table.odds('orc', 'attack:unarmed', { at: 'bo' }).Pool).toMatch(/^5 dice/);
    },
  );

  test('may be added to, against a party that is surrounded', () => {
    const table = party().fight();
    expect(table.offer('orc', 'attack:unarmed').hint).toContain('An extra turn');
    table.do('orc', 'attack:unarmed', { at: 'bo', dice: '6......' });
    expect([table.hp('bo'), table.offer('ann', 'kite').blocked]).toEqual([8, undefined]);
  });
});

describe('whom a monster must target', () => {
  const mayAttack = (table: StargazerScenario) =>
    table
      .offer('?', 'counter:orc')
      .fields[0].choices.flatMap(({ value, blocked }) => (blocked ? [] : value));

  test('is whoever last hit it in melee, until someone misses in melee', () => {
    const table = party().fight();
    table.do('ann', 'attack:sword', { at: 'orc', dice: '6...' });
    expect(mayAttack(table)).toEqual(['ann']);
    table.do('?', 'pass');
    table.do('bo', 'attack:sword', { at: 'orc', dice: '....' });
    expect(mayAttack(table)).toEqual(['ann', 'bo', 'cy']);
    table.do('?', 'pass');
    table.do('cy', 'attack:sword', { at: 'orc', dice: '6...' });
    expect(mayAttack(table)).toEqual(['ann', 'bo', 'cy']);
    table.do('?', 'pass');
    table.do('cy', 'attack:sword', { at: 'orc', dice: '6...' });
    expect(mayAttack(table)).toEqual(['cy']);
  });

  test('is not changed by an arrow, hit or miss', () => {
    const hit = party().fight();
    hit.do('ann', 'attack:javelin', { at: 'orc', dice: '6...' });
    expect(mayAttack(hit)).toEqual(['ann', 'bo', 'cy']);
    const missed = party().fight();
    missed.do('bo', 'attack:sword', { at: 'orc', dice: '6...' });
    missed.do('?', 'pass');
    missed.do('ann', 'attack:javelin', { at: 'orc', dice: '....' });
    expect(mayAttack(missed)).toEqual(['bo']);
  });
});
