import { inStretches } from '../client/core/stretches';
import { WordIndex } from './word-index';
import { matches, wordsOf } from './words';

/** Something with a title and a text that may change: a page, a pin, a creature. */
export interface Findable {
  readonly key: string;
  readonly title: string;
  /** Its text is read again only when this is another value or object. */
  readonly revision: unknown;
  text(): string;
}

export interface Found<Thing> {
  readonly thing: Thing;
  readonly text: string;
}

interface Indexed extends Pick<Findable, 'key' | 'title' | 'revision'> {
  readonly titleWords: readonly string[];
  readonly text: string;
}

const isAsIndexed = (thing: Findable | undefined, indexed: Indexed | undefined) =>
  thing !== undefined && thing.title === indexed?.title && thing.revision === indexed.revision;

/** Outdated entries that are put up with, beyond one for each thing. */
const SPARE_ENTRIES = 100;
const REPORT_EVERY = 200;

/** Keeps up with a list of things, in the background. What has changed or gone is never found as it was. */
export class TextIndex<Thing extends Findable> {
  #words = new WordIndex<Indexed>();
  #indexed = new Map<string, Indexed>();
  #things = new Map<string, Thing>();

  /** True once all of these can be found, and false where a later call has taken over. */
  async update(list: readonly Thing[], onProgress?: () => void): Promise<boolean> {
    const things = (this.#things = new Map(list.map((thing) => [thing.key, thing])));
    // Taking one entry out goes through the whole index, so they stay until it is made afresh.
    if (this.#words.size > 2 * things.size + SPARE_ENTRIES)
      [this.#words, this.#indexed] = [new WordIndex(), new Map()];
    const due = list.filter((thing) => !isAsIndexed(thing, this.#indexed.get(thing.key)));
    const [add, isStopped] = [(thing: Thing) => this.#add(thing), () => things !== this.#things];
    for (let from = 0; from < due.length; from += REPORT_EVERY) {
      if (!(await inStretches(due.slice(from, from + REPORT_EVERY), add, isStopped))) return false;
      onProgress?.();
    }
    return true;
  }

  /** Those whose titles match come first, and of those the shortest. */
  find(query: string): Found<Thing>[] {
    const typed = wordsOf(query);
    const rank = ({ titleWords }: Indexed) =>
      matches(titleWords, typed) ? titleWords.length : Number.MAX_SAFE_INTEGER;
    return this.#words
      .find(query)
      .flatMap((indexed) => {
        const thing = this.#things.get(indexed.key);
        const isCurrent = this.#indexed.get(indexed.key) === indexed && isAsIndexed(thing, indexed);
        return thing && isCurrent ? { thing, text: indexed.text, rank: rank(indexed) } : [];
      })
      .sort((a, b) => a.rank - b.rank);
  }

  #add(thing: Thing): void {
    // Reading a text may settle its revision.
    const text = thing.text();
    const { key, title, revision } = thing;
    const indexed = { key, title, revision, titleWords: wordsOf(title), text };
    this.#words.add(indexed, `${title} ${indexed.text}`);
    this.#indexed.set(key, indexed);
  }
}
