import type { Actor, Table } from './sheet';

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
