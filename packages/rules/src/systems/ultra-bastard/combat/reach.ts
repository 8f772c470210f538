import { done } from '../../../data/result';
import { isFighting, isTurnOf, shotAt } from '../../../mechanics';
import type { Token } from '../../../model';
import type { Weapon } from '../sheet/sheet';
import type { Actor, Input, Offer, Play, Table } from '../sheet/types';
import { shoots } from '../sheet/weapons';
import { awaitsFirstBlow, engagedWith, pairOf } from './action';
import { strikeOffer } from './attack-roll';
import { distract } from './lookup';
import { answeredBy, FIRST_BLOW } from './prompts';
import { gripsOf, strikeOf, weaponFault, type Grip } from './strike';

function longWeaponOf({ sheet }: Actor): Weapon | undefined {
  const held = sheet.weapons[sheet.held];
  return held?.long && !held.ruined && !shoots(held) ? held : undefined;
}

/** When two first meet in melee, the one with much the longer weapon is offered the first blow. */
export function meetInMelee(play: Play, token: Token): void {
  if (!play.book.reach || !isFighting(play, token) || !play.isStanding(token)) return;
  for (const foe of engagedWith(play, token)) {
    const pair = pairOf(token, foe);
    if (play.book.met.includes(pair)) continue;
    play.updateBook(({ met }) => ({ met: [...met, pair] }));
    const [longer, both] = [play.latest(token), foe].filter(longWeaponOf);
    if (!longer || both || isTurnOf(play, longer) || longer.sheet.struckEarly) continue;
    const other = longer.id === foe.id ? token : foe;
    FIRST_BLOW.ask(play, {
      actor: longer.id,
      title: `${longer.name} has the reach on ${other.name}`,
      text: 'Strike first, whatever the initiative. It uses up the attack of the next turn.',
      data: other.id,
    });
  }
}

/** Two can meet with no move, as when one is revealed. The first blow still precedes an attack. */
export const afterFirstBlows = (actor: Actor, offer: Offer): Offer =>
  offer.target
    ? {
        ...offer,
        run(play, input) {
          meetInMelee(play, actor);
          const waiting = awaitsFirstBlow(play, actor);
          if (waiting === undefined) return offer.run(play, input);
          play.say(`${waiting} ${actor.name} has spent nothing, and may then try again.`, 'mixed');
          return done;
        },
      }
    : offer;

function firstBlowOffer(table: Table, actor: Actor, foe: Actor, weapon: Weapon, grip: Grip): Offer {
  const strike = strikeOf(actor.sheet, table.book, weapon, grip);
  const inTwoHands = grip === 'two-handed';
  // It lands as the two meet, wherever the foe has walked to since.
  const asTheyMet = () => shotAt(table, actor, actor, strike.reach);
  const offer = strikeOffer(
    table,
    actor,
    inTwoHands ? 'strike-first:two-handed' : 'strike-first',
    strike,
    asTheyMet,
  );
  const atFoe = (input: Input) => ({ ...input, targets: [foe] });
  return {
    ...offer,
    label: inTwoHands ? 'Strike first, two-handed' : 'Strike first',
    blocked: weaponFault(table, actor, weapon),
    target: undefined,
    forecast: (input) => offer.forecast?.(atFoe(input)) ?? { lines: [] },
    run(play, input) {
      play.updateSheet(actor, () => ({ struckEarly: true }));
      distract(play, actor);
      return offer.run(play, atFoe(input));
    },
  };
}

export const firstBlowAnswers = answeredBy(FIRST_BLOW, (table, actor, foeId) => {
  const hold: Offer = { id: 'hold', label: 'Hold the blow', run: () => done };
  const [weapon, foe] = [longWeaponOf(actor), table.actor(foeId)];
  if (!weapon || !foe || actor.sheet.struckEarly || !table.isStanding(actor)) return [hold];
  const grips = gripsOf(weapon).filter((grip) => grip !== 'thrown');
  return [...grips.map((grip) => firstBlowOffer(table, actor, foe, weapon, grip)), hold];
});
