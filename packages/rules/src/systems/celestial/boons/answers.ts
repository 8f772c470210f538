import { answering, type Answers, type Input, type PromptKind } from '../../../contract';
import { done, fail } from '../../../data/result';
import type { Prompt } from '../../../model';
import { applyCheck } from '../combat/apply-check';
import { attackOptions, meleeAttacksReaching } from '../combat/options';
import { FOOTING, MOMENTUM, RIPOSTE } from '../combat/prompts';
import { fall } from '../combat/strike';
import { weavableAttack, WOVEN_SPELL, wovenSpellAnswers } from '../magic/spellblade';
import { KEEP, keepAnswers } from '../rolls/attempt';
import { saveOffer } from '../rolls/checks';
import type { Book } from '../sheet/book';
import type { Actor, Offer, Sheet, Table } from '../sheet/sheet';
import { markDone } from '../sheet/uses';

const PASS: Offer = { id: 'pass', label: 'Let it pass', run: () => done };

function riposteAnswers(table: Table, knight: Actor, foe: Actor | undefined): Offer[] {
  if (!foe) return [];
  const aimed = (input: Input<Sheet>) => ({ ...input, targets: [foe] });
  return meleeAttacksReaching(table, knight, foe).map((option) => {
    const { target, ...offer } = weavableAttack(table, knight, option);
    return {
      ...offer,
      forecast: (input) => offer.forecast?.(aimed(input)) ?? { lines: [] },
      run(play, input) {
        markDone(play, knight, 'riposte');
        return offer.run(play, aimed(input));
      },
    };
  });
}

function momentumAnswers(table: Table, actor: Actor, felled: string): Offer[] {
  return attackOptions(table, actor)
    .filter((option) => option.blocked === undefined)
    .map((option) => weavableAttack(table, actor, option))
    .map((offer) => ({
      ...offer,
      run(play, input) {
        if (input.targets[0]?.id === felled) return fail('This attack must be on another foe.');
        markDone(play, actor, 'momentum');
        return offer.run(play, input);
      },
    }));
}

const footingAnswers = (table: Table, actor: Actor, difficulty: number): Offer[] => [
  saveOffer(table, actor, 'str', { difficulty, aim: { kind: 'footing' }, apply: applyCheck }),
  {
    id: 'fall',
    label: 'It falls, with no save',
    run(play) {
      fall(play, actor);
      return done;
    },
  },
];

/** Every prompt here is put to one creature. */
const answeredBy = <Data>(
  kind: PromptKind<Data>,
  offers: (table: Table, actor: Actor, data: Data) => Offer[],
): Answers<Sheet, Book> =>
  answering(kind, (table: Table, data, prompt) => {
    const actor = table.actor(prompt.actor);
    return actor ? offers(table, actor, data) : [];
  });

const ANSWERS = [
  answeredBy(KEEP, (_, actor, waiting) => keepAnswers(actor, waiting, applyCheck)),
  answeredBy(FOOTING, footingAnswers),
  answeredBy(RIPOSTE, (table, knight, foe) => [
    ...riposteAnswers(table, knight, table.actor(foe)),
    PASS,
  ]),
  answeredBy(MOMENTUM, (table, actor, felled) => [...momentumAnswers(table, actor, felled), PASS]),
  answeredBy(WOVEN_SPELL, (table, actor, id) => [...wovenSpellAnswers(table, actor, id), PASS]),
];

/** A prompt whose creature has gone can still be closed. */
export function answers(prompt: Prompt, table: Table): Offer[] {
  const offers = ANSWERS.flatMap((answer) => answer(prompt, table));
  return offers.length > 0 ? offers : [PASS];
}
