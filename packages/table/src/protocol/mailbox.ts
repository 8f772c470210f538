import { IdSchema, type Id } from '@darklantern/rules';
import * as v from 'valibot';
import type * as Y from 'yjs';
import type { Returned, Row } from './row';
import { parseJson } from './json';
import { hashText, KEY_PATTERN } from './keys';
import { PremiseSchema } from './premise';
import { CountSchema } from './wire';

const KeySchema = v.pipe(v.string(), v.regex(KEY_PATTERN));

const OutboxItemSchema = v.object({
  /** One open tab, and how many actions it has taken. */
  writer: KeySchema,
  count: CountSchema,
  action: v.unknown(),
  /** When it was made, by its own browser's clock. */
  at: CountSchema,
  premise: v.optional(PremiseSchema),
  /** Handed back with the action if it is refused. The relay makes no other use of it. */
  seen: v.optional(
    v.object({
      title: v.optional(v.string()),
      question: v.optional(v.string()),
      dice: v.pipe(v.array(v.object({ sides: v.number(), face: v.number() })), v.readonly()),
      moreDice: CountSchema,
    }),
  ),
  offline: v.optional(
    v.object({
      seed: KeySchema,
      /** The digest of the dice that its roller saw. */
      dice: v.string(),
      /**
       * Release 1 has no premises, and lists here the unanswered actions that last changed any
       * token or fight that this one touches. It cannot read an item without the list.
       */
      needs: v.array(IdSchema),
    }),
  ),
});

/** An action in an outbox. */
export type OutboxItem = Readonly<v.InferOutput<typeof OutboxItemSchema>>;

export function readOutboxItem(text: unknown): OutboxItem | undefined {
  const item = v.safeParse(OutboxItemSchema, parseJson(text));
  return item.success ? item.output : undefined;
}

/** Hashed, because a gap in a writer's counts would tell the table of a secret roll. */
export const idOfOutboxItem = (
  seat: Id,
  { writer, count }: Pick<OutboxItem, 'writer' | 'count'>,
): Id => `a${hashText(`${seat}/${writer}/${count}`).slice(0, 19)}`;

/** An entry of an inbox. */
export type InboxItem = { readonly row: Row } | { readonly returned: Returned };

const InboxItemSchema = v.union([
  v.object({ row: v.object({ id: IdSchema }) }),
  v.object({ returned: v.object({ id: IdSchema }) }),
]);

export function readInboxItem(text: unknown): InboxItem | undefined {
  const item = parseJson(text);
  return v.is(InboxItemSchema, item) ? (item as InboxItem) : undefined;
}

/** Both hold JSON strings. An emptied Y.Array shrinks, where a Y.Map would keep its keys. */
export const outboxOf = (mailbox: Y.Doc): Y.Array<string> => mailbox.getArray('outbox');
export const inboxOf = (mailbox: Y.Doc): Y.Array<string> => mailbox.getArray('inbox');
