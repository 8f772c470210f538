import { describe, expect, test } from 'vitest';
import { weapon } from '../sheet/weapons';
import { StargazerScenario } from '../testing';

const TELL = 'It draws a deep breath.';
const WEAPONS = { jaws: weapon('Jaws'), breath: weapon('Breath', { radius: 1, tell: TELL }) };
const lair = () =>
  new StargazerScenario()
    .hero('ann')
    .monster('wyrm', { traits: ['boss'], weapons: WEAPONS })
    .fight();

describe('a boss', () => {
  test('attacks once more as the round ends, with all its dice, and then telegraphs', () => {
    const table = lair();
    table.idle('ann');
    table.do('?', 'counter:wyrm', { dice: '.......' });
    expect([table.questions, table.offers('?')]).toEqual([
      ["wyrm's boss attack"],
      ['attack:jaws', 'pass'],
    ]);
    expect(table.do('?', 'attack:jaws', { dice: '6......' })).toContain('[7 dice] 1: Hit');
    expect(table.state.fight.round).toBe(1);
    table.do('?', 'telegraph:breath');
    expect([table.gauge('wyrm telegraphs').text, table.state.fight.round]).toEqual([TELL, 2]);
  });

  test('makes the attack that it telegraphed, and no other', () => {
    const table = lair();
    table.idle('ann');
    table.do('?', 'pass');
    table.do('?', 'pass');
    table.do('?', 'telegraph:breath', { values: { tell: 'Smoke curls.' } });
    expect(table.gauge('wyrm telegraphs').text).toBe('Smoke curls.');
    expect(table.offers('wyrm')).not.toContain('attack:breath');
    table.idle('ann');
    table.do('?', 'pass');
    expect(table.offers('?')).toEqual(['attack:breath', 'pass']);
    expect(table.do('?', 'attack:breath', { dice: '66..... 6' })).toContain('ann saves for half');
    expect([table.hp('ann'), table.gauge('wyrm telegraphs')]).toEqual([8, undefined]);
  });

  test('has nobody to attack once the party is down', () => {
    const table = new StargazerScenario()
      .hero('ann', { level: 1 })
      .monster('wyrm', { traits: ['boss'] })
      .fight();
    table.idle('ann');
    table.do('?', 'counter:wyrm', { dice: '6' });
    expect(table.questions).toEqual([]);
  });
});

describe('a boss that fails a save-or-die', () => {
  function failed() {
    const table = lair();
    table.do('wyrm', 'save-or-die', { dice: '....' });
    return table;
  }

  test('may take 3 damage and a mild effect instead', () => {
    const table = failed();
    table.do('?', 'shrug', { values: { effect: 'Stone wing', turns: 0 } });
    expect(table.hp('wyrm')).toBe(1);
    expect(Object.values(table.token('wyrm').conditions)).toEqual([
      { name: 'Stone wing', turns: null },
    ]);
  });

  test('or may succumb', () => {
    const table = failed();
    table.do('?', 'succumb');
    expect(table.view.health(table.token('wyrm')).down).toBe('slain');
  });
});
