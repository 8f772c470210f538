import type { GameSystem } from '../../contract';
import { check } from '../../data/schema';
import {
  douseOffer,
  dropAndRollOffers,
  flaskOffer,
  isTurnOf,
  spendingFlask,
} from '../../mechanics';
import type { Prompt } from '../../model';
import { attackOffers, spoilLoading } from './attack';
import { builder } from './builder';
import { defenceOffers, drawOffers } from './defence';
import { describe, describeBook } from './describe';
import { health, isHero, variables } from './figures';
import { ADVANCEMENT, WOUNDS } from './house-tables';
import { infectionOffers } from './infection';
import { turns } from './initiative';
import { skillOffers } from './levels';
import { moveOffers } from './moves';
import { meetInMelee, reachOffers } from './reach';
import { READY_MADE } from './ready-made';
import { restOffer } from './rest';
import {
  BookSchema,
  SheetSchema,
  type Actor,
  type Book,
  type Offer,
  type Sheet,
  type Table,
} from './sheet';
import { miscastOffers, spellOffers } from './spells';
import { asAction, deedOffer, updateTurn } from './turn';
import { healed, splinterOffers, takeBlow, treatOffers, woundOffers } from './wounds';

const ANSWERS: Record<string, (table: Table, actor: Actor, prompt: Prompt) => Offer[]> = {
  defence: defenceOffers,
  reach: reachOffers,
  wound: woundOffers,
  splinter: (_table, hero, prompt) => splinterOffers(hero, prompt),
  infection: (_table, hero, prompt) => infectionOffers(hero, prompt),
  skill: (_table, hero) => skillOffers(hero),
};

export const ultraBastard: GameSystem<Sheet, Book> = {
  id: 'ultra-bastard',
  name: 'Ultra-Bastard',
  summary:
    'Old-school and nasty: players roll their own defence, wounds last, and spells cost blood.',
  parse: (stored) => check(SheetSchema, stored ?? {}, 'That sheet'),
  parseBook: (stored) => check(BookSchema, stored ?? {}, 'That rule book'),
  health,
  describe,
  describeBook,
  variables,
  builder,
  takeBlow,
  healed,
  turns,
  readyMade: READY_MADE,
  rollTables: [WOUNDS, ADVANCEMENT],
  tableOffers: (table) => [restOffer(table)],

  offers: (actor, table) => [
    ...dropAndRollOffers(table, actor).map((offer) => asAction(table, actor, offer)),
    ...attackOffers(table, actor),
    ...drawOffers(table, actor),
    ...spellOffers(table, actor),
    ...[flaskOffer(table, actor), douseOffer(actor)].map((offer) =>
      asAction(table, actor, spendingFlask(table, actor, offer)),
    ),
    ...(isHero(actor) ? [...moveOffers(table, actor), ...treatOffers(table, actor)] : []),
    deedOffer(table, actor),
  ],

  answers(prompt, table) {
    if (prompt.kind === 'miscast') return miscastOffers(prompt);
    const actor = table.actor(prompt.actor);
    return (actor && ANSWERS[prompt.kind]?.(table, actor, prompt)) ?? [];
  },

  moved(play, actor) {
    if (isTurnOf(play, actor)) {
      updateTurn(play, actor, { moved: true });
      spoilLoading(play, actor);
    }
    meetInMelee(play, actor);
  },
};
