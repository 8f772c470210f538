import { expect, test } from 'vitest';
import { unwrap } from '../../../data/result';
import { d20, Duel, PITCHFORK } from '../testing';

test('a long weapon strikes first at whoever closes with it, once, in place of its next attack', () => {
  const table = new Duel('fighter', 'scarecrow', 2);
  table.fight();
  table.walk('hero', 3);
  expect(table.prompt()).toMatchObject({ kind: 'reach', actor: 'foe' });
  table.answer('strike-first');
  table.answer('defend', [d20(1)]);
  table.walk('hero', 2);
  table.walk('hero', 3);
  expect(table.prompt()).toBeUndefined();
  table.endTurn();
  expect(table.act('foe', { offer: PITCHFORK, targets: ['hero'] })).toMatchObject({
    error: 'foe has acted this turn.',
  });
});

test('undoing the move that closed with a long weapon withdraws its first blow', () => {
  const table = new Duel('fighter', 'scarecrow', 2);
  table.fight();
  table.walk('hero', 3);
  table.stepBack('hero');
  expect(table.prompt()).toBeUndefined();
  table.walk('hero', 3);
  table.answer('strike-first');
  table.stepBack('hero');
  expect([table.prompt().kind, table.sheet('foe').struckEarly]).toEqual(['defence', true]);
});

const SWORD = 'attack:sword:one-handed';
const WAIT = { error: 'foe has the reach, and that blow is settled first.' };

function closing(hero = 'fighter') {
  const table = new Duel(hero, 'scarecrow', 2);
  table.fight();
  table.walk('hero', 3);
  return table;
}

test('whoever closed attacks only once the first blow is struck, defended and its wound rolled', () => {
  const table = closing();
  table.hurt(11);
  expect(table.try(SWORD)).toMatchObject(WAIT);
  table.answer('strike-first');
  expect(table.try(SWORD)).toMatchObject(WAIT);
  table.answer('defend', [d20(20), [8, 8]]);
  expect(table.try(SWORD)).toMatchObject(WAIT);
  table.answer('roll-wound', [[12, 1]]);
  expect(table.try(SWORD).ok).toBe(true);
});

test.each(['cast:cinder:dome', 'douse', 'look-up:lull'])(
  '%s waits for it too, until it is held',
  (offer) => {
    const table = closing('mage');
    expect(table.try(offer)).toMatchObject(WAIT);
    table.answer('hold');
    expect(table.try(offer).ok).toBe(true);
  },
);

test('the wait ends when the GM sets the question aside, and the question ends with the fight', () => {
  const [dismissed, ended] = [closing(), closing()];
  dismissed.play('gm', { type: 'dismiss', prompt: dismissed.prompt().id });
  ended.play('gm', { type: 'end-fight' });
  expect([dismissed.try(SWORD).ok, ended.prompt()]).toEqual([true, undefined]);
});

test.each([
  ['strike-first', 8],
  ['strike-first:two-handed', 10],
])('%s deals a d%i, though its target has walked on', (offer, sides) => {
  const table = closing();
  table.walk('hero', 0);
  table.answer(offer);
  const { dice } = table.answer('defend', [d20(20), [sides, sides]]);
  expect([dice.length, table.token('hero').damage]).toEqual([2, sides]);
});

test('a long weapon that appears beside a hero in mid-turn still strikes first, and costs no attack', () => {
  const table = new Duel('fighter', 'goblin', 9);
  table.fight();
  table.place('lurker', { col: 3, row: 2 }, 'scarecrow');
  table.play('gm', { type: 'join-fight', tokens: ['lurker'] });
  const attack = () => unwrap(table.act('hero', { offer: SWORD, targets: ['lurker'] }));
  expect([attack().dice, table.prompt().actor]).toEqual([[], 'lurker']);
  table.answer('hold');
  expect(attack().card.lines[0].label).toBe('Attack');
});

test('one that joins between turns is offered its blow as the next turn begins', () => {
  const table = new Duel('fighter', 'goblin', 9);
  table.fight();
  table.endTurn();
  table.place('lurker', { col: 3, row: 2 }, 'scarecrow');
  table.play('gm', { type: 'join-fight', tokens: ['lurker'], scores: { lurker: 0 } });
  table.play('gm', { type: 'skip-turn', token: 'lurker', round: 1 });
  table.endTurn();
  expect(table.prompt()).toMatchObject({ kind: 'reach', actor: 'lurker', data: 'hero' });
});
