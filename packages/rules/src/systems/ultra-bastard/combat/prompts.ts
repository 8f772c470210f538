import * as v from 'valibot';
import { answering, promptKind, type Answers, type PromptKind } from '../../../contract';
import { IdSchema } from '../../../data/schema';
import type { Book } from '../sheet/book';
import type { Sheet } from '../sheet/sheet';
import type { Actor, Offer, Table } from '../sheet/types';
import { ReachSchema, StrikeSchema } from './strike';

export const DEFENCE = promptKind(
  'defence',
  v.object({
    attacker: IdSchema,
    strike: StrikeSchema,
    shot: v.object({
      distance: v.number(),
      reach: ReachSchema,
      penalty: v.object({ count: v.number(), sides: v.number() }),
    }),
  }),
);

/** Put to whoever has the longer weapon. Its data is the one who would be struck. */
export const FIRST_BLOW = promptKind('reach', IdSchema);

/** Its data is the attack's bonus on the wounds table. */
export const WOUND = promptKind('wound', v.number());

/** Its data is the wound that would kill. */
export const SPLINTER = promptKind(
  'splinter',
  v.object({ name: v.string(), temporary: v.string(), permanent: v.string() }),
);

/** Its data is whether the infection would get worse. */
export const INFECTION = promptKind('infection', v.boolean());

/** The answers to a prompt that is put to a token. One that has left the table has none. */
export const answeredBy = <Data>(
  kind: PromptKind<Data>,
  answers: (table: Table, actor: Actor, data: Data) => Offer[],
): Answers<Sheet, Book> =>
  answering(kind, (table: Table, data, prompt) => {
    const actor = table.actor(prompt.actor);
    return actor ? answers(table, actor, data) : [];
  });
