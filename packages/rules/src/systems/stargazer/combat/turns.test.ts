import { describe, expect, test } from 'vitest';
import { SPELLS } from '../sheet/spells';
import { dealt, StargazerScenario } from '../testing';

const duel = (sheet = {}) =>
  new StargazerScenario()
    .hero('ann', sheet)
    .hero('bo', {}, { row: 1, owner: 'bo' })
    .monster('orc')
    .fight();

describe('Action Dice', () => {
  test('all on an attack roll with its bonus, and each six is 1 damage', () => {
    const table = duel();
    expect(table.odds('ann', 'attack:sword', { at: 'orc' })).toEqual({
      Pool: '4 dice: 3 Action Dice, +1 Attack',
      'Chance to hit': '52%',
      'Expected damage': '0.67',
    });
    expect(table.do('ann', 'attack:sword', { at: 'orc', dice: '6.6.' })).toContain('2: Hit');
    expect([table.hp('orc'), table.state.fight.acted]).toEqual([2, ['ann']]);
  });

  test('split between a jump and a blow give the odds of the worked example', () => {
    const table = duel({ attack: 3, move: 1 });
    expect(table.odds('ann', 'move', { values: dealt('move move move') }).Success).toBe('52%');
    const move = { at: 'orc', values: dealt('move move attack') };
    expect(table.odds('ann', 'attack:sword', move)).toMatchObject({
      Move: '3 dice, 42%',
      'Chance to hit': '52%',
    });
    expect(table.do('ann', 'attack:sword', { ...move, dice: '6.. ....' })).toMatch(
      /moves \[3 dice.*Success\nAttack \[4 dice.*Miss/,
    );
  });

  test('may be played one pile after another, each pile once', () => {
    const table = duel();
    table.do('ann', 'move');
    expect(table.gauge("ann's Action Dice").count).toEqual({ value: 2, of: 3 });
    expect(table.refusal('ann', 'move')).toBe('Done this turn.');
    expect(table.refusal('bo', 'move')).toBe("It is not bo's turn.");
    expect(table.do('ann', 'attack:sword', { at: 'orc' })).toContain('3 dice: 2 Action Dice');
    expect(table.questions).toEqual(['The monsters answer ann']);
  });

  test('pay for a move with no roll where the GM names a price', () => {
    const table = duel();
    const values = { ...dealt('move move attack'), priced: true };
    expect(table.act('ann', { offer: 'move', values })).toMatchObject({ value: { dice: [] } });
    expect(table.gauge("ann's Action Dice").count.value).toBe(1);
  });

  test.each([
    ['move move parry', 'Put at least one die on Attack.'],
    ['attack attack', 'Action Dice: place every die.'],
    ['attack attack spell', 'A spell takes exactly 2 Action Dice.'],
  ])('dealt as %s are refused, and none is spent', (piles, error) => {
    const table = duel({ magicDice: 1, spells: SPELLS });
    const before = table.state;
    expect(table.refusal('ann', 'attack:sword', { at: 'orc', values: dealt(piles) })).toBe(error);
    expect(table.state).toBe(before);
  });
});

describe('a parry', () => {
  test('takes 1 off the next hit for each six, with a die more for a shield', () => {
    const table = duel({ shield: true });
    table.do('ann', 'attack:sword', {
      at: 'orc',
      values: dealt('attack attack parry'),
      dice: '...',
    });
    expect(table.odds('?', 'counter:orc')['ann parries']).toBe('2 dice: 1 set aside, +1 shield');
    expect(table.do('?', 'counter:orc', { dice: '66..... 6.' })).toContain('Stops 1');
    expect(table.hp('ann')).toBe(8);
    expect(table.odds('orc', 'attack:unarmed', { at: 'ann' })).not.toHaveProperty('ann parries');
  });

  test('needs an Action Die, shield or no', () => {
    const table = duel({ shield: true, parry: 2 });
    expect(table.odds('orc', 'attack:unarmed', { at: 'ann' })).not.toHaveProperty('ann parries');
  });

  test("outlasts a miss, and lapses as the hero's next turn begins", () => {
    const table = duel();
    const guard = () => table.odds('orc', 'attack:unarmed', { at: 'ann' })['ann parries'];
    table.do('ann', 'parry');
    table.do('?', 'counter:orc', { dice: '.......' });
    table.idle('bo');
    table.do('?', 'pass');
    expect(guard()).toBe('3 dice');
    table.play('ann', { type: 'take-turn', token: 'ann' });
    expect(guard()).toBeUndefined();
  });
});

describe('a round', () => {
  test('gives each hero one turn, in any order and with no initiative', () => {
    const table = duel();
    expect(table.state.fight).toMatchObject({ active: null, scores: {} });
    table.do('bo', 'parry');
    expect(table.refusal('ann', 'parry')).toBe('A question must be answered first.');
    table.do('?', 'pass');
    expect(table.refusal('bo', 'parry')).toBe('bo has gone this round.');
    table.do('ann', 'parry');
    table.do('?', 'pass');
    expect(table.state.fight).toMatchObject({ round: 2, active: null, acted: [] });
  });

  test('of surprise is a setback shown to all, and no damage', () => {
    const table = duel();
    table.do('table', 'surprise', { values: { setback: '2', penalty: 1 } });
    expect(table.gauge('Surprised').text).toBe('They seize the high ground.');
    expect(table.odds('ann', 'attack:sword', { at: 'orc' }).Pool).toMatch(/^3 dice.*−1 surprised/);
    for (const hero of ['ann', 'bo']) {
      table.idle(hero);
      expect(table.refusal('table', 'surprise')).toBe('Only as a fight begins.');
      table.do('?', 'pass');
    }
    expect([table.gauge('Surprised'), table.hp('ann')]).toEqual([undefined, 9]);
    expect(table.odds('ann', 'attack:sword', { at: 'orc' }).Pool).toMatch(/^4 dice/);
  });

  test('leaves no question or count behind when the fight ends', () => {
    const table = duel();
    table.do('ann', 'parry');
    table.play('gm', { type: 'end-fight' });
    expect(table.questions).toEqual([]);
    expect(table.view.book).toEqual(table.view.system.parseBook(null).value);
  });
});
