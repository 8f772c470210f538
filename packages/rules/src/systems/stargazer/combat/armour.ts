import { promptKind, type Blow } from '../../../contract';
import { done } from '../../../data/result';
import { IdSchema } from '../../../data/schema';
import { heal, woundToZero } from '../../../mechanics';
import type { Token } from '../../../model';
import { ARMOUR_KINDS } from '../sheet/armour';
import type { Actor, Offer, Play, Table } from '../sheet/sheet';
import { isHero } from '../sheet/sides';

export const SACRIFICE = promptKind('sacrifice', IdSchema);

export const isAskedToSacrifice = (table: Table, hero: Actor): boolean =>
  SACRIFICE.open(table).some(({ actor }) => actor === hero.id);

/** The wound lands at once and the armour may take 1 back, so an unanswered question loses nothing. */
export function takeBlow(play: Play, target: Actor, blow: Blow): void {
  const overkill = blow.amount > play.health(target).hp;
  woundToZero(play, target, blow.amount, blow.kind === 'fire' ? ' fire' : '');
  if (overkill) return SACRIFICE.withdraw(play, target.id);
  const armour = ARMOUR_KINDS[target.sheet.armour];
  const protects = play.book.armourSacrifice && isHero(target) && !target.sheet.armourRuined;
  if (!protects || blow.amount === 0 || !armour.stops(blow) || isAskedToSacrifice(play, target))
    return;
  const falls = play.isStanding(play.latest(target)) ? '' : ' and is about to fall';
  SACRIFICE.ask(play, {
    actor: target.id,
    title: `Sacrifice ${target.name}'s ${armour.name.toLowerCase()}?`,
    text: `${target.name} takes ${blow.amount} damage${falls}.`,
    data: target.id,
  });
}

export const sacrificeOffer = (hero: Actor): Offer => ({
  id: 'sacrifice',
  label: 'Sacrifice the armour',
  hint: 'Take 1 less damage, of a kind that it stops. It is ruined until mended.',
  blocked: hero.sheet.armourRuined
    ? 'It is ruined already.'
    : hero.damage === 0
      ? 'There is no damage to take back.'
      : undefined,
  run(play) {
    const { name } = ARMOUR_KINDS[hero.sheet.armour];
    play.title(`${hero.name} sacrifices their ${name.toLowerCase()}`, hero);
    SACRIFICE.withdraw(play, hero.id);
    play.updateSheet(hero, () => ({ armourRuined: true }));
    heal(play, hero, 1);
    return done;
  },
});

function isInWater(table: Table, { scene, col, row }: Token): boolean {
  return Object.values(table.board(scene)?.scene.floors ?? {}).some(
    (floor) =>
      floor.kind === 'water' &&
      col >= floor.col &&
      col < floor.col + floor.width &&
      row >= floor.row &&
      row < floor.row + floor.height,
  );
}

export function warnOfSinking(play: Play, actor: Actor, from: Token): void {
  if (actor.sheet.armour !== 'heavy' || !isInWater(play, actor) || isInWater(play, from)) return;
  play.title(`${actor.name} enters the water`, actor);
  play.say('Where it is deep, heavy armour sinks.', 'mixed');
}
