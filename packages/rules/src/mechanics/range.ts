import type { Forecast, Play, Reach, TableView } from '../contract';
import { done, fail, type Done } from '../data/result';
import { rangePenalty, type DicePool } from '../dice';
import { hasClearShot } from '../geometry/sight';
import {
  describeDistance,
  scaleOf,
  type Footprint,
  type Scale,
  type Tiles,
  type Token,
} from '../model';
import { counted } from './wording';

const ranged = (min: Tiles, max: Tiles): Reach => ({ min, max, beyond: 'penalty' });

export const REACHES = {
  melee: { min: 1, max: 1, beyond: 'never' },
  thrown: ranged(1, 4),
  shortbow: ranged(2, 12),
  lightCrossbow: ranged(2, 12),
  heavyCrossbow: ranged(2, 16),
  longbow: ranged(2, 20),
} as const satisfies Record<string, Reach>;

/** Only a ranged or a magic weapon reaches past its maximum, at the range penalty. */
export const weaponReach = ({
  min,
  max,
  ranged,
  magic,
}: {
  min: Tiles;
  max: Tiles;
  ranged: boolean;
  magic: boolean;
}): Reach => ({
  min,
  max: Math.max(min, max),
  beyond: ranged || magic ? 'penalty' : 'never',
});

/** How far off a target is, and what that costs. */
export interface Shot {
  readonly distance: Tiles;
  readonly reach: Reach;
  readonly penalty: DicePool;
  /** Where its scene has one of its own. */
  readonly scale?: Scale;
}

export function shotAt(table: TableView, from: Footprint, to: Footprint, reach: Reach): Shot {
  const { rangePenalties, withD8 } = table.state.settings;
  // Two things that share a tile are as close as two that touch.
  const distance = Math.max(1, table.distance(from, to));
  const penalty = rangePenalties ? rangePenalty(distance, reach, withD8) : { count: 0, sides: 4 };
  const scale = table.state.scenes[('scene' in from && String(from.scene)) || '']?.scale;
  return { distance, reach, penalty, ...(scale && { scale }) };
}

export function checkReach(
  table: TableView,
  actor: Token,
  to: Footprint,
  reach: Reach,
  name: string,
): Done {
  if ('scene' in to && to.scene !== actor.scene) return fail(`${name} is in another scene.`);
  const scene = table.board(actor.scene)?.scene;
  if (!scene) return fail(`${actor.name} is not on a map.`);
  const { distance } = shotAt(table, actor, to, reach);
  if (distance > reach.max && reach.beyond === 'never')
    return fail(
      `${name} is ${describeDistance(distance, scene.scale)} away, and this reaches ${reach.max}.`,
    );
  return hasClearShot(scene, actor, to)
    ? done
    : fail(`A wall stands between ${actor.name} and ${name}.`);
}

function whyPenalised({ distance, reach }: Shot): string {
  return distance < reach.min
    ? `${counted(reach.min - distance, 'tile')} too close`
    : `${counted(distance - reach.max, 'tile')} too far`;
}

/** The lines that every attack's forecast opens with. */
export function rangeLines(shot: Shot): Forecast['lines'] {
  const { count, sides } = shot.penalty;
  return [
    // The form gives reaches in the scale and penalties in tiles, so this line always has both.
    { label: 'Distance', value: describeDistance(shot.distance, scaleOf(shot)) },
    {
      label: 'Range penalty',
      value: count > 0 ? `−${count}d${sides}, ${whyPenalised(shot)}` : 'none',
    },
  ];
}

/** Rolls the penalty, if there is one, and itemises it on the card. Returns it in table points. */
export function rollRangePenalty(play: Play, shot: Shot): number {
  if (shot.penalty.count === 0) return 0;
  const roll = play.rollPool(shot.penalty.count, shot.penalty.sides);
  const verdict = `${describeDistance(shot.distance, shot.scale)} away, ${whyPenalised(shot)}`;
  play.show({ ...roll, label: 'Range penalty', verdict, tone: 'bad' });
  return roll.total;
}
