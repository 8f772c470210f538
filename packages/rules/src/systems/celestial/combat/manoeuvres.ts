import type { Field, Input } from '../../../contract';
import { bonus, totalOf, type Bonus } from '../../../mechanics';
import { manyDice } from '../rolls/attempt';
import { BOONS, type BoonId } from '../sheet/boons/catalogue';
import { buildOf } from '../sheet/build';
import { makeCheck, type Attack, type Check } from '../sheet/check';
import type { Actor, Sheet } from '../sheet/sheet';
import { abilityBonus, armor, defense, has, modifier, timesTaken, toHit } from '../sheet/stats';
import { needsBothHands, type Weapon } from '../sheet/weapons';

/** Boons that buy an effect with a penalty die. */
const MANOEUVRES = [
  { id: 'overpower', ranged: false },
  { id: 'reckless-swing', ranged: false },
  { id: 'hamstring-shot', ranged: true },
] as const satisfies readonly { id: BoonId; ranged: boolean }[];

const option = (id: string, label: string, hint: string): Field => ({
  id,
  label,
  hint,
  kind: 'switch',
  value: false,
});

/** What the attacker's boons let them choose for this weapon. */
export function manoeuvreFields(sheet: Sheet, weapon: Weapon): Field[] {
  const manoeuvres = MANOEUVRES.filter(
    ({ id, ranged }) =>
      has(sheet, id) && ranged === (weapon.grip === 'ranged') && weapon.deals !== 'torch',
  );
  return [
    ...manoeuvres.map(({ id }) => option(id, BOONS[id].name, BOONS[id].text)),
    ...(timesTaken(sheet, 'scout') > 1
      ? [option('double-move', 'After a double move', 'Scout: a phase lower.')]
      : []),
  ];
}

/** How a weapon counts in these hands. */
export function asWielded(sheet: Sheet, weapon: Weapon): Weapon {
  const brawls = weapon.grip === 'unarmed' || weapon.grip === 'improvised';
  return brawls && has(sheet, 'street-fighter') ? { ...weapon, grip: 'dual-wielded' } : weapon;
}

export function hitBonuses(actor: Actor, { grip }: Weapon): Bonus[] {
  const finesse =
    has(actor.sheet, 'finesse') &&
    grip !== 'two-handed' &&
    modifier(actor, 'dex') > modifier(actor, 'str');
  return [
    ...abilityBonus(actor, grip === 'ranged' || finesse ? 'dex' : 'str'),
    ...toHit(actor.sheet),
  ];
}

const bloodthirstyBoons = (sheet: Sheet): number =>
  buildOf(sheet).boons.filter(({ id, as }) => as !== 'bonus' && BOONS[id].kind === 'bloodthirsty')
    .length;

export function attackCheck(
  actor: Actor,
  held: Weapon,
  target: Actor,
  input: Input,
): Check & { aim: Attack } {
  const { sheet } = actor;
  const weapon = asWielded(sheet, held);
  const stepsUp = timesTaken(sheet, 'knight') > 1 && sheet.challenged.includes(target.id);
  const aim: Attack = {
    kind: 'attack',
    target: target.id,
    weapon,
    bothHands: needsBothHands(weapon),
    slowBlade: weapon.grip === 'dual-wielded' && has(sheet, 'slow-blade'),
    extraDamage: bonus('Reckless Swing', bloodthirstyBoons(sheet), input.on('reckless-swing')),
    trips: input.on('overpower'),
    slows: input.on('hamstring-shot'),
  };
  const check = makeCheck({
    label: 'Attack',
    difficulty: totalOf(defense(target)),
    threshold: totalOf(armor(target.sheet)),
    modifiers: hitBonuses(actor, weapon),
    bonusDice: [
      ...manyDice(weapon.name, weapon.extraDice, weapon.extraSides),
      ...bonus('Avatar of Faith', 6, sheet.avatar !== null),
    ],
    penaltyDice: MANOEUVRES.flatMap(({ id }) => bonus(BOONS[id].name, 6, input.on(id))),
    extraKept: bonus('Sneak Attack', 1, has(sheet, 'sneak-attack')),
    steps: [
      ...bonus('Unarmed', -1, weapon.grip === 'unarmed'),
      ...bonus('Knight', 1, stepsUp),
      ...bonus('Double move', -1, input.on('double-move')),
      ...bonus('Spellblade', -1, input.text('spell') !== ''),
    ],
    aim,
  });
  return { ...check, aim };
}
