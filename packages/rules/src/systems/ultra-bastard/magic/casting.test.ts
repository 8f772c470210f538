import { expect, test } from 'vitest';
import { unwrap } from '../../../data/result';
import { seedFor } from '../../../scenario';
import { d20, Duel } from '../testing';

test('off the dome: no save, a hit point, a component, and it is forgotten', () => {
  const table = new Duel('mage', 'scarecrow', 4);
  unwrap(table.try('cast:cinder:dome', [4, 1], [4, 2]));
  expect(table.token('foe')).toMatchObject({ damage: 6, burning: true });
  expect([table.hp('hero'), table.sheet().components, table.try('cast:cinder:dome').ok]).toEqual([
    7,
    8,
    false,
  ]);
});

test('off the tome: a save under 10 + INT, whose failure goes to the GM', () => {
  const table = new Duel('mage', 'scarecrow', 4);
  expect(table.forecast('cast:cinder:tome')['Chance to cast']).toBe('60%');
  unwrap(table.try('cast:cinder:tome', d20(13)));
  expect([table.token('foe').damage, table.hp('hero'), table.prompt().kind]).toEqual([
    0,
    7,
    'miscast',
  ]);
});

test('in a fight the tome takes d4 rounds', () => {
  const table = new Duel('mage', 'scarecrow', 4);
  table.fight();
  unwrap(table.try('look-up:lull', [4, 2]));
  const ready = [1, 2].map(() => {
    table.endTurn();
    table.endTurn();
    return table.try('cast:lull:tome', d20(1)).ok;
  });
  expect(ready).toEqual([false, true]);
});

test('even an attack that misses makes the caster start over', () => {
  const table = new Duel('mage', 'goblin');
  table.fight();
  unwrap(table.try('look-up:lull'));
  table.endTurn();
  table.maul('attack:knife:one-handed');
  expect(table.sheet().lookup).toBeNull();
});

test('a target may save, and a spell may need a check', () => {
  const table = new Duel('mage');
  expect(unwrap(table.try('cast:lull:tome', d20(1), d20(9))).card.lines.at(-1).verdict).toBe(
    'Saved: under 10',
  );
  expect(unwrap(table.try('cast:unpick:tome', d20(1), d20(6))).card.lines.at(-1).verdict).toBe(
    'Failure against 10',
  );
});

test('memorising takes a rest and a check, up to the INT modifier', () => {
  const table = new Duel('mage');
  unwrap(table.try('memorise:lull', d20(7)));
  expect([table.sheet().spells.lull.memorised, table.try('memorise:unpick').ok]).toEqual([
    true,
    false,
  ]);
  table.rest();
  table.write('scores.int', 14);
  expect(table.try('memorise:unpick')).toMatchObject({
    error: 'hero can hold 2 spells in mind.',
  });
});

test('with no components there is no casting', () => {
  const table = new Duel('mage');
  table.write('components', 0);
  expect(table.try('cast:cinder:dome')).toMatchObject({ error: 'hero has no components left.' });
});

test('a skill adds to the checks for memorising and casting', () => {
  const table = new Duel('mage');
  const values = { skills: ['lore'] };
  expect(table.forecast('memorise:lull', values)['Chance to succeed']).toBe('90%');
  expect(table.forecast('cast:unpick:tome', values)['Chance to cast']).toBe('54%');
  const check = (offer, ...dice) =>
    unwrap(table.act('hero', { offer, values }, seedFor(...dice))).card.lines.find(
      ({ label }) => label === 'Intelligence check',
    );
  const passed = { total: 10, verdict: 'Success against 10' };
  expect(check('memorise:lull', d20(3))).toMatchObject(passed);
  expect(check('cast:unpick:tome', d20(1), d20(3))).toMatchObject(passed);
});

test('a spell without damage stops at its range, and one with damage pays the penalty', () => {
  expect(new Duel('mage', 'scarecrow', 6).try('cast:lull:tome').ok).toBe(true);
  const table = new Duel('mage', 'scarecrow', 9);
  expect(table.try('cast:lull:tome')).toMatchObject({
    error: 'foe is 9 tiles away, and this reaches 6.',
  });
  expect(table.forecast('cast:cinder:dome')['Range penalty']).toBe('−1d4, 1 tile too far');
});
