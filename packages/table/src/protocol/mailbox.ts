import { IdSchema, type Id } from '@darklantern/rules';
import * as v from 'valibot';
import type * as Y from 'yjs';
import type { Returned, Row } from './row';
import { parseJson } from './json';
import { hashText, KEY_PATTERN } from './keys';
import { CountSchema } from './wire';

const KeySchema = v.pipe(v.string(), v.regex(KEY_PATTERN));

const OutboxItemSchema = v.object({
  /** One open tab, and how many actions it has taken. */
  writer: KeySchema,
  count: CountSchema,
  action: v.unknown(),
  /** When it was made, by its own browser's clock. */
  at: CountSchema,
  offline: v.optional(
    v.object({
      seed: KeySchema,
      /** The digest of the dice that its roller saw. */
      dice: v.string(),
      /** Unanswered actions that it builds on. */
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
