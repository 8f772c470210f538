import type { GameSystem } from '../../contract';
import { check } from '../../data/schema';
import { douseOffer, dropAndRollOffers, flaskOffer, spendingFlask } from '../../mechanics';
import { torchOffer, weaponOffer } from './attack';
import { restOffers } from './checks';
import { rollD20 } from './d20';
import { describe, describeBook } from './describe';
import { READY_MADE } from './ready-made';
import { BookSchema, modifier, SheetSchema, variables, type Book, type Sheet } from './sheet';

export const openTabletop: GameSystem<Sheet, Book> = {
  id: 'open-tabletop',
  name: 'Open Tabletop',
  summary: 'A plain d20 game that takes D&D material as it is.',
  floorsTotals: true,
  parse: (stored) => check(SheetSchema, stored ?? {}, 'That sheet'),
  parseBook: (stored) => check(BookSchema, stored ?? {}, 'That rule book'),
  describe,
  describeBook,
  variables,
  readyMade: READY_MADE,
  tableOffers: restOffers,

  health({ sheet, damage }) {
    const hp = Math.max(0, sheet.maxHp - damage);
    return { hp, max: sheet.maxHp, ...(hp === 0 && { down: 'defeated' }) };
  },

  offers: (actor, table) => [
    ...dropAndRollOffers(table, actor),
    ...Object.entries(actor.sheet.weapons).map(([key, weapon]) =>
      weaponOffer(table, actor, key, weapon),
    ),
    torchOffer(table, actor),
    spendingFlask(table, actor, flaskOffer(table, actor)),
    spendingFlask(table, actor, douseOffer(actor)),
  ],

  turns: {
    about: () => 'Everyone rolls d20 + DEX, and the highest goes first.',
    initiative: (play, entrants) =>
      Object.fromEntries(
        entrants.map((actor) => {
          const { line } = rollD20(play, 'd20', [
            { label: 'DEX', value: modifier(actor.sheet, 'dex') },
          ]);
          play.show({ ...line, label: `${actor.name}'s initiative` });
          return [actor.id, line.total];
        }),
      ),
    next: (waiting) => waiting.slice(0, 1),
  },
};
