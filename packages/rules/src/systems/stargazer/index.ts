import type { GameSystem } from '../../contract';
import { check } from '../../data/schema';
import { BookSchema, REGULAR_STATS, type Book } from './book';
import { calculator } from './calculator';
import { advancementAnswers, END_THE_NIGHT } from './character/advancement';
import { takeBlow, wade } from './character/armour';
import { weaponsOf } from './character/armoury';
import { builder } from './character/builder';
import { restOffers } from './character/rests';
import { moveOffer, parryOffer, weaponOffer } from './heroes/actions';
import { dropAndRoll, fireOffers } from './heroes/fire';
import {
  bowlAnswers,
  bowlGauges,
  groupAttackOffer,
  invitationAnswers,
} from './heroes/group-attack';
import { spellOffer } from './heroes/spells';
import { baitOffer, kiteAnswers, kiteOffer } from './heroes/tactics';
import { bossAnswers, telegraphAnswers, telegraphGauges } from './monsters/boss';
import { counterAnswers, monsterWeaponOffer } from './monsters/counterattack';
import { MAKE_MONSTERS } from './monsters/make';
import { describe } from './pages/character';
import { describeBook } from './pages/rule-book';
import { READY_MADE } from './ready-made';
import { fromPoints } from './rolls/damage';
import { shrugAnswers } from './rolls/save-or-die';
import { surpriseGauges, surpriseOffer } from './rounds/surprise';
import { sacrificeAnswers, turnGauges, turns } from './rounds/turns';
import { byKey, health, isHero, SheetSchema, statOf, type Sheet } from './sheet';
import { omenAnswers, underclockGauge, underclockOffer } from './underclock';

const HERO_OPTIONS = [moveOffer, parryOffer, groupAttackOffer, baitOffer, kiteOffer];

const ANSWERS = [
  counterAnswers,
  sacrificeAnswers,
  invitationAnswers,
  bowlAnswers,
  kiteAnswers,
  bossAnswers,
  telegraphAnswers,
  shrugAnswers,
  omenAnswers,
  advancementAnswers,
];

export const stargazer: GameSystem<Sheet, Book> = {
  id: 'stargazer',
  name: 'Stargazer',
  summary: 'Pools of d6 where sixes count: heroes act, parry and bait, and monsters react.',
  parse: (stored) => check(SheetSchema, stored ?? {}, 'That sheet'),
  parseBook: (stored) => check(BookSchema, stored ?? {}, 'That rule book'),
  health,
  describe,
  describeBook,
  builder,
  turns,
  takeBlow,
  fromPoints,
  calculator,
  moved: wade,
  readyMade: READY_MADE,

  variables: (sheet) => ({
    ...Object.fromEntries(Object.keys(REGULAR_STATS).map((id) => [id, statOf(sheet, id)])),
    level: sheet.level,
    attack: sheet.attack,
    move: sheet.move,
    parry: sheet.parry + Number(sheet.shield),
  }),

  offers: (actor, table) => [
    ...dropAndRoll(table, actor),
    ...weaponsOf(actor).map((armed) =>
      (isHero(actor) ? weaponOffer : monsterWeaponOffer)(table, actor, armed),
    ),
    ...byKey(actor.sheet.spells).map(([key, spell]) => spellOffer(table, actor, key, spell)),
    ...(isHero(actor) ? HERO_OPTIONS.map((option) => option(table, actor)) : []),
    ...fireOffers(table, actor),
  ],

  answers: (prompt, table) => ANSWERS.flatMap((answers) => answers(prompt, table)),

  tableOffers: (table) => [
    surpriseOffer(table),
    underclockOffer(table),
    MAKE_MONSTERS,
    ...restOffers(table),
    END_THE_NIGHT,
  ],

  gauges: (table) => [
    underclockGauge(table),
    ...turnGauges(table),
    ...surpriseGauges(table),
    ...telegraphGauges(table),
    ...bowlGauges(table),
  ],
};
