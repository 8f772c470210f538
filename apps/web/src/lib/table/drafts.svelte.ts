import type { Result } from '@darklantern/rules';
import { SvelteMap } from 'svelte/reactivity';
import * as v from 'valibot';

const DraftSchema = v.object({
  text: v.string(),
  /** Names it in the status. One with no label, such as a message not yet sent, is not counted there. */
  label: v.optional(v.string()),
  /** What the field held when the typing began. */
  base: v.optional(v.string()),
  /** Why it was refused. */
  problem: v.optional(v.string()),
  /** It was saved as the page closed, which may have been too late. */
  doubtful: v.optional(v.boolean()),
});
export type Draft = Readonly<v.InferOutput<typeof DraftSchema>>;

const StoredSchema = v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.string(), DraftSchema])));

type Save = (draft: Draft) => Result<unknown>;

export interface DraftStore {
  read(): string | null;
  write(text: string): void;
}

/**
 * What has been typed in this tab and is not yet at the table. A draft's key names the thing and the
 * field that it was typed for, so it outlasts its box and can never land on anything else.
 */
export class Drafts {
  readonly #drafts: SvelteMap<string, Draft>;
  readonly #saves = new SvelteMap<string, Save>();

  constructor(private readonly store: DraftStore) {
    const stored = v.safeParse(StoredSchema, store.read());
    this.#drafts = new SvelteMap(stored.success ? stored.output : []);
  }

  get unsaved(): (Draft & { readonly key: string })[] {
    return [...this.#drafts]
      .filter(([, { label, doubtful }]) => label !== undefined && !doubtful)
      .map(([key, draft]) => ({ ...draft, key }));
  }

  get(key: string): Draft | undefined {
    return this.#drafts.get(key);
  }

  keep(key: string, draft: Draft): void {
    this.#drafts.set(key, draft);
    this.#store();
  }

  discard(key: string): void {
    if (this.#drafts.delete(key)) this.#store();
  }

  /** Says how a field is saved while its box is on screen. Gives the function that saves it a last time. */
  open(key: string, value: string, save: Save): () => void {
    this.#saves.set(key, save);
    const draft = this.get(key);
    if (draft?.doubtful && draft.base === value) this.save(key);
    else if (draft?.doubtful) this.discard(key);
    return () => {
      this.save(key, save);
      if (this.#saves.get(key) === save) this.#saves.delete(key);
    };
  }

  /** A draft that is refused is kept, with the reason. */
  save(key: string, save = this.#saves.get(key)): void {
    const draft = this.get(key);
    if (!draft || !save) return;
    const saved = save(draft);
    if (saved.ok) this.discard(key);
    else this.keep(key, { ...draft, doubtful: false, problem: saved.error });
  }

  /** For a page that is being hidden or closed, and may not live to finish its writes. */
  saveAll(): void {
    const before = [...this.#drafts];
    for (const [key] of before) this.save(key);
    const saved = before.filter(([key]) => !this.#drafts.has(key));
    if (saved.length > 0)
      this.#store(saved.map(([key, draft]) => [key, { ...draft, doubtful: true }]));
  }

  #store(others: readonly [string, Draft][] = []): void {
    this.store.write(JSON.stringify([...this.#drafts, ...others]));
  }
}
