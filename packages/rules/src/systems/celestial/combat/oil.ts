import { caughtIn, douseOffer, flaskOffer, spendingFlask } from '../../../mechanics';
import type { Actor, Offer, Table } from '../sheet/sheet';
import { challengesAfterAttack } from './challenges';

/** A thrown flask is an attack on all that it catches, as far as a knight's challenge goes. */
function throwOffer(table: Table, actor: Actor): Offer {
  const offer = flaskOffer(table, actor);
  return {
    ...offer,
    run(play, input) {
      const thrown = offer.run(play, input);
      const { scene } = actor;
      const area = { scene, centre: input.tile ?? actor, radius: offer.target?.radius ?? 0 };
      challengesAfterAttack(play, actor, caughtIn(play, area, play.actorsIn(scene)));
      return thrown;
    },
  };
}

export const oilOffers = (table: Table, actor: Actor): Offer[] =>
  [throwOffer(table, actor), douseOffer(actor)].map((offer) => spendingFlask(table, actor, offer));
