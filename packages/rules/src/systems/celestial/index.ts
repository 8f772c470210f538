import type { GameSystem } from '../../contract';
import { check } from '../../data/schema';
import { dropAndRollOffers } from '../../mechanics';
import { BookSchema, type Book } from './book';
import { avatarGauges, noteMove } from './boons/avatar';
import { tendFamiliar } from './boons/familiar';
import { boonOffers } from './boons/offers';
import { calculator } from './calculator';
import { ABILITIES } from './character/abilities';
import { buildOf } from './character/build';
import { builder } from './character/builder';
import { hitDiceCount, modifier } from './character/figures';
import { answers } from './combat/answers';
import { armsOf } from './combat/arms';
import { attackOffer } from './combat/attack';
import { oilOffers } from './combat/oil';
import { turns } from './combat/turns';
import { health, takeBlow } from './combat/wounds';
import { convertOffer } from './monsters/convert';
import { describe } from './pages/character';
import { describeBook } from './pages/rule-book';
import { READY_MADE } from './ready-made';
import { restOffers } from './rests';
import { SheetSchema, type Sheet } from './sheet';
import { ESOTERIC_TABLE } from './spells/esoteric';
import { spellOffers } from './spells/offers';
import { castingIn } from './spells/slots';

export const celestial: GameSystem<Sheet, Book> = {
  id: 'celestial',
  name: 'Celestial Dice',
  summary: 'Roll 2d6 as a sun and a moon, and build a hero from boons over ten levels.',
  parse: (stored) => check(SheetSchema, stored ?? {}, 'That sheet'),
  parseBook: (stored) => check(BookSchema, stored ?? {}, 'That rule book'),
  health,
  takeBlow,
  describe,
  describeBook,
  builder,
  answers,
  turns,
  calculator,
  gauges: avatarGauges,
  readyMade: READY_MADE,
  rollTables: [ESOTERIC_TABLE],
  tableOffers: (table) => [...restOffers(table), convertOffer(table)],

  offers: (actor, table) => [
    ...dropAndRollOffers(table, actor),
    ...armsOf(table, actor).map((arm) => attackOffer(table, actor, arm)),
    ...spellOffers(table, actor),
    ...boonOffers(table, actor),
    ...oilOffers(table, actor),
  ],

  variables(sheet, actor) {
    return {
      ...Object.fromEntries(ABILITIES.map((ability) => [ability, modifier(actor, ability)])),
      level: buildOf(sheet).level,
      hd: hitDiceCount(sheet),
      arcane: castingIn(sheet, 'arcane').level,
      divine: castingIn(sheet, 'divine').level,
    };
  },

  moved(play, actor) {
    noteMove(play, actor);
    tendFamiliar(play, play.actor(actor.sheet.monster?.bond?.to) ?? actor);
  },
};
