import { done, fail } from '../../../data/result';
import { outOfAction } from '../../../mechanics';
import { challengedBy } from '../combat/challenges';
import type { Actor, Offer, Table } from '../sheet/sheet';
import { timesTaken } from '../sheet/stats';

export function knightOffers(table: Table, knight: Actor): Offer[] {
  const standing = challengedBy(table, knight);
  const room = timesTaken(knight.sheet, 'knight') - standing.length;
  const names = standing.map((foe) => foe.name).join(' and ');
  const offer: Offer = {
    id: 'challenge',
    label: 'Challenge',
    hint: 'Single combat, until you attack some other foe or rest.',
    quick: room > 0,
    blocked:
      outOfAction(table, knight) ??
      (room > 0 ? undefined : `${knight.name} is already in single combat with ${names}.`),
    target: { kind: 'token', most: Math.max(1, room) },
    run(play, { targets }) {
      const noFoe = targets.find(({ kind, side }) => kind === 'object' || side === knight.side);
      if (noFoe) return fail(`${noFoe.name} is not a foe.`);
      play.title(`${knight.name} challenges ${targets.map((foe) => foe.name).join(' and ')}`);
      const challenged = [...new Set([...standing, ...targets].map((foe) => foe.id))];
      play.updateSheet(knight, () => ({ challenged }));
      return done;
    },
  };
  return [offer];
}
