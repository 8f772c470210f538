import { UnpackedValues, type Bulk, type Pieces } from './bulk';
import type { Chapter, Entries } from './chapter';
import { checkedChapter } from './lazy-chapters';
import { sizeInWords } from './limits';
import { refuse, type Reply } from './reply';

/** A run of chapters as they are fetched, which share their pieces. Each is checked, and left packed. */
export class GatheredLog implements Pieces {
  readonly unpacked = new UnpackedValues();
  readonly #pieces = new Map<string, string>();
  /** Counted in characters, which are never more than their bytes in a file. */
  #bytes = 0;

  constructor(private readonly mostBytes = Infinity) {}

  /** Those that need not be fetched again. */
  get pieces(): Bulk {
    return this.#pieces;
  }

  get(hash: string): string | undefined {
    return this.#pieces.get(hash);
  }

  /** Refuses the first chapter that takes the log past its limit, so that no more is gathered. */
  add(entries: Entries, bulk: Bulk): Reply<Chapter> {
    for (const [hash, piece] of bulk) {
      if (!this.#pieces.has(hash)) this.#bytes += piece.length;
      this.#pieces.set(hash, piece);
    }
    for (const entry of entries) this.#bytes += entry.length;
    if (this.#bytes <= this.mostBytes) return checkedChapter(entries, this);
    return refuse(
      'too-large',
      `This table’s log is over ${sizeInWords(this.mostBytes)}, the most that can be exported or restored. A pack can carry its scenes and pages to a new table.`,
    );
  }
}
