import type { Input } from '../../../contract';
import { done, fail } from '../../../data/result';
import type { Prompt } from '../../../model';
import { markDone } from '../boons/uses';
import { keepAnswers } from '../rolls/attempt';
import { saveOffer } from '../rolls/checks';
import type { Actor, Offer, Sheet, Table } from '../sheet';
import { armsOf, meleeArmsReaching } from './arms';
import { attackOffer } from './attack';
import { fall } from './strike';

const PASS: Offer = { id: 'pass', label: 'Let it pass', run: () => done };

function riposteAnswers(table: Table, knight: Actor, foe: Actor | undefined): Offer[] {
  if (!foe) return [];
  const aimed = (input: Input<Sheet>) => ({ ...input, targets: [foe] });
  return meleeArmsReaching(table, knight, foe).map((arm) => {
    const { target, ...offer } = attackOffer(table, knight, arm);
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
  return armsOf(table, actor)
    .filter((arm) => arm.blocked === undefined)
    .map((arm) => attackOffer(table, actor, arm))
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
  saveOffer(table, actor, 'str', { difficulty, aim: { kind: 'footing' } }),
  {
    id: 'fall',
    label: 'It falls, with no save',
    run(play) {
      fall(play, actor);
      return done;
    },
  },
];

export function answers(prompt: Prompt, table: Table): Offer[] {
  const actor = table.actor(prompt.actor);
  if (!actor) return [PASS];
  switch (prompt.kind) {
    case 'keep':
      return keepAnswers(prompt, actor);
    case 'footing':
      return footingAnswers(table, actor, Number(prompt.data));
    case 'riposte':
      return [...riposteAnswers(table, actor, table.actor(String(prompt.data))), PASS];
    case 'momentum':
      return [...momentumAnswers(table, actor, String(prompt.data)), PASS];
    default:
      return [PASS];
  }
}
