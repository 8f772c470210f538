import * as v from 'valibot';
import { done } from '../data/result';
import type { Id, Json } from '../data/schema';
import { inOrder, type Prompt } from '../model';
import type { Offer } from './offer';
import type { Play } from './play';
import type { TableView } from './view';

export type PromptWith<Data> = Omit<Prompt, 'data'> & { readonly data: Data };

/** One kind of prompt, with its data typed. */
export interface PromptKind<Data> {
  readonly kind: string;
  ask(play: Play, prompt: Omit<PromptWith<Data>, 'id' | 'kind'>): void;
  /** Undefined where it is of another kind, or its data does not parse. */
  read(prompt: Prompt): PromptWith<Data> | undefined;
  /** Those that wait for an answer and can be read, in the order of their ids. */
  open(table: TableView): PromptWith<Data>[];
  /** Takes back those that are open: all, or those put to one token. */
  withdraw(play: Play, actor?: Id): void;
}

export function promptKind<Data extends Json | object>(
  kind: string,
  schema: v.GenericSchema<unknown, Data>,
): PromptKind<Data> {
  function read(prompt: Prompt): PromptWith<Data> | undefined {
    if (prompt.kind !== kind) return undefined;
    const data = v.safeParse(schema, prompt.data);
    return data.success ? { ...prompt, data: data.output } : undefined;
  }
  return {
    kind,
    read,
    ask: (play, prompt) => play.ask({ kind, ...prompt }),
    open: (table) => inOrder(table.state.prompts).flatMap((prompt) => read(prompt) ?? []),
    withdraw(play, actor) {
      for (const prompt of inOrder(play.state.prompts))
        if (prompt.kind === kind && (actor === undefined || prompt.actor === actor))
          play.remove(['prompts', prompt.id]);
    },
  };
}

export type Answers<Sheet = unknown, Book = unknown> = (
  prompt: Prompt,
  table: TableView<Sheet, Book>,
) => readonly Offer<Sheet, Book>[];

/** Pairs a kind of prompt with its answers. A prompt that it cannot read gets none. */
export const answering =
  <Data, Sheet, Book>(
    kind: PromptKind<Data>,
    answers: (
      table: TableView<Sheet, Book>,
      data: Data,
      prompt: PromptWith<Data>,
    ) => readonly Offer<Sheet, Book>[],
  ): Answers<Sheet, Book> =>
  (stored, table) => {
    const prompt = kind.read(stored);
    return prompt ? answers(table, prompt.data, prompt) : [];
  };

/** An answer that lets the matter drop. */
export const decline = <Sheet, Book>(
  label: string,
  title: string,
  hint?: string,
): Offer<Sheet, Book> => ({
  id: 'decline',
  label,
  hint,
  run(play) {
    play.title(title);
    return done;
  },
});
