import type { Id } from '../../../data/schema';
import type { Actor, Play, Table } from '../sheet/sheet';
import { sideOf } from '../sheet/sides';
import { levelIn } from '../sheet/stats';
import { doneThisTurn } from '../sheet/uses';
import { meleeAttacksReaching } from './options';
import { RIPOSTE } from './prompts';

/** What a knight takes off each blow from a foe that they have challenged. */
export const challengeReduction = ({ sheet }: Actor, from: Id | undefined): number =>
  from !== undefined && sheet.challenged.includes(from)
    ? Math.floor(levelIn(sheet, 'knight') / 2)
    : 0;

export const challengedBy = (table: Table, knight: Actor): Actor[] =>
  knight.sheet.challenged
    .flatMap((id) => table.actor(id) ?? [])
    .filter((foe) => table.isStanding(foe));

function endIfBroken(play: Play, knight: Actor, targets: readonly Actor[]): void {
  const { challenged } = knight.sheet;
  const foes = targets.filter(({ kind, side }) => kind === 'creature' && side !== knight.side);
  if (foes.length === 0 || challenged.length === 0) return;
  if (foes.some((foe) => challenged.includes(foe.id))) return;
  if (challengedBy(play, knight).length > 0) play.say(`${knight.name}'s challenge ends.`, 'quiet');
  play.updateSheet(knight, () => ({ challenged: [] }));
}

function askRiposte(play: Play, knight: Actor, foe: Actor, ally: Actor): void {
  const asked = RIPOSTE.open(play).some(({ actor }) => actor === knight.id);
  if (asked || !knight.sheet.challenged.includes(foe.id)) return;
  if (doneThisTurn(play, knight, 'riposte')) return;
  if (meleeAttacksReaching(play, knight, foe).length === 0) return;
  RIPOSTE.ask(play, {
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
