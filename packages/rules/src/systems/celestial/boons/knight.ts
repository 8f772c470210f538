import { done, fail } from '../../../data/result';
import type { Id } from '../../../data/schema';
import { outOfAction } from '../../../mechanics';
import { levelIn, timesTaken } from '../character/figures';
import { meleeArmsReaching, sideOf } from '../combat/arms';
import type { Actor, Offer, Play, Table } from '../sheet';
import { doneThisTurn } from './uses';

/** What a knight takes off each blow from a foe that they have challenged. */
export const knightsGuard = ({ sheet }: Actor, from: Id | undefined): number =>
  from !== undefined && sheet.challenged.includes(from)
    ? Math.floor(levelIn(sheet, 'knight') / 2)
    : 0;

export const challengedBy = (table: Table, knight: Actor): Actor[] =>
  knight.sheet.challenged
    .flatMap((id) => table.actor(id) ?? [])
    .filter((foe) => table.isStanding(foe));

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

function endIfBroken(play: Play, knight: Actor, targets: readonly Actor[]): void {
  const { challenged } = knight.sheet;
  const foes = targets.filter(({ kind, side }) => kind === 'creature' && side !== knight.side);
  if (foes.length === 0 || challenged.length === 0) return;
  if (foes.some((foe) => challenged.includes(foe.id))) return;
  if (challengedBy(play, knight).length > 0) play.say(`${knight.name}'s challenge ends.`, 'quiet');
  play.updateSheet(knight, () => ({ challenged: [] }));
}

function askRiposte(play: Play, knight: Actor, foe: Actor, ally: Actor): void {
  const asked = Object.values(play.state.prompts).some(
    ({ kind, actor }) => kind === 'riposte' && actor === knight.id,
  );
  if (asked || !knight.sheet.challenged.includes(foe.id)) return;
  if (doneThisTurn(play, knight, 'riposte')) return;
  if (meleeArmsReaching(play, knight, foe).length === 0) return;
  play.ask({
    kind: 'riposte',
    actor: knight.id,
    title: `${knight.name}'s challenge is slighted`,
    text: `${foe.name} has attacked ${ally.name}. ${knight.name} may attack it at once.`,
    data: foe.id,
  });
}

/** An attack may break its maker's own challenge, or slight that of a target's ally. */
export function challengesAfterAttack(play: Play, actor: Actor, targets: readonly Actor[]): void {
  endIfBroken(play, play.latest(actor), targets);
  for (const ally of targets.filter((target) => target.kind === 'creature'))
    for (const knight of sideOf(play, ally))
      if (knight.id !== ally.id) askRiposte(play, knight, actor, ally);
}
