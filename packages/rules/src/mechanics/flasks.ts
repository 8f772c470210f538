import type { Actor, Offer, TableView } from '../contract';
import { noteAction, outOfAction } from './turns';

/** Makes an offer cost an action, and one of the flasks that a sheet counts. */
export function spendingFlask<Sheet extends { flasks: number }, Book>(
  table: TableView<Sheet, Book>,
  actor: Actor<Sheet>,
  offer: Offer<Sheet, Book>,
): Offer<Sheet, Book> {
  const { flasks } = actor.sheet;
  return {
    ...offer,
    hint: `${offer.hint ?? ''} ${flasks} left.`,
    quick: offer.id === 'flask',
    blocked:
      outOfAction(table, actor) ?? (flasks > 0 ? undefined : `${actor.name} has no oil left.`),
    run(play, input) {
      noteAction(play, actor);
      play.updateSheet(actor, (sheet) => ({ ...sheet, flasks: flasks - 1 }));
      return offer.run(play, input);
    },
  };
}
