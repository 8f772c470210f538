import { checkReach, outOfAction, shotAt, torchBlocked } from '../../../mechanics';
import type { Actor, Table } from '../sheet';
import { FISTS, IMPROVISED, needsBothHands, reachOf, TORCH, type Weapon } from './weapons';

/** A way to attack, under the id of its offer. */
export interface Arm {
  readonly id: string;
  readonly weapon: Weapon;
  readonly blocked: string | undefined;
}

export const weaponsOf = ({ sheet }: Actor): [string, Weapon][] =>
  Object.entries(sheet.weapons).sort(([a], [b]) => (a < b ? -1 : 1));

export function armsOf(table: Table, actor: Actor): Arm[] {
  const { shield, monster } = actor.sheet;
  const arm = (id: string, weapon: Weapon, blocked?: string): Arm => ({
    id,
    weapon,
    blocked: outOfAction(table, actor) ?? blocked,
  });
  const handsFull = `${actor.name} needs both hands for that. Put the shield away, on the sheet.`;
  return [
    ...weaponsOf(actor).map(([key, weapon]) =>
      arm(`attack:${key}`, weapon, shield && needsBothHands(weapon) ? handsFull : undefined),
    ),
    arm('unarmed', FISTS),
    ...(monster ? [] : [arm('improvised', IMPROVISED)]),
    arm('torch', TORCH, torchBlocked(actor)),
  ];
}

/** Those that can strike the target now, with no range penalty for distance. */
export const armsReaching = (table: Table, actor: Actor, target: Actor): Arm[] =>
  armsOf(table, actor).filter(({ weapon, blocked }) => {
    const reach = reachOf(weapon);
    return (
      blocked === undefined &&
      actor.scene === target.scene &&
      shotAt(table, actor, target, reach).distance <= reach.max &&
      checkReach(table, actor, target, reach, target.name).ok
    );
  });

export const meleeArmsReaching = (table: Table, actor: Actor, target: Actor): Arm[] =>
  armsReaching(table, actor, target).filter(({ weapon }) => weapon.grip !== 'ranged');

const creaturesNear = (table: Table, actor: Actor) =>
  actor.scene === null
    ? []
    : table.actorsIn(actor.scene).filter((other) => other.kind === 'creature');

/** Those of its side in its scene, itself included. */
export const sideOf = (table: Table, actor: Actor): Actor[] =>
  creaturesNear(table, actor).filter((other) => other.side === actor.side);

export const standingFoesOf = (table: Table, actor: Actor): Actor[] =>
  creaturesNear(table, actor).filter(
    (other) => other.side !== actor.side && table.isStanding(other),
  );
