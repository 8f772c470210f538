import type { Actor, LastRoll, Play, Table } from '../sheet/sheet';
import { sideOf } from '../sheet/sides';
import { has } from '../sheet/stats';
import { resultOf } from './result';

const momentOf = ({ state }: Table) => `${state.turns}:${state.clock}`;

/**
 * A war die or an inspiration die can better a roll after it is made. Keeping the roll for them
 * spares the table a question after every attack.
 */
export function rememberRoll(play: Play, actor: Actor, roll: Omit<LastRoll, 'moment'>): void {
  const matters =
    has(actor.sheet, 'lord-of-war') ||
    sideOf(play, actor).some(({ sheet }) => sheet.audience.includes(actor.id));
  if (matters || actor.sheet.lastRoll)
    play.updateSheet(actor, () => ({
      lastRoll: matters ? { ...roll, moment: momentOf(play) } : null,
    }));
}

/** The actor's latest roll, until the next turn begins or the clock moves. */
export const freshRoll = (table: Table, { sheet }: Actor): LastRoll | undefined =>
  sheet.lastRoll?.moment === momentOf(table) ? sheet.lastRoll : undefined;

/** Whether the roll was an attack whose celestial die dealt damage. */
export const isCelestialHit = ({ trial: check, reading }: LastRoll): boolean =>
  check.aim.kind === 'attack' &&
  check.aim.weapon.deals !== 'torch' &&
  resultOf(check, reading).success;
