import { done } from '../../../data/result';
import { heal, isFighting, noteAction } from '../../../mechanics';
import { forecastDie } from '../combat/forecast';
import { addToHit } from '../combat/strike';
import { discardWarDie, spendWarDie, warDieSides, whyNoWarDie } from '../combat/war-dice';
import { freshRoll, isCelestialHit } from '../rolls/last-roll';
import { asUnwritten, BOON_IDS, BOONS } from '../sheet/boons/catalogue';
import { whyNotBoon } from '../sheet/boons/taking';
import { buildOf } from '../sheet/build';
import type { Actor, Offer, Table } from '../sheet/sheet';
import { usesLeft } from '../sheet/uses';

function secondWind(actor: Actor): Offer {
  const sides = warDieSides(actor.sheet);
  return {
    id: 'second-wind',
    label: 'Second wind',
    hint: 'Regain a war die of hit points.',
    fields: [
      {
        id: 'breathe',
        label: 'Spend the action catching your breath',
        hint: `Regain the full ${sides}.`,
        kind: 'switch',
        value: false,
      },
    ],
    forecast: (input) =>
      input.on('breathe')
        ? { lines: [{ label: 'Healing', value: String(sides) }] }
        : forecastDie('Healing', sides),
    run(play, input) {
      if (input.on('breathe')) {
        noteAction(play, actor);
        discardWarDie(play, actor);
        heal(play, actor, sides);
      } else heal(play, actor, spendWarDie(play, actor, 'Second wind').value);
      return done;
    },
  };
}

function brutalStrike(table: Table, actor: Actor): Offer {
  const last = freshRoll(table, actor);
  const hit = last && isCelestialHit(last) ? last : undefined;
  return {
    id: 'brutal-strike',
    label: 'Brutal strike',
    hint: 'Add a war die to the hit that you have just made.',
    quick: hit !== undefined,
    blocked: hit ? undefined : `${actor.name} has not just hit with a weapon.`,
    forecast: () => forecastDie('More damage', warDieSides(actor.sheet)),
    run(play) {
      if (hit?.trial.aim.kind !== 'attack') return done;
      const damage = hit.damage + spendWarDie(play, actor, 'Brutal strike').value;
      play.updateSheet(actor, () => ({ lastRoll: { ...hit, damage } }));
      addToHit(play, actor, hit.trial.aim, hit.damage, damage);
      return done;
    },
  };
}

/** Skirmisher is left out, since all it gives is one of the others. */
const BORROWABLE = BOON_IDS.filter((id) => {
  const { kind, category, grants } = BOONS[id];
  return (
    kind === 'bloodthirsty' && category !== 'capstone' && !grants?.bonusBoon && !asUnwritten(id)
  );
});

function combatExpert(table: Table, actor: Actor): Offer {
  const own = buildOf(actor.sheet).boons.filter((boon) => boon.as !== 'borrowed');
  const choices = BORROWABLE.map((id) => ({
    value: id,
    label: BOONS[id].name,
    hint:
      id === 'warrior'
        ? 'A bigger hit die, and so bigger war dice. Your armor stays as it is.'
        : BOONS[id].text,
    blocked: whyNotBoon(own, id),
  }));
  return {
    id: 'combat-expert',
    label: 'Combat expert',
    hint: 'Have one more bloodthirsty boon until your next turn begins.',
    blocked: isFighting(table, actor) ? undefined : 'It lasts for a turn, and so needs a fight.',
    fields: [{ id: 'boon', label: 'Boon', kind: 'choice', value: 'flashing-steel', choices }],
    run(play, input) {
      const id = BORROWABLE.find((other) => other === input.text('boon')) ?? 'flashing-steel';
      discardWarDie(play, actor);
      play.updateSheet(actor, () => ({ borrowedBoon: id }));
      play.say(`${actor.name} has ${BOONS[id].name} until their next turn begins.`);
      return done;
    },
  };
}

export function lordOfWarOffers(table: Table, actor: Actor): Offer[] {
  const blocked = whyNoWarDie(table, actor);
  return [secondWind(actor), brutalStrike(table, actor), combatExpert(table, actor)].map(
    (offer) => ({
      ...offer,
      hint: `${offer.hint} ${usesLeft(actor.sheet, 'lord-of-war')} war dice left.`,
      quick: offer.quick && !blocked,
      blocked: blocked ?? offer.blocked,
    }),
  );
}
