import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { versionOf } from '../../../model';
import { seedFor } from '../../../scenario';
import { slotsLeft } from '../sheet/slots';
import { HOUSE_SPELLS } from '../sheet/spells';
import { usesLeft } from '../sheet/uses';
import { CelestialScenario, sheetWith, sixes } from '../testing';

const ARCANE = ['warrior', 'adept', 'spellblade', 'lifelong-scholar', 'magus', 'finesse'];
const DIVINE = ['warrior', 'priest', 'spellblade', 'deepening-faith', 'devoted', 'finesse'];
const MISS = sixes(1, 1);

/** A level 9 Spellblade beside an ally and an orc, with a goblin and a troll farther off. */
function melee(id) {
  const boons = HOUSE_SPELLS[id].tradition === 'arcane' ? ARCANE : DIVINE;
  const scenario = new CelestialScenario()
    .hero('hero', { ...sheetWith(boons, 9), prepared: [id] })
    .hero('ally', sheetWith(['warrior', 'warrior']), { row: 1 })
    .monster('orc')
    .monster('goblin', {}, { col: 4 })
    .monster('troll', {}, { col: 15 });
  const weave = (values = {}) =>
    scenario.do('hero', 'attack:sword', 'orc', { spell: `cast:${id}`, ...values }, MISS);
  const damage = (...ids) => ids.map((token) => scenario.token(token).damage);
  const left = () => {
    const { sheet } = scenario.actor('hero');
    return [usesLeft(sheet, 'spellblade'), slotsLeft(sheet, HOUSE_SPELLS[id].level)];
  };
  return { scenario, weave, damage, left };
}

describe('a woven spell', () => {
  test('Mend heals whoever is touched, and nobody out of reach', () => {
    const { scenario, weave, damage } = melee('mend');
    for (const id of ['hero', 'ally']) scenario.hurt(id, 3);
    expect(
      scenario.forecast('hero', 'attack:sword', 'orc', { spell: 'cast:mend' }).lines,
    ).toContainEqual({ label: 'Mend: target', value: 'picked after the attack' });
    weave();
    expect(scenario.asked).toEqual(['woven-spell']);
    expect(scenario.answer('cast:mend', 'goblin').error).toBe(
      'goblin is 4 tiles away, and this reaches 1.',
    );
    scenario.answer('cast:mend', 'ally');
    expect(damage('hero', 'ally')).toEqual([3, 0]);
    expect(scenario.asked).toEqual([]);
  });

  test('is beyond a release 1 client only once it has to be aimed', () => {
    const { scenario, weave } = melee('starshot');
    weave();
    expect(versionOf(scenario.state)).toBe(1);
    weave({ 'aim-apart': true });
    expect(versionOf(scenario.state)).toBe(2);
  });

  test('Sunburst burns several for one slot', () => {
    const { scenario, weave, damage, left } = melee('sunburst');
    const [uses, slots] = left();
    weave();
    scenario.answer('cast:sunburst', 'orc goblin');
    const [orc, ...others] = damage('orc', 'goblin', 'troll');
    expect(orc).toBeGreaterThan(0);
    expect(others).toEqual([orc, 0]);
    expect(left()).toEqual([uses - 1, slots - 1]);
  });

  test('Starshot falls on the one attacked, unless it is aimed apart', () => {
    const { scenario, weave, damage } = melee('starshot');
    weave({ 'aim-apart': true });
    scenario.answer('cast:starshot', 'goblin', {}, seedFor([6, 1]));
    const [orc, goblin] = damage('orc', 'goblin');
    expect([orc, goblin > 0]).toEqual([0, true]);
    weave();
    expect(scenario.asked).toEqual([]);
    expect(scenario.token('orc').damage).toBeGreaterThan(0);
  });

  test('one with no target is cast at once', () => {
    const { scenario, weave, left } = melee('unlatch');
    const [uses, slots] = left();
    weave();
    expect([scenario.asked, left()]).toEqual([[], [uses - 1, slots - 1]]);
  });

  test('that is let pass keeps its slot, and one whose slots have gone meanwhile is refused', () => {
    const { scenario, weave, left } = melee('sunburst');
    const [uses, slots] = left();
    weave();
    scenario.answer('pass');
    expect(left()).toEqual([uses - 1, slots]);
    weave();
    for (let i = 0; i < slots; i++) scenario.do('hero', 'cast:sunburst', 'troll');
    expect(scenario.answer('cast:sunburst', 'orc').error).toMatch(/no level 3 slot/);
    expect(scenario.answer('pass').ok).toBe(true);
  });

  test('is allowed the same targets, and does the same to them, as the spell cast alone', () => {
    const TOKENS = ['hero', 'ally', 'orc', 'goblin', 'troll'];
    const spells = Object.keys(HOUSE_SPELLS).filter(
      (id) => HOUSE_SPELLS[id].range > 0 && HOUSE_SPELLS[id].level <= 3,
    );
    const property = fc.property(
      fc.constantFrom(...spells),
      fc.shuffledSubarray(TOKENS, { minLength: 1 }),
      fc.nat().map(String),
      (id, picked, seed) => {
        const [alone, woven] = [melee(id), melee(id)];
        for (const { scenario } of [alone, woven]) scenario.hurt('ally', 3);
        woven.weave({ 'aim-apart': true });
        const request = [`cast:${id}`, picked.join(' '), {}, seed];
        const [cast, answered] = [
          alone.scenario.try('hero', ...request),
          woven.scenario.answer(...request),
        ];
        expect(answered.error).toBe(cast.error);
        expect(answered.value?.card).toEqual(cast.value?.card);
        expect(woven.damage(...TOKENS)).toEqual(alone.damage(...TOKENS));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
